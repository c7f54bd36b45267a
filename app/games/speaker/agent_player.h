#pragma once

#include "models/prompt_book.h"
#include "players/calling_player.h"

namespace tacit {

/// Seats an outside A2A agent as the speaker game's builder. Like the evaluator of Build What I Mean (BWIM),
/// it sends the agent only what is new.
class AgentPlayer : public CallingPlayer {
    Q_OBJECT
public:
    AgentPlayer(std::unique_ptr<ChatClient> client, PromptBook book, EarlierCalls earlierCalls);

private:
    std::deque<ChatRequest> requestsFor(const Observation& observation) const override;
    ChatRequest reminderAfter(ChatRequest request, const ModelReply& reply,
                              const std::string& problem) const override;

    PromptBook m_book;
};

} // namespace tacit
