#include "models/retrying_client.h"

#include "base/text.h"

#include <QRandomGenerator>

namespace tacit {
namespace {

constexpr std::chrono::seconds longestWait{120};

std::string secondsIn(std::chrono::milliseconds wait)
{
    return counted(std::chrono::ceil<std::chrono::seconds>(wait).count(), "second");
}

} // namespace

std::optional<std::chrono::milliseconds> waitBeforeRetry(const Fault& fault, int retry,
                                                         const ModelProfile& profile)
{
    using enum FaultKind;
    const bool mayPass =
        fault.kind == Throttled || fault.kind == Server || fault.kind == Broken || fault.kind == Unreachable;
    const bool needsTheUser = fault.kind == BadKey || fault.kind == NoCredit;
    // A wrong address is likelier than an outage, and should be reported soon.
    const int most = fault.kind == Unreachable ? std::min(profile.retries, 2) : profile.retries;
    if (needsTheUser || !fault.shouldRetry.value_or(mayPass) || retry > most ||
        fault.retryAfter > longestWait) {
        return std::nullopt;
    }
    // The jitter keeps games that failed together from coming back together.
    const double jitter = 1 - QRandomGenerator::global()->bounded(0.25);
    const int doubled = profile.firstWaitMs << std::min(retry - 1, 4);
    return fault.retryAfter.value_or(std::chrono::milliseconds(static_cast<int>(doubled * jitter)));
}

RetryingClient::RetryingClient(ModelProfile profile, std::shared_ptr<ModelRun> run)
    : m_profile(std::move(profile)), m_run(std::move(run))
{
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
    connect(&m_wait, &QTimer::timeout, this, [this] {
        m_scope = std::make_unique<QObject>();
        QTimer::singleShot(m_run->reserveCall(m_profile), Qt::PreciseTimer, scope(), [this] {
            startClock();
            attempt();
        });
    });
}

void RetryingClient::send(const ChatRequest& request)
{
    cancel();
    m_request = request;
    m_retries = 0;
    m_wait.start(0);
}

void RetryingClient::cancel()
{
    m_wait.stop();
    m_call.reset();
    m_scope.reset();
}

void RetryingClient::conclude(ChatResult result, Retry retry)
{
    cancel();
    result.reply.latencyMs = static_cast<int>(m_clock.elapsed());
    if (!result.fault) {
        emit finished(result);
        return;
    }
    Fault& fault = *result.fault;
    constexpr std::size_t longestCause = 400;
    fault.message = m_profile.description() + ": " + shortened(fault.message, longestCause);
    const auto wait = retry == Retry::AtOnce ? std::chrono::milliseconds(0)
                                             : waitBeforeRetry(fault, ++m_retries, m_profile);
    if (!wait) {
        fault.message += m_retries > 1 ? fmt::format(" (after {} attempts)", m_retries) : "";
        fault.message +=
            fault.retryAfter > longestWait ? ". It asks for a wait of " + secondsIn(*fault.retryAfter) : "";
        emit finished(result);
        return;
    }
    m_wait.start(*wait);
    emit attemptFailed(result);
    if (retry != Retry::AtOnce) {
        emit delayed(fmt::format("{}. Trying again in {}.", fault.message, secondsIn(*wait)));
    }
}

} // namespace tacit
