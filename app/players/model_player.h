#pragma once

#include "models/prompt_book.h"
#include "players/calling_player.h"

namespace tacit {

/// Plays a seat by prompting a model, or a script that stands in for one.
class ModelPlayer : public CallingPlayer {
    Q_OBJECT
public:
    ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book, std::string persona,
                EarlierCalls earlierCalls = {}, std::string language = {});

private:
    std::deque<ChatRequest> requestsFor(const Observation& observation) const override;
    ChatRequest reminderAfter(ChatRequest request, const ModelReply& reply,
                              const std::string& problem) const override;

    Replies replyForm() const override { return m_book.isStructured() ? Replies::Structured : Replies::Text; }

    PromptBook m_book;
    std::string m_persona;
    std::string m_language;
};

} // namespace tacit
