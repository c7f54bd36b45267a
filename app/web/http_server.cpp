#include "web/http_server.h"

#include "base/errors.h"
#include "base/storage.h"

#include <QTcpSocket>

namespace tacit {

namespace {

/// A request has this long to arrive, so that a caller cannot hold a connection by dawdling.
constexpr std::chrono::seconds requestPatience{15};
/// This is longer than a proxy keeps an unused connection, so the proxy is the one to close it.
constexpr std::chrono::seconds idlePatience{130};

} // namespace

Connection::Connection(QTcpSocket* socket, QObject* parent)
    : QObject(parent), m_socket(socket), m_caller(qHash(socket->peerAddress()))
{
    socket->setParent(this);
    socket->setReadBufferSize(mostBodyBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_patience.setSingleShot(true);
    m_patience.start(requestPatience);
    connect(&m_patience, &QTimer::timeout, socket, &QTcpSocket::abort);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    connect(socket, &QTcpSocket::bytesWritten, this, &Connection::read);
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        emit closed();
        deleteLater();
    });
}

void Connection::read()
{
    // A caller that does not read its answers gets no more of them.
    if (m_isAnswering || m_socket->bytesToWrite() > 0 ||
        m_socket->state() != QAbstractSocket::ConnectedState) {
        return;
    }
    m_reader.add(m_socket->read(mostHeaderBytes));
    auto request = m_reader.next();
    while (request && !*request && m_socket->bytesAvailable() > 0) {
        m_reader.add(m_socket->read(mostHeaderBytes));
        request = m_reader.next();
    }
    if (!request) {
        refuse(request.error());
    } else if (*request) {
        m_patience.stop();
        m_isAnswering = true;
        m_keepsAlive = (*request)->keepsAlive;
        (*request)->caller = m_caller;
        emit requested(**request);
    } else if (m_reader.isMidway() && m_patience.intervalAsDuration() != requestPatience) {
        m_patience.start(requestPatience);
    }
}

void Connection::send(const WebResponse& response)
{
    m_isAnswering = false;
    m_patience.start(idlePatience);
    m_socket->write(response.bytes(m_keepsAlive));
    if (!m_keepsAlive) {
        m_socket->disconnectFromHost();
    }
}

void Connection::refuse(const WebResponse& response)
{
    // Closing at once, with some of the request unread, would reset the connection before the refusal is
    // read.
    m_isAnswering = true;
    m_socket->write(response.bytes(false));
    m_patience.start(std::chrono::milliseconds(500));
    connect(m_socket, &QTcpSocket::readyRead, this, [this] { m_socket->skip(m_socket->bytesAvailable()); });
    m_socket->skip(m_socket->bytesAvailable());
}

HttpServer::HttpServer(Reach reach) : m_reach(std::move(reach))
{
    raiseOpenFileLimit();
    m_server.setListenBacklogSize(mostConnections);
    if (!m_server.listen(m_reach.address, static_cast<quint16>(m_reach.port))) {
        throw InputError(fmt::format("cannot listen on port {} of {}: {}", m_reach.port,
                                     m_reach.address.toString().toStdString(),
                                     m_server.errorString().toLower().toStdString()));
    }
    m_reach.port = m_server.serverPort();
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            accept(socket);
        }
    });
    // Qt stops accepting when the system runs out of files, and does not start again by itself.
    connect(&m_server, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(1000, &m_server, &QTcpServer::resumeAccepting); });
}

void HttpServer::accept(QTcpSocket* socket)
{
    auto* connection = new Connection(socket, this);
    const std::size_t caller = connection->caller();
    const bool isTooMany =
        ++m_openOfCaller[caller] > mostConnectionsOfCaller && !socket->peerAddress().isLoopback();
    connect(connection, &Connection::closed, this, [this, caller] {
        --m_open;
        if (--m_openOfCaller[caller] == 0) {
            m_openOfCaller.erase(caller);
        }
    });
    if (++m_open > mostConnections || isTooMany) {
        connection->refuse({503, "There are too many connections. Please try again in a moment."});
    }
    connect(connection, &Connection::requested, this, [this, connection](const WebRequest& request) {
        if (m_reach.answersTo(request.host)) {
            emit requested(request, connection);
        } else {
            connection->send({421, "Tacit does not answer to this name. Give it the name as its public "
                                   "address (--public-url)."});
        }
    });
}

} // namespace tacit
