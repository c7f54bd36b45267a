#pragma once

#include "models/chat_client.h"

#include <QTimer>

namespace tacit {

/// Stands in for a model by giving the lines of a script file as replies, one for each call.
class ScriptClient : public ChatClient {
    Q_OBJECT
public:
    /// Skips the first `repliesUsed` replies. Blank lines are not replies. Throws InputError.
    ScriptClient(const QString& path, std::size_t repliesUsed, QObject* parent = nullptr);

    void send(const ChatRequest& request) override;
    void cancel() override;

private:
    void answer();

    QString m_path;
    std::vector<std::string> m_replies;
    std::size_t m_next;
    QTimer m_timer;
};

} // namespace tacit
