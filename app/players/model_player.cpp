#include "players/model_player.h"

#include "players/playable_game.h"

namespace tacit {

ModelPlayer::ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book, std::string persona,
                         EarlierCalls earlierCalls)
    : CallingPlayer(std::move(client), std::move(earlierCalls)), m_book(std::move(book)),
      m_persona(std::move(persona))
{
}

std::deque<ChatRequest> ModelPlayer::requestsFor(const Observation& observation) const
{
    return {playable(observation.type()).promptFor(observation, m_book, m_persona)};
}

ChatRequest ModelPlayer::reminderAfter(ChatRequest request, const ModelReply& reply,
                                       const std::string& problem) const
{
    // The reminder asks for plain text, so it offers no tools.
    return {m_book.withReminder(std::move(request.messages), reply, problem)};
}

} // namespace tacit
