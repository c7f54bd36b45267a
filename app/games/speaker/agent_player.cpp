#include "games/speaker/agent_player.h"

#include "games/speaker/bwim_messages.h"
#include "games/speaker/model_talk.h"

namespace tacit {
namespace {

ChatRequest saying(std::string text)
{
    return {{{"user", std::move(text)}}};
}

std::string rulesFor(const speaker::Settings& settings, const PromptBook& book)
{
    std::string rules = book.fill("rules", pointsOf(settings));
    for (const auto& [section, applies] : {std::pair{"no-asking", !settings.allowsQuestions()},
                                           {"listing", settings.reply == speaker::Reply::Interpretations},
                                           {"rating", settings.needsRating()},
                                           {"declining", settings.decline == Switch::On}}) {
        rules += applies ? " " + book.fill(section, pointsOf(settings)) : "";
    }
    return rules;
}

} // namespace

AgentPlayer::AgentPlayer(std::unique_ptr<ChatClient> client, PromptBook book, EarlierCalls earlierCalls)
    : CallingPlayer(std::move(client), std::move(earlierCalls)), m_book(std::move(book))
{
}

std::deque<ChatRequest> AgentPlayer::requestsFor(const Observation& observation) const
{
    const auto& seen = observation.as<speaker::Observation>();
    if (seen.exchange.question) {
        return {saying(bwim::answerText(seen.exchange.answer.value_or(""), seen.settings))};
    }
    std::deque<ChatRequest> requests{saying(bwim::taskText(rulesFor(seen.settings, m_book), seen.exchange))};
    // A trial in which the speaker gave no instruction never reached the builder.
    for (std::size_t index = seen.history.size(); index > 0; --index) {
        if (const speaker::PastTrial& past = seen.history[index - 1]; past.exchange.instruction) {
            requests.push_front(saying(bwim::feedbackText(past, seen.settings, seen.score)));
            break;
        }
    }
    return requests;
}

ChatRequest AgentPlayer::reminderAfter(ChatRequest /*request*/, const ModelReply& /*reply*/,
                                       const std::string& problem) const
{
    return saying(bwim::complaintText(problem));
}

} // namespace tacit
