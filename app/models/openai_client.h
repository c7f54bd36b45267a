#pragma once

#include "models/chat_client.h"
#include "models/profile.h"

#include <QNetworkAccessManager>

#include <memory>

namespace tacit {

/// Streams replies from OpenAI's Chat Completions, or from any server that speaks it.
class OpenAiClient : public ChatClient {
    Q_OBJECT
public:
    explicit OpenAiClient(ModelProfile profile, QObject* parent = nullptr);
    ~OpenAiClient() override;

    void send(const std::vector<ChatMessage>& messages) override;
    void cancel() override;

private:
    struct Call;

    void post(const std::vector<ChatMessage>& messages, const QString& key);
    void readBytes();
    std::optional<std::string> failureAtEnd() const;
    void conclude(std::optional<std::string> failure);

    ModelProfile m_profile;
    /// One for each client, since a manager opens only six connections to a host.
    QNetworkAccessManager m_network;
    std::unique_ptr<Call> m_call;
};

} // namespace tacit
