#include "models/http_call.h"

#include "base/text.h"
#include "models/certificates.h"
#include "models/chat_client.h"

#include <QDateTime>
#include <QNetworkReply>

#include <cmath>

namespace tacit {
namespace {

bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

std::optional<std::chrono::milliseconds> waitAskedBy(const QNetworkReply& reply)
{
    bool isNumber = false;
    double milliseconds = reply.rawHeader("retry-after-ms").toDouble(&isNumber);
    const QString after = QString::fromLatin1(reply.rawHeader("retry-after"));
    if (!isNumber) {
        milliseconds = after.toDouble(&isNumber) * 1000;
    }
    if (!isNumber) {
        const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
        milliseconds =
            date.isValid() ? static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date)) : 0;
    }
    constexpr double year = 365 * 24 * 3600 * 1000.0;
    if (std::isnan(milliseconds) || milliseconds <= 0) {
        return std::nullopt;
    }
    return std::chrono::milliseconds(std::llround(std::min(milliseconds, year)));
}

} // namespace

HttpCall::HttpCall(QNetworkAccessManager& network, const HttpRequest& request, Bytes bytes, End end)
    : m_bytes(std::move(bytes)), m_end(std::move(end))
{
    QNetworkRequest sent = requestTrustingOwnAuthorities(request.url);
    // By default Qt would carry the key to whatever host a redirect names.
    sent.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    for (const auto& [name, value] : request.headers) {
        sent.setRawHeader(name, value);
    }
    if (request.body) {
        sent.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        m_reply = network.post(sent, QByteArray::fromStdString(dumpJson(*request.body)));
    } else {
        m_reply = network.get(sent);
    }
    m_backlog.setSingleShot(true);
    connect(&m_backlog, &QTimer::timeout, this, &HttpCall::readBytes);
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpCall::readBytes);
    connect(m_reply, &QNetworkReply::finished, this, &HttpCall::readBytes);
    QTimer::singleShot(request.deadline, Qt::PreciseTimer, this, [this, deadline = request.deadline] {
        finish(Fault{FaultKind::Deadline,
                     "no whole reply came within the deadline of " + counted(deadline.count(), "second")});
    });
}

std::unique_ptr<HttpCall> HttpCall::forJson(QNetworkAccessManager& network, const HttpRequest& request,
                                            const Answer& answer)
{
    const auto body = std::make_shared<std::string>();
    auto call = std::make_unique<HttpCall>(network, request, nullptr, [=](std::optional<Fault> fault) {
        auto json = parseJson(*body);
        if (!fault && !json) {
            fault = json.error().isOverLimit
                        ? Fault{FaultKind::TooLarge, "the reply cannot be read: " + json.error().cause}
                        : Fault{FaultKind::NotAService, "its answer is not JSON. Check the address"};
        }
        answer(fault ? tl::expected<Json, Fault>(tl::unexpect, *fault) : tl::expected<Json, Fault>(*json));
    });
    call->m_bytes = [body, call = call.get()](std::string_view bytes) {
        if (body->append(bytes).size() > maxReplyBytes) {
            call->finish(Fault{FaultKind::TooLarge, "the reply is over the limit of 4 MB"});
        }
    };
    return call;
}

HttpCall::~HttpCall()
{
    hangUp();
}

void HttpCall::hangUp()
{
    if (m_reply) {
        m_reply->disconnect(this);
        m_reply->abort();
        m_reply->deleteLater();
        m_reply.clear();
    }
}

int HttpCall::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void HttpCall::readBytes()
{
    if (!m_reply) {
        return;
    }
    // The body is read a piece at a time, so that a fast server cannot freeze the window.
    constexpr qint64 pieceBytes = 1 << 16;
    const std::string bytes = m_reply->isOpen() ? m_reply->read(pieceBytes).toStdString() : "";
    const QPointer alive(this);
    if (isSuccess(status())) {
        const Bytes take = m_bytes;
        take(bytes);
    } else if (m_errorBody.size() < pieceBytes) {
        m_errorBody += bytes;
    }
    if (!alive || !m_reply) {
        return;
    }
    if (m_reply->isOpen() && m_reply->bytesAvailable() > 0) {
        m_backlog.start(0);
    } else if (m_reply->isFinished()) {
        finish(faultAtEnd());
    }
}

std::optional<Fault> HttpCall::faultAtEnd() const
{
    if (!m_reply || (isSuccess(status()) && m_reply->error() == QNetworkReply::NoError)) {
        return std::nullopt;
    }
    if (isSuccess(status()) || (status() == 0 && m_reply->error() == QNetworkReply::RemoteHostClosedError)) {
        return Fault{FaultKind::Broken, "the connection closed before the reply was whole"};
    }
    if (status() == 0) {
        return Fault{FaultKind::Unreachable,
                     fmt::format("it cannot be reached ({})", m_reply->errorString().toStdString())};
    }
    Fault fault = faultInResponse(status(), m_errorBody);
    if (const auto wait = waitAskedBy(*m_reply)) {
        fault.retryAfter = wait;
    }
    if (m_reply->hasRawHeader("x-should-retry")) {
        fault.shouldRetry = m_reply->rawHeader("x-should-retry") == "true";
    }
    return fault;
}

void HttpCall::finish(std::optional<Fault> fault)
{
    hangUp();
    if (const End end = std::exchange(m_end, nullptr)) {
        end(std::move(fault));
    }
}

QUrl withPath(QUrl url, const QString& path)
{
    url.setPath(withoutPath(url, {}).path() + path);
    return url;
}

QUrl withoutPath(QUrl url, const QString& path)
{
    QString own = url.path();
    while (own.endsWith(u'/')) {
        own.chop(1);
    }
    own.chop(own.endsWith(path) ? path.size() : 0);
    url.setPath(own);
    return url;
}

} // namespace tacit
