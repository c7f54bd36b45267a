#pragma once

#include "models/prompt_book.h"
#include "players/calling_player.h"

namespace tacit {

/// An outside builder of the speaker game, addressed as BWIM's evaluator would: only with what is new.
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
