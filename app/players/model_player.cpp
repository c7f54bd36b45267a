#include "players/model_player.h"

#include "formats/bwim.h"
#include "formats/craft.h"
#include "formats/reply_text.h"
#include "language/text.h"
#include "players/prompts.h"

namespace tacit {
namespace {

tl::expected<Action, std::string> speechIn(std::string_view reply, Seat seat)
{
    const std::string speech = splitThoughts(reply).speech;
    if (speech.empty()) {
        return tl::make_unexpected("no message was found outside the private reasoning");
    }
    const std::string lower = lowercased(speech);
    if (isDirector(seat) && (lower == "pass" || lower == "pass." || lower == "[pass]")) {
        return Pass{};
    }
    return Say{speech};
}

} // namespace

tl::expected<Action, std::string> actionInReply(std::string_view reply, const Observation& observation)
{
    const Seat seat = seatOf(observation);
    const auto parseBuilder = std::holds_alternative<speaker::Observation>(observation)
                                  ? bwim::parseBuilderReply
                                  : craft::parseBuilderReply;
    auto action = seat == Seat::Builder ? parseBuilder(reply) : speechIn(reply, seat);
    if (auto objection = action ? objectionTo(*action, observation) : std::nullopt) {
        return tl::make_unexpected(std::move(*objection));
    }
    return action;
}

ModelPlayer::ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book,
                         std::optional<director::Persona> persona, QObject* parent)
    : Player(parent), m_client(std::move(client)), m_book(std::move(book)), m_persona(persona)
{
    connect(m_client.get(), &ChatClient::progressed, this,
            [this](const ModelReply& soFar) { emit streamed(m_tag, soFar); });
    connect(m_client.get(), &ChatClient::finished, this, &ModelPlayer::receive);
}

void ModelPlayer::request(Tag tag, const Observation& observation)
{
    m_tag = tag;
    // A retry repeats the call that failed, so that an outage during a reminder earns no extra attempt.
    if (m_observation != observation) {
        m_observation = observation;
        m_reminded = false;
        m_messages = std::visit(
            Overloaded{
                [this](const speaker::Observation& seen) { return promptFor(seen, m_book); },
                [this](const director::Observation& seen) { return promptFor(seen, m_book, m_persona); }},
            observation);
    }
    m_client->send(m_messages);
}

void ModelPlayer::receive(const ChatResult& result)
{
    emit called(m_tag, m_messages, result);
    if (result.error) {
        emit failed(m_tag, *result.error);
        return;
    }
    const auto action = actionInReply(result.reply.text, *m_observation);
    if (action || m_reminded) {
        m_observation.reset();
        emit acted(m_tag, action.value_or(Unreadable{}));
        return;
    }
    m_reminded = true;
    m_messages.push_back(
        {"assistant", trimmed(result.reply.text).empty() ? "(no reply)" : result.reply.text});
    m_messages.push_back({"user", m_book.fill("reminder", {{"problem", action.error()}})});
    m_client->send(m_messages);
}

} // namespace tacit
