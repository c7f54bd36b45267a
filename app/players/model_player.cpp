#include "players/model_player.h"

#include "players/builder_tools.h"
#include "players/prompts.h"

namespace tacit {

ModelPlayer::ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book,
                         std::optional<director::Persona> persona, EarlierCalls earlierCalls)
    : CallingPlayer(std::move(client), std::move(earlierCalls)), m_book(std::move(book)), m_persona(persona)
{
}

std::deque<ChatRequest> ModelPlayer::requestsFor(const Observation& observation) const
{
    auto messages = std::visit(
        Overloaded{[this](const speaker::Observation& seen) { return promptFor(seen, m_book); },
                   [this](const director::Observation& seen) { return promptFor(seen, m_book, m_persona); }},
        observation);
    return {ChatRequest{std::move(messages), toolsFor(observation, m_book)}};
}

ChatRequest ModelPlayer::reminderAfter(ChatRequest request, const ModelReply& reply,
                                       const std::string& problem) const
{
    // The reminder asks for plain text, so it offers no tools.
    return {m_book.withReminder(std::move(request.messages), reply, problem)};
}

} // namespace tacit

#include "moc_model_player.cpp"
