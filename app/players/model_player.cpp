#include "players/model_player.h"

#include "players/playable_game.h"

namespace tacit {

ModelPlayer::ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book, std::string persona,
                         EarlierCalls earlierCalls, std::string language)
    : CallingPlayer(std::move(client), std::move(earlierCalls)), m_book(std::move(book)),
      m_persona(std::move(persona)), m_language(std::move(language))
{
}

std::deque<ChatRequest> ModelPlayer::requestsFor(const Observation& observation) const
{
    ChatRequest request = playable(observation.type()).promptFor(observation, m_book, m_persona);
    request.needsSchema = m_book.isStructured();
    if (!m_language.empty()) {
        request.messages.front().content += fmt::format(
            "\n\nThe other players speak {0}. Write whatever you say to them in {0}. Keep the keywords, "
            "tags, color codes and field names of your reply's format as they are given here.",
            m_language);
    }
    return {std::move(request)};
}

ChatRequest ModelPlayer::reminderAfter(ChatRequest request, const ModelReply& reply,
                                       const std::string& problem) const
{
    // The reminder offers no tools, since a bad tool call may be what it is about.
    return {.messages = m_book.withReminder(std::move(request.messages), reply, problem),
            .schema = std::move(request.schema),
            .needsSchema = request.needsSchema};
}

} // namespace tacit
