#pragma once

#include "models/dialect.h"
#include "models/model_run.h"
#include "models/retrying_client.h"

namespace tacit {

/// Streams replies from a chat service, or from a local model, which it starts when it is first needed.
class ServiceClient : public RetryingClient {
    Q_OBJECT
public:
    /// Throws InputError if a local model could not be run.
    ServiceClient(const ModelProfile& profile, std::shared_ptr<ModelRun> run);

private:
    void attempt() override;
    void postWhenLoaded();

    void post(const QUrl& base, const QString& key);
    void end(std::optional<Fault> transportFault);
    void checkTemplate(const ChatResult& result);
    /// Words the fault for the user, and takes a workaround if there is one.
    std::optional<Workaround> diagnose(Fault& fault);
    void settle(ChatResult result);

    LocalServer* m_server;
    std::unique_ptr<ReplyReader> m_reader;
    ChatResult m_sent;
    Workarounds m_taken;
    QUrl m_base;
    QString m_key;
    bool m_templateTakesEffort = false;
};

/// Makes the right kind of client for the profile's protocol. Throws InputError.
std::unique_ptr<ChatClient> makeClient(const ModelProfile& profile,
                                       std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());

} // namespace tacit
