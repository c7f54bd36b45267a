#pragma once

#include "web/http.h"
#include "web/reach.h"

#include <QPointer>
#include <QTcpServer>
#include <QTimer>

namespace tacit {

/// One connection from a browser or a proxy. It passes on one request at a time, and reads the next once that
/// is answered. It deletes itself when it is closed, so whoever answers later holds it by a `Reply`.
class Connection : public QObject {
    Q_OBJECT
public:
    Connection(QTcpSocket* socket, QObject* parent);

    std::size_t caller() const { return m_caller; }
    void send(const WebResponse& response);
    void refuse(const WebResponse& response);

signals:
    void requested(const tacit::WebRequest& request);
    void closed();

private:
    void read();

    QTcpSocket* m_socket;
    std::size_t m_caller;
    RequestReader m_reader;
    QTimer m_patience;
    bool m_isAnswering = false;
    bool m_keepsAlive = false;
};

using Reply = QPointer<Connection>;

/// Serves HTTP on the event loop. A request that waits for news takes no thread, so hundreds can wait at
/// once.
class HttpServer : public QObject {
    Q_OBJECT
public:
    static constexpr int mostConnections = 2000;
    /// This limit does not apply to a proxy on this computer.
    static constexpr int mostConnectionsOfCaller = 500;

    /// Throws InputError if it cannot listen there.
    explicit HttpServer(Reach reach);

    /// The port is the one that was really taken.
    const Reach& reach() const { return m_reach; }

signals:
    void requested(const tacit::WebRequest& request, const tacit::Reply& reply);

private:
    void accept(QTcpSocket* socket);

    Reach m_reach;
    QTcpServer m_server;
    int m_open = 0;
    std::map<std::size_t, int> m_openOfCaller;
};

} // namespace tacit
