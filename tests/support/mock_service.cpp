#include "support/mock_service.h"

#include "language/text.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QTimer>

namespace tacit::test {

MockService::MockService(std::function<Response(const Request&)> respond) : m_respond(std::move(respond))
{
    start();
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

void MockService::start()
{
    if (!m_server.listen(QHostAddress::LocalHost, m_port)) {
        throw std::runtime_error(m_server.errorString().toStdString());
    }
    m_port = m_server.serverPort();
}

ModelProfile MockService::profile() const
{
    return {.baseUrl = fmt::format("http://127.0.0.1:{}/v1", m_port), .model = "mock-model"};
}

QByteArray MockService::delta(const Json& fields, const Json& finishReason)
{
    return event({{"model", "mock-model-1"},
                  {"choices", Json::array({{{"delta", fields}, {"finish_reason", finishReason}}})}});
}

MockService::Response MockService::streamOf(const std::string& text)
{
    Response response;
    for (const std::string_view word : split(text, ' ')) {
        response.parts.push_back(
            delta({{"content", (response.parts.isEmpty() ? "" : " ") + std::string(word)}}));
    }
    response.parts << delta(Json::object(), "stop")
                   << event({{"choices", Json::array()},
                             {"usage", {{"prompt_tokens", 11}, {"completion_tokens", 7}}}})
                   << "data: [DONE]\n\n";
    return response;
}

void MockService::serve(QTcpSocket* socket)
{
    static const QRegularExpression length(R"(content-length: (\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QByteArray bytes = socket->peek(socket->bytesAvailable());
    const qsizetype bodyStart = bytes.indexOf("\r\n\r\n") + 4;
    if (bodyStart < 4 ||
        bytes.size() < bodyStart + length.match(bytes.left(bodyStart)).captured(1).toLongLong()) {
        return;
    }
    socket->readAll();
    m_requests.push_back(
        {bytes.left(bodyStart), parseJson(bytes.mid(bodyStart).toStdString()).value_or(Json())});
    const Response response = m_respond(m_requests.back());
    socket->write("HTTP/1.1 " + QByteArray::number(response.status) + " Mock\r\nConnection: close\r\n" +
                  response.headers + "\r\n");
    sendFrom(socket, response, 0);
}

void MockService::sendFrom(QTcpSocket* socket, const Response& response, qsizetype part)
{
    const bool held = response.holdAfter == part && !m_released;
    if (!held && part == response.parts.size()) {
        socket->disconnectFromHost();
        return;
    }
    if (!held) {
        socket->write(response.parts[part]);
        socket->flush();
    }
    QTimer::singleShot(held ? 10 : 0, socket,
                       [=, this] { sendFrom(socket, response, held ? part : part + 1); });
}

} // namespace tacit::test
