#pragma once

#include "models/chat_client.h"
#include "models/http_call.h"
#include "models/model_run.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tacit {

/// How long to wait before retry number `retry`, from 1. Nothing if there is to be none.
std::optional<std::chrono::milliseconds> waitBeforeRetry(const Fault& fault, int retry,
                                                         const ModelProfile& profile);

/// A client that tries again, with growing waits, after a fault that may pass.
class RetryingClient : public ChatClient {
    Q_OBJECT
public:
    RetryingClient(ModelProfile profile, std::shared_ptr<ModelRun> run);

    void send(const ChatRequest& request) final;
    void cancel() final;

protected:
    enum class Retry : std::uint8_t { IfItMayPass, AtOnce };

    /// Must lead to `conclude`, unless `scope` goes first.
    virtual void attempt() = 0;
    void conclude(ChatResult result, Retry retry = Retry::IfItMayPass);

    const ModelProfile& profile() const { return m_profile; }
    ModelRun& run() const { return *m_run; }
    const ChatRequest& request() const { return m_request; }
    /// The context for an attempt's connections, so that nothing of a cancelled one arrives.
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
    /// One for each client, since a manager opens only six connections to a host.
    QNetworkAccessManager m_network;
    std::unique_ptr<HttpCall> m_call;
    std::unique_ptr<QObject> m_scope;
};

} // namespace tacit
