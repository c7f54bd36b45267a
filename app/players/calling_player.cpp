#include "players/calling_player.h"

#include "players/playable_game.h"
#include "players/structured_replies.h"

namespace tacit {

tl::expected<Action, std::string> actionInReply(const ModelReply& reply, const Observation& observation,
                                                Attempt attempt, Replies form)
{
    const PlayableGame& game = playable(observation.type());
    // A service that ignores the schema may still give a reply that can be read as text.
    const auto choice = form == Replies::Structured ? choiceIn(reply) : std::nullopt;
    auto action =
        choice ? game.actionChosen(*choice, observation) : game.actionIn(reply, observation, attempt);
    if (auto objection = action ? observation.objectionTo(*action) : std::nullopt) {
        return tl::make_unexpected(std::move(*objection));
    }
    return action;
}

void EarlierCalls::add(const ModelCall& call)
{
    if (call.error.empty()) {
        ++replies;
        unused.push_back(call.reply);
        contextId = call.reply.contextId;
    }
}

CallingPlayer::CallingPlayer(std::unique_ptr<ChatClient> client, EarlierCalls earlierCalls)
    : m_client(std::move(client)), m_earlierCalls(std::move(earlierCalls))
{
    connect(m_client.get(), &ChatClient::progressed, this,
            [this](const ModelReply& soFar) { emit streamed(m_tag, soFar); });
    connect(m_client.get(), &ChatClient::delayed, this,
            [this](const std::string& reason) { emit delayed(m_tag, reason); });
    connect(m_client.get(), &ChatClient::attemptFailed, this,
            [this](const ChatResult& result) { emit called(m_tag, m_requests.front().messages, result); });
    connect(m_client.get(), &ChatClient::finished, this, &CallingPlayer::receive);
    m_useReply.setSingleShot(true);
    connect(&m_useReply, &QTimer::timeout, this, [this] { use(std::exchange(m_reply, {})); });
}

void CallingPlayer::request(Tag tag, const Observation& observation)
{
    m_tag = tag;
    // A retry repeats the call that failed, so that an outage during a reminder earns no extra attempt.
    if (m_observation != observation) {
        m_observation = observation;
        m_reminded = false;
        m_requests = requestsFor(observation);
    }
    call();
}

void CallingPlayer::cancel()
{
    m_useReply.stop();
    m_client->cancel();
}

void CallingPlayer::call()
{
    m_requests.front().contextId = m_earlierCalls.contextId;
    if (m_earlierCalls.unused.empty()) {
        m_client->send(m_requests.front());
    } else {
        m_reply = std::move(m_earlierCalls.unused.front());
        m_earlierCalls.unused.pop_front();
        m_useReply.start(0);
    }
}

void CallingPlayer::receive(const ChatResult& result)
{
    if (result.wasSent()) {
        emit called(m_tag, m_requests.front().messages, result);
    }
    if (result.fault) {
        emit failed(m_tag, *result.fault);
    } else {
        m_earlierCalls.contextId = result.reply.contextId;
        m_reply = result.reply;
        m_useReply.start(0);
    }
}

void CallingPlayer::use(const ModelReply& reply)
{
    if (m_requests.size() > 1) {
        m_requests.pop_front();
        call();
        return;
    }
    const auto action = actionInReply(reply, *m_observation,
                                      m_reminded ? Attempt::AfterReminder : Attempt::First, replyForm());
    if (action || m_reminded) {
        m_observation.reset();
        m_earlierCalls.unused.clear();
        emit acted(m_tag, action.value_or(Unreadable{}));
        return;
    }
    m_reminded = true;
    m_requests.front() = reminderAfter(m_requests.front(), reply, action.error());
    call();
}

} // namespace tacit
