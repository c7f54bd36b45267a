#include "labels/situation.h"

namespace tacit {

Situation situationOf(const Utterance& utterance, const Observation& observation)
{
    Situation situation{
        .seat = utterance.seat, .act = utterance.act, .text = utterance.text, .move = utterance.move};
    if (const auto* seen = std::get_if<speaker::Observation>(&observation)) {
        situation.board = seen->exchange.start;
        situation.goal = seen->goal;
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
    if (seen.question) {
        situation.question = seen.question->text;
    }
    constexpr std::size_t remembered = 60;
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
