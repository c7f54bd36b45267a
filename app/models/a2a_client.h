#pragma once

#include "models/retrying_client.h"

namespace tacit {

/// Sends a request's last message to an A2A 0.3 agent, which keeps the rest of the conversation itself.
class A2aClient : public RetryingClient {
    Q_OBJECT
public:
    using RetryingClient::RetryingClient;

private:
    void attempt() override;
    void fetchCard(const char* path);
    void sendMessage();
    void call(const std::string& method, const Json& params);
    void read(const Json& result);
    void end(ModelReply reply, std::optional<Fault> fault);
    std::chrono::seconds timeLeft() const;

    /// The endpoint and the name are read from the agent's card on the first call.
    QUrl m_endpoint;
    std::string m_agentName;
};

} // namespace tacit
