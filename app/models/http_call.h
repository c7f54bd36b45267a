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
    /// With a body it is a POST.
    std::optional<Json> body;
    HttpHeaders headers;
    /// For the whole call, since keep-alives would defeat a limit on silence.
    std::chrono::seconds deadline{15};
};

/// One request, which ends when this object does. It may be deleted from inside its callbacks.
class HttpCall : public QObject {
public:
    using Bytes = std::function<void(std::string_view)>;
    using End = std::function<void(std::optional<Fault>)>;
    using Answer = std::function<void(tl::expected<Json, Fault>)>;

    /// `bytes` gets the body of a success as it arrives.
    HttpCall(QNetworkAccessManager& network, const HttpRequest& request, Bytes bytes, End end);
    /// For a reply that is one JSON value.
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
/// The address less this last part of its path, if it has it.
QUrl withoutPath(QUrl url, const QString& path);

} // namespace tacit
