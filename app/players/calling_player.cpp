#include "players/calling_player.h"

#include "base/text.h"
#include "formats/bwim.h"
#include "formats/craft.h"
#include "players/builder_tools.h"

namespace tacit {
namespace {

tl::expected<Action, std::string> speechIn(const std::string& message, Seat seat, bool picks)
{
    if (picks) {
        return pickIn(message).map([](std::optional<int> number) { return Action(Pick{number}); });
    }
    if (!isDirector(seat)) {
        return Say{message};
    }
    return isPass(message).map([&](bool passes) { return passes ? Action(Pass{}) : Say{message}; });
}

/// A Builder's reasoning may hold the oracle's moves or what its trial moves showed, which the Directors must
/// not hear.
tl::expected<Action, std::string> withPlainWords(Action action, const Observation& observation)
{
    const auto* table = std::get_if<director::Observation>(&observation);
    if (table == nullptr || (table->oracle.empty() && table->tries.empty())) {
        return action;
    }
    const auto* asked = std::get_if<Ask>(&action);
    const auto* made = std::get_if<MakeMove>(&action);
    if ((asked != nullptr && holdsMarkup(asked->text)) ||
        (made != nullptr && holdsMarkup(made->confirmation))) {
        return tl::make_unexpected("what you say to the others must be plain words, with no markup");
    }
    return action;
}

tl::expected<Action, std::string> buildersActionIn(const ModelReply& reply, GameKind game)
{
    const auto parse = game == GameKind::Speaker ? bwim::parseBuilderReply : craft::parseBuilderReply;
    const auto call = reply.toolCalls.empty() ? toolCallInText(reply.text) : reply.toolCalls.front();
    auto written = parse(reply.text);
    if (!call) {
        return written;
    }
    auto called = commandFor(*call, game).and_then(parse);
    return called || !written ? called : written;
}

} // namespace

tl::expected<Action, std::string> actionInReply(const ModelReply& reply, const Observation& observation,
                                                Attempt attempt)
{
    const Seat seat = seatOf(observation);
    const auto* trial = std::get_if<speaker::Observation>(&observation);
    const bool picks = trial != nullptr && !trial->exchange.interpretations.empty();
    auto action =
        seat == Seat::Builder
            ? buildersActionIn(reply, static_cast<GameKind>(observation.index())).and_then([&](Action own) {
                  return withPlainWords(std::move(own), observation);
              })
            : messageIn(splitSpokenReply(reply.text), attempt).and_then([&](const std::string& message) {
                  return speechIn(message, seat, picks);
              });
    if (auto objection = action ? objectionTo(*action, observation) : std::nullopt) {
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
    m_recall.setSingleShot(true);
    connect(&m_recall, &QTimer::timeout, this, [this] {
        const ModelReply reply = std::move(m_earlierCalls.unused.front());
        m_earlierCalls.unused.pop_front();
        use(reply);
    });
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
    m_recall.stop();
    m_client->cancel();
}

void CallingPlayer::call()
{
    m_requests.front().contextId = m_earlierCalls.contextId;
    if (m_earlierCalls.unused.empty()) {
        m_client->send(m_requests.front());
    } else {
        m_recall.start(0);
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
        use(result.reply);
    }
}

void CallingPlayer::use(const ModelReply& reply)
{
    if (m_requests.size() > 1) {
        m_requests.pop_front();
        call();
        return;
    }
    const auto action =
        actionInReply(reply, *m_observation, m_reminded ? Attempt::AfterReminder : Attempt::First);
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

#include "moc_calling_player.cpp"
