#include "labels/situation.h"

namespace tacit {
namespace {

constexpr std::size_t remembered = 60;

Situation situationInDialogue(const Utterance& utterance, const dialogue::State& state)
{
    const dialogue::Setup& setup = state.setup();
    const bool atTable = setup.world == dialogue::World::Director;
    Situation situation{.game = atTable ? GameKind::Director : GameKind::Speaker,
                        .seat = utterance.seat,
                        .act = utterance.act,
                        .text = utterance.text,
                        .board = state.board(),
                        .frame = setup.frame,
                        .dialogue = setup.context,
                        .turnBegins = setup.turnBegins,
                        .question = setup.question};
    if (const SharedLog<Utterance>& said = state.said(); !said.empty()) {
        situation.dialogue.assign(said.end() - static_cast<std::ptrdiff_t>(std::min(said.size(), remembered)),
                                  said.end());
        const bool followsSpeaker = said.back().seat != Seat::Builder && said.back().turn == utterance.turn;
        situation.turnBegins = situation.dialogue.size() - static_cast<std::size_t>(followsSpeaker);
        situation.question.reset();
    }
    if (setup.goal && atTable && isDirector(utterance.seat)) {
        situation.walls = {{*setup.goal, {utterance.seat, setup.frame}}};
    } else if (utterance.seat == Seat::Speaker) {
        situation.goal = setup.goal;
    }
    return situation;
}

} // namespace

Situation situationOf(const Utterance& utterance, const Game& before)
{
    return before.recording() != nullptr ? situationInDialogue(utterance, *before.recording())
                                         : situationOf(utterance, before.observe(utterance.seat));
}

Situation situationOf(const Utterance& utterance, const Observation& observation)
{
    Situation situation{
        .seat = utterance.seat, .act = utterance.act, .text = utterance.text, .move = utterance.move};
    if (const auto* seen = std::get_if<speaker::Observation>(&observation)) {
        situation.board = seen->exchange.start;
        // An imported trial whose goal is not known has an empty one.
        situation.goal = seen->goal && !seen->goal->isEmpty() ? seen->goal : std::nullopt;
        situation.question = seen->exchange.question;
        if (seen->exchange.instruction) {
            situation.dialogue.push_back(
                {.act = SpeechAct::Instruction, .text = *seen->exchange.instruction});
        }
        return situation;
    }
    const auto& seen = std::get<director::Observation>(observation);
    situation.game = GameKind::Director;
    situation.board = seen.board;
    situation.walls = seen.walls;
    situation.frame = seen.settings.frame;
    if (seen.lastMove && !seen.lastMove->refusal) {
        situation.lastMove = seen.lastMove->move;
    }
    if (seen.question) {
        situation.question = seen.question->text;
    }
    for (std::size_t index = seen.history.size() - std::min(seen.history.size(), remembered);
         index < seen.history.size(); ++index) {
        if (const auto* said = std::get_if<Utterance>(&seen.history[index])) {
            situation.dialogue.push_back(*said);
            situation.turnBegins += static_cast<std::size_t>(index < seen.turnBegins);
        }
    }
    return situation;
}

} // namespace tacit
