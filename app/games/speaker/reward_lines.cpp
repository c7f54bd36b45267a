#include "games/speaker/reward_lines.h"
#include "games/speaker/trial_facts.h"

namespace tacit {

std::string rewardLines(const Transcript& transcript, const GameLabels& labels)
{
    if (&transcript.game.type() != &speaker::Setup::gameType()) {
        return {};
    }
    const std::vector<TrialFacts> trials = trialFactsOf(transcript, labels);
    std::map<int, Json> byTurn;
    std::vector<ChatMessage> messages;
    for (const Entry& entry : transcript.entries) {
        const auto* call = std::get_if<ModelCall>(&entry.content);
        if (call == nullptr || call->seat != Seat::Builder) {
            continue;
        }
        messages = call->messages.appliedTo(std::move(messages));
        const auto list =
            call->turn >= 1 && call->turn <= std::ssize(trials) ? trials[call->turn - 1].list : std::nullopt;
        if (!list || !call->error.empty()) {
            continue;
        }
        // After a reminder, the later reply is the one that was scored.
        Json& line = byTurn[call->turn] = {{"game_id", transcript.header.id.text},
                                           {"turn", call->turn},
                                           {"reply", call->reply.withToolCalls()},
                                           {"valid", list->valid},
                                           {"listed", list->listed},
                                           {"recall", list->recall()},
                                           {"precision", list->precision()},
                                           {"reward", list->reward()}};
        for (const auto& [role, content] : messages) {
            line["prompt"].push_back({{"role", role}, {"content", content}});
        }
    }
    std::string lines;
    for (auto& [turn, line] : byTurn) {
        lines += journalLine("game_id", std::move(line));
    }
    return lines;
}

} // namespace tacit
