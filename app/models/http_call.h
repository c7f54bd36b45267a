#pragma once

#include "base/json.h"
#include "models/fault.h"

#include <QNetworkAccessManager>
#include <QPointer>
#include <QTimer>
#include <QUrl>

#include <functional>

namespace tacit {

using HttpHeaders = std::vector<std::pair<QByteArray, QByteArray>>;

struct HttpRequest {
    QUrl url;
    /// A request with a body is a POST, and one without is a GET.
    std::optional<Json> body;
    HttpHeaders headers;
    /// The deadline covers the whole call, because keep-alive bytes would defeat a limit on silence.
    std::chrono::seconds deadline{15};
};

/// Runs one HTTP request, and reports a failure as a Fault. Deleting the object aborts the request, and is
/// safe even inside its callbacks.
class HttpCall : public QObject {
public:
    using Bytes = std::function<void(std::string_view)>;
    using End = std::function<void(std::optional<Fault>)>;
    using Answer = std::function<void(tl::expected<Json, Fault>)>;

    /// Sends the request. `bytes` gets the body of a successful response as it arrives, and `end` is called
    /// last.
    HttpCall(QNetworkAccessManager& network, const HttpRequest& request, Bytes bytes, End end);
    /// Sends a request whose response is one JSON value, and passes that value or a fault to `answer`.
    static std::unique_ptr<HttpCall> forJson(QNetworkAccessManager& network, const HttpRequest& request,
                                             const Answer& answer);
    ~HttpCall() override;

private:
    int status() const;
    void readBytes();
    std::optional<Fault> faultAtEnd() const;
    void finish(std::optional<Fault> fault);
    void hangUp();

    QPointer<QNetworkReply> m_reply;
    Bytes m_bytes;
    End m_end;
    std::string m_errorBody;
    QTimer m_backlog;
};

/// The address with a path added, and any query kept.
QUrl withPath(QUrl url, const QString& path);
/// Returns the address with `path` removed from the end of its path, if it ends that way.
QUrl withoutPath(QUrl url, const QString& path);

} // namespace tacit
