#include "base/text_file.h"
#include "game/move_words.h"
#include "games/director/state.h"
#include "language/statements/paraphrase.h"

#include <QObject>

namespace tacit::director {

// What people see and read of the Director game.
namespace {

/// Makes the part of a view that is the same for a seat and for a spectator.
StageView tableOf(const Observation& seen, Viewer viewer, const Phrases& phrases)
{
    StageView view{
        .frame = seen.settings.frame, .board = seen.board, .oracle = seen.oracle, .tries = seen.tries};
    if (!seen.oracle.empty()) {
        view.notes << phrases("director.oracle");
    }
    for (const Move& move : seen.oracle) {
        view.notes.back() += toQString("\n• " + requestWords(move, seen.board, viewer, view.frame, phrases));
    }
    return view;
}

std::string moveResultText(const TurnEnded& ended, const Board& before, Viewer viewer, Frame frame,
                           const Phrases& phrases)
{
    if (!ended.move) {
        return ended.outcome == Outcome::Asked ? phrases.text("director.asked") : "No move could be read.";
    }
    const std::string move = moveWords(*ended.move, before, viewer, frame, phrases);
    if (ended.outcome == Outcome::Failed) {
        return phrases.text(fmt::format("move.could_not_{}", nameOf(ended.move->kind)),
                            {{"move", move},
                             {"reason", ended.refusal ? phrases.named("refusal.", nameOf(*ended.refusal))
                                                      : "the source refused it"}});
    }
    return phrases.text(ended.move->kind == MoveKind::Place ? "move.placed" : "move.removed",
                        {{"move", move}}) +
           (ended.unknowable && !viewer ? " It agrees with every wall, so nobody could have known." : "");
}

} // namespace

StageView Observation::view(const Phrases& phrases) const
{
    StageView view = tableOf(*this, seat, phrases);
    view.setCards(walls);
    if (walls.empty()) {
        view.notes << phrases("director.note_builder") << phrases("director.note_seats");
    } else {
        view.notes << phrases("director.note_corner");
    }
    if (settings.frame == Frame::Craft && seat != Seat::D1) {
        view.notes << phrases("director.note_mirrored");
    }
    view.notes << phrases(hiddenCellsEmpty ? "director.note_hidden_empty" : "director.note_hidden_filled");
    return view;
}

Controls Observation::controls(const Phrases& phrases) const
{
    if (isDirector(seat)) {
        return {phrases("director.task_direct"), SpeechAct::Message, phrases("message.hint_director"),
                std::nullopt, settings.words};
    }
    const bool isAlone = settings.info == Info::Solo;
    return {phrases(isAlone ? "director.task_alone" : "director.task_build"),
            isAlone ? std::nullopt : std::optional(SpeechAct::Question), phrases("message.hint_question"),
            BuildControls{.start = board,
                          .rules = settings.buildRules(),
                          .isOneMove = true,
                          .hasTries = settings.assist == Assist::Explore}};
}

StageView State::spectatorView() const
{
    StageView view = tableOf(observationOf(Seat::Builder), std::nullopt, Phrases::standard());
    view.goal = goal();
    view.setCards(m_setup->walls());
    for (const std::string& obstacle : obstaclesToWinning(m_setup->goal, m_setup->start, m_setup->settings)) {
        view.notes << toQString(obstacle);
    }
    return view;
}

TurnReport State::reportOn(const TurnEnded& ended, const Board& before, Viewer viewer,
                           const std::string& excuse, const Phrases& phrases) const
{
    TurnReport report{excuse.empty() ? moveResultText(ended, before, viewer, m_setup->settings.frame, phrases)
                                     : excuse,
                      ended.outcome};
    if (!viewer) {
        report.curve = m_results.back().progress->overall();
    } else if (ended.outcome == Outcome::Correct || ended.outcome == Outcome::Incorrect) {
        report.outcome.reset();
    }
    return report;
}

std::string State::reportOnTry(const Tried& tried, Viewer viewer, const Phrases& phrases) const
{
    const Settings& settings = m_setup->settings;
    std::string verdict = phrases.text("move.tried_legal");
    if (tried.refusal) {
        verdict = phrases.text("move.tried_refused",
                               {{"reason", phrases.named("refusal.", nameOf(*tried.refusal))}});
    } else if (tried.change) {
        verdict = phrases.text(
            settings.exploreFeedback == ExploreFeedback::Views ? "move.tried_walls" : "move.tried_progress",
            {{"change", (*tried.change < 0 ? "" : "+") + phrases.locale().toString(*tried.change, 'f', 3)}});
    }
    return phrases.text(
        "move.tried",
        {{"move", requestWords(tried.move, m_board, viewer, settings.frame, phrases)}, {"verdict", verdict}});
}

} // namespace tacit::director
