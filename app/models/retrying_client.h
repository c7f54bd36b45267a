#pragma once

#include "models/chat_client.h"
#include "models/http_call.h"
#include "models/model_run.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tacit {

/// Returns how long to wait before a retry, or nothing if the call should not be retried. Retries are counted
/// from 1.
std::optional<std::chrono::milliseconds> waitBeforeRetry(const Fault& fault, int retry,
                                                         const ModelProfile& profile);

/// The base of the clients that use the network. It keeps to the model's rate limit, and tries again, with
/// growing waits, after a fault that may be temporary. A subclass implements a single attempt.
class RetryingClient : public ChatClient {
    Q_OBJECT
public:
    RetryingClient(ModelProfile profile, std::shared_ptr<ModelRun> run);

    void send(const ChatRequest& request) final;
    void cancel() final;

protected:
    enum class Retry : std::uint8_t { IfItMayPass, AtOnce };

    /// Starts one attempt. The subclass must end it with `conclude`, unless it is cancelled, which deletes
    /// `scope`.
    virtual void attempt() = 0;
    void conclude(ChatResult result, Retry retry = Retry::IfItMayPass);

    const ModelProfile& profile() const { return m_profile; }
    ModelRun& run() const { return *m_run; }
    const ChatRequest& request() const { return m_request; }
    /// The context object for an attempt's signal connections, so that a cancelled attempt delivers nothing.
    QObject* scope() const { return m_scope.get(); }
    /// The attempt's latency counts from here.
    void startClock() { m_clock.start(); }
    std::chrono::milliseconds elapsed() const { return std::chrono::milliseconds(m_clock.elapsed()); }
    QNetworkAccessManager& network() { return m_network; }
    /// Keeps the request going until the attempt ends, or another takes its place.
    void hold(std::unique_ptr<HttpCall> call) { m_call = std::move(call); }

private:
    ModelProfile m_profile;
    std::shared_ptr<ModelRun> m_run;
    ChatRequest m_request;
    int m_retries = 0;
    QTimer m_wait;
    QElapsedTimer m_clock;
    /// Each client has its own manager, since a manager opens only six connections to a host.
    QNetworkAccessManager m_network;
    std::unique_ptr<HttpCall> m_call;
    std::unique_ptr<QObject> m_scope;
};

} // namespace tacit
