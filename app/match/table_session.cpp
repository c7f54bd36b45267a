#include "match/table_session.h"

namespace tacit {

TableSession::TableSession(const std::shared_ptr<Match>& match, QObject* parent)
    : Session(match->feed(), match, Seat::Builder, true, parent, {Phrases::standard(), true})
{
}

SeatView TableSession::view() const
{
    SeatView view = viewThrough(Seat::Builder);
    const StageView known = std::exchange(view.stage, {});
    view.seat.reset();

    view.stage = {.world = known.world,
                  .frame = known.frame,
                  .seats = known.seats,
                  .turnName = known.turnName,
                  .turn = known.turn,
                  .turnLimit = known.turnLimit,
                  .board = known.board,
                  .boardTitle = known.boardTitle,
                  .showsKnowledge = false,
                  .score = known.score,
                  .feedback = known.feedback};
    return view;
}

DialogueLine TableSession::lineOf(std::size_t step) const
{
    DialogueLine line = Session::lineOf(step);
    if (std::holds_alternative<Tried>(history().steps().at(step).event)) {
        line.text = phrases().text("dialogue.thinking");
    }
    if (const auto occupant =
            line.seat ? history().header().seats.find(*line.seat) : history().header().seats.end();
        occupant != history().header().seats.end()) {
        line.player = describePlayer(occupant->second);
    }
    return line;
}

} // namespace tacit
