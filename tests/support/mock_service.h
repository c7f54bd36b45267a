#pragma once

#include "base/json.h"
#include "base/loose_json.h"
#include "models/profile.h"

#include <QTcpServer>

namespace tacit::test {

/// A stand-in for a chat service, on this machine's loopback address.
class MockService {
public:
    struct Request {
        QByteArray head;
        Json body;

        Protocol protocol() const;
        std::string system() const
        {
            return textOf(body.contains("system") ? body["system"] : body["messages"].front()["content"]);
        }
        std::string lastMessage() const { return body["messages"].back()["content"]; }
    };
    struct Response {
        /// 0 closes the connection without a word.
        int status = 200;
        /// Sent one at a time, with a turn of the event loop between them.
        QList<QByteArray> parts;
        QByteArray headers;
        /// After this many parts it waits for `release`.
        std::optional<qsizetype> holdAfter;
        /// Sent again and again while it waits.
        QByteArray whileHeld;
    };

    explicit MockService(std::function<Response(const Request&)> respond);

    /// A whole, well-formed stream of this text, a word at a time.
    static Response streamOf(const std::string& text, Protocol protocol = Protocol::OpenAi,
                             std::string_view finishReason = {});
    static Response error(int status, const std::string& message);
    static QByteArray event(const Json& data)
    {
        return "data: " + QByteArray::fromStdString(dumpJson(data)) + "\n\n";
    }
    static QByteArray delta(const Json& fields, const Json& finishReason = {});

    QString root() const { return QString("http://127.0.0.1:%1").arg(m_port); }
    /// Its waits between retries are short.
    ModelProfile profile(Protocol protocol = Protocol::OpenAi) const;
    const std::vector<Request>& requests() const { return m_requests; }
    void release() { m_released = true; }
    /// Connections are refused until `start`.
    void stop() { m_server.close(); }
    void start();

private:
    void serve(QTcpSocket* socket);
    void sendFrom(QTcpSocket* socket, const Response& response, qsizetype part);

    std::function<Response(const Request&)> m_respond;
    std::vector<Request> m_requests;
    quint16 m_port = 0;
    bool m_released = false;
    QTcpServer m_server;
};

} // namespace tacit::test
