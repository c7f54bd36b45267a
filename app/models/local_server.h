#pragma once

#include "models/http_call.h"
#include "models/profile.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

namespace tacit {

/// Runs a llama-server process for one model file, on this computer's loopback address. A ModelRun owns the
/// object, and deleting it ends the process.
class LocalServer : public QObject {
    Q_OBJECT
public:
    /// Throws InputError if the file is no model or the program is missing.
    explicit LocalServer(const ModelProfile& profile);
    ~LocalServer() override;

    bool isReady() const { return m_ready; }
    /// Starts the server unless it is running. `becameReady` or `failed` follows, unless it is ready already.
    void start();
    QUrl address() const;
    /// A random API key for this server, so that other users of the computer cannot call it.
    const QString& key() const { return m_key; }

signals:
    void becameReady();
    void failed(const std::string& cause);

private:
    void checkHealth();
    void noteEnd();

    ModelProfile m_profile;
    QString m_file;
    QString m_program;
    QString m_key;
    quint16 m_port = 0;
    bool m_ready = false;
    QByteArray m_logTail;
    QElapsedTimer m_loading;
    QTimer m_poll;
    QNetworkAccessManager m_network;
    std::unique_ptr<HttpCall> m_health;
    QProcess m_process;
};

} // namespace tacit
