#pragma once

#include "models/a2a.h"
#include "models/retrying_client.h"

namespace tacit {

/// Sends a request's last message to an A2A agent, which keeps the rest of the conversation itself.
class A2aClient : public RetryingClient {
    Q_OBJECT
public:
    using RetryingClient::RetryingClient;

private:
    void attempt() override;
    void fetchCard(const char* path);
    void sendMessage();
    void call(const std::string& method, Json params);
    bool isNewer() const { return m_offered.version == a2a::Version::V10; }
    const char* sendMethod() const { return isNewer() ? "SendMessage" : "message/send"; }
    void read(const Json& result);
    void end(ModelReply reply, std::optional<Fault> fault);
    std::chrono::seconds timeLeft() const;

    /// The endpoint and the name are read from the agent's card on the first call.
    a2a::Endpoint m_offered;
    QUrl m_endpoint;
    std::string m_agentName;
};

} // namespace tacit
