#include "games/dialogue/state.h"

namespace tacit::dialogue {

State::State(Setup setup) : m_setup(std::make_shared<const Setup>(std::move(setup))), m_board(m_setup->start)
{
}

void State::apply(const Event& event)
{
    if (const auto* started = std::get_if<TurnStarted>(&event)) {
        m_turn = started->turn;
    } else if (const auto* utterance = std::get_if<Utterance>(&event)) {
        m_said.append(*utterance);
    } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
        ended->change(m_board);
        m_results.append({.turn = m_turn, .outcome = ended->outcome});
    } else if (std::holds_alternative<Tried>(event) || std::holds_alternative<Listed>(event)) {
        throw std::invalid_argument("a dialogue has no trial moves and no lists of interpretations");
    }
}

std::vector<Seat> State::seats() const
{
    if (world() == World::Walls) {
        return {Seat::D1, Seat::D2, Seat::D3, Seat::Builder};
    }
    return world() == World::None ? std::vector<Seat>{} : std::vector{Seat::Speaker, Seat::Builder};
}

StageView State::viewFor(Viewer viewer) const
{
    const std::optional<Board>& known = m_setup->goal;
    StageView view{.board = m_board,
                   .showsKnowledge = known.has_value(),
                   .goal = !viewer || viewer == Seat::Speaker ? known : std::nullopt};
    view.frame = world() == World::Walls ? m_setup->frame : Frame::Physical;
    if (world() == World::Walls && known && viewer != Seat::Builder) {
        view.setCards(viewer && isDirector(*viewer) ? std::vector{WallView(*known, {*viewer, view.frame})}
                                                    : allWalls(*known, view.frame));
    }
    return view;
}

TurnReport State::reportOn(const TurnEnded& ended, const Board& /*before*/, Viewer /*viewer*/,
                           const std::string& /*excuse*/, const Phrases& /*phrases*/) const
{
    return {
        fmt::format("Placed {} and removed {}.", counted(ended.placed.size(), "block"), ended.removed.size()),
        ended.outcome};
}

Situation State::situationOf(const Utterance& said) const
{
    const Setup& setup = *m_setup;
    Situation situation{.world = world(),
                        .seat = said.seat,
                        .act = said.act,
                        .text = said.text,
                        .board = m_board,
                        .frame = setup.frame,
                        .dialogue = setup.context,
                        .turnBegins = setup.turnBegins,
                        .question = setup.question,
                        .speaker = said.speaker};
    if (!m_said.empty()) {
        situation.dialogue.assign(
            m_said.end() - static_cast<std::ptrdiff_t>(std::min(m_said.size(), Situation::remembered)),
            m_said.end());
        const bool followsSpeaker = m_said.back().seat != Seat::Builder && m_said.back().turn == said.turn;
        situation.turnBegins = situation.dialogue.size() - static_cast<std::size_t>(followsSpeaker);
        situation.question.reset();
        // With no board to go out of date, what came before the recording still holds.
        if (world() == World::None) {
            situation.dialogue.insert(situation.dialogue.begin(), setup.context.begin(), setup.context.end());
            situation.turnBegins += setup.context.size();
        }
    }
    situation.showGoal(setup.goal);
    return situation;
}

std::vector<std::string> State::earlierTalk() const
{
    std::vector<std::string> lines;
    for (const Utterance& said : m_setup->context) {
        lines.push_back((said.speaker.empty() ? nameOfSeat(said.seat, Phrases::standard()) : said.speaker) +
                        ": " + said.text);
    }
    if (const auto& question = m_setup->question;
        question && (lines.empty() || !lines.back().ends_with(*question))) {
        lines.push_back("Builder: " + *question);
    }
    return lines;
}

} // namespace tacit::dialogue
