#include "players/calling_player.h"

#include "formats/bwim.h"
#include "formats/craft.h"
#include "formats/reply_text.h"
#include "language/text.h"
#include "players/builder_tools.h"
#include <QRegularExpression>

namespace tacit {
namespace {

tl::expected<Action, std::string> speechIn(std::string_view reply, Seat seat)
{
    const std::string speech = splitSpokenReply(reply).speech;
    if (speech.empty()) {
        return tl::make_unexpected("no message was found outside the private reasoning");
    }
    const std::string lower = lowercased(speech);
    if (isDirector(seat) && (lower == "pass" || lower == "pass." || lower == "[pass]")) {
        return Pass{};
    }
    return Say{speech};
}

tl::expected<Action, std::string> pickIn(std::string_view reply)
{
    static const QRegularExpression choice(R"(\b(\d{1,3}|none)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto match = choice.match(QString::fromStdString(splitSpokenReply(reply).speech));
    if (!match.hasMatch()) {
        return tl::make_unexpected("neither a number nor NONE was found");
    }
    return Pick{parseNumber<int>(match.captured(1).toStdString())};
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

tl::expected<Action, std::string> actionInReply(const ModelReply& reply, const Observation& observation)
{
    const Seat seat = seatOf(observation);
    const auto* trial = std::get_if<speaker::Observation>(&observation);
    const bool picks = trial != nullptr && !trial->exchange.interpretations.empty();
    auto action = seat == Seat::Builder ? buildersActionIn(reply, static_cast<GameKind>(observation.index()))
                                        : (picks ? pickIn(reply.text) : speechIn(reply.text, seat));
    if (auto objection = action ? objectionTo(*action, observation) : std::nullopt) {
        return tl::make_unexpected(std::move(*objection));
    }
    return action;
}

void Recollection::add(const ModelCall& call)
{
    if (call.error.empty()) {
        ++replies;
        unused.push_back(call.reply);
        contextId = call.reply.contextId;
    }
}

CallingPlayer::CallingPlayer(std::unique_ptr<ChatClient> client, Recollection recollection)
    : m_client(std::move(client)), m_recollection(std::move(recollection))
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
        const ModelReply reply = std::move(m_recollection.unused.front());
        m_recollection.unused.pop_front();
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
    m_requests.front().contextId = m_recollection.contextId;
    if (m_recollection.unused.empty()) {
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
        m_recollection.contextId = result.reply.contextId;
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
    const auto action = actionInReply(reply, *m_observation);
    if (action || m_reminded) {
        m_observation.reset();
        m_recollection.unused.clear();
        emit acted(m_tag, action.value_or(Unreadable{}));
        return;
    }
    m_reminded = true;
    m_requests.front() = reminderAfter(m_requests.front(), reply, action.error());
    call();
}

} // namespace tacit
