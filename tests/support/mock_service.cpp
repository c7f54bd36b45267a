#include "support/mock_service.h"

#include "base/text.h"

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

Protocol MockService::Request::protocol() const
{
    if (head.startsWith("POST /api/chat")) {
        return Protocol::Ollama;
    }
    return head.startsWith("POST /v1/messages") ? Protocol::Anthropic : Protocol::OpenAi;
}

ModelProfile MockService::profile(Protocol protocol) const
{
    auto profile = ModelProfile::parse(protocol, "mock-model@" + root().toStdString() +
                                                     (protocol == Protocol::OpenAi ? "/v1" : ""));
    profile.firstWaitMs = 1;
    return profile;
}

MockService::Response MockService::error(int status, const std::string& message)
{
    return {status, {QByteArray::fromStdString(dumpJson({{"error", {{"message", message}}}}))}};
}

QByteArray MockService::delta(const Json& fields, const Json& finishReason)
{
    return event({{"model", "mock-model-1"},
                  {"choices", Json::array({{{"delta", fields}, {"finish_reason", finishReason}}})}});
}

MockService::Response MockService::streamOf(const std::string& text, Protocol protocol,
                                            std::string_view finishReason)
{
    const auto line = [](const Json& json) { return QByteArray::fromStdString(dumpJson(json) + "\n"); };
    const std::string_view usual = protocol == Protocol::Anthropic ? "end_turn" : "stop";
    const std::string_view reason = finishReason.empty() ? usual : finishReason;
    QList<QByteArray> parts;
    for (const std::string_view word : split(text, ' ')) {
        const std::string piece = (parts.isEmpty() ? "" : " ") + std::string(word);
        if (protocol == Protocol::Anthropic) {
            parts << event({{"type", "content_block_delta"}, {"index", 0}, {"delta", {{"text", piece}}}});
        } else {
            parts << (protocol == Protocol::Ollama
                          ? line({{"model", "mock-model-1"}, {"message", {{"content", piece}}}})
                          : delta({{"content", piece}}));
        }
    }
    if (protocol == Protocol::Anthropic) {
        parts.front().prepend(
            event({{"type", "message_start"},
                   {"message", {{"model", "mock-model-1"}, {"usage", {{"input_tokens", 11}}}}}}));
        parts << event({{"type", "message_delta"},
                        {"delta", {{"stop_reason", reason}}},
                        {"usage", {{"output_tokens", 7}}}})
              << event({{"type", "message_stop"}});
    } else if (protocol == Protocol::Ollama) {
        parts << line(
            {{"done", true}, {"done_reason", reason}, {"prompt_eval_count", 11}, {"eval_count", 7}});
    } else {
        parts << delta(Json::object(), reason)
              << event({{"choices", Json::array()},
                        {"usage", {{"prompt_tokens", 11}, {"completion_tokens", 7}}}})
              << "data: [DONE]\n\n";
    }
    return {.parts = parts};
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
    if (response.status == 0) {
        socket->disconnectFromHost();
        return;
    }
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
    socket->write(held ? response.whileHeld : response.parts[part]);
    socket->flush();
    QTimer::singleShot(held ? 10 : 0, socket,
                       [=, this] { sendFrom(socket, response, held ? part : part + 1); });
}

} // namespace tacit::test
