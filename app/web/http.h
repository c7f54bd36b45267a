#pragma once

#include <QUrlQuery>

#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>

namespace tacit {

/// The limits on one request. docs/hosting.md states them.
inline constexpr std::size_t mostHeaderBytes = std::size_t{16} * 1024;
inline constexpr std::size_t mostBodyBytes = std::size_t{256} * 1024;

struct WebRequest {
    std::string method;
    QString path;
    QUrlQuery query;
    /// The name by which the browser called this computer, without a port.
    QString host;
    /// What follows "Bearer" in the Authorization header.
    std::string token;
    /// The ETag of the copy that the browser has.
    std::string cachedTag;
    std::string body;
    bool keepsAlive = false;
    /// A hash that tells callers apart for the rate limits. It is never stored.
    std::size_t caller = 0;
};

struct WebResponse {
    int status = 200;
    std::string body;
    std::string type = "text/plain; charset=utf-8";
    /// A response with an ETag may be kept by the browser.
    std::string tag;

    /// Returns the response as it is sent, with the headers that keep a page from running or fetching
    /// anything else.
    QByteArray bytes(bool keepsAlive) const;
};

/// Makes requests of the bytes that come over one connection.
class RequestReader {
public:
    RequestReader();
    ~RequestReader();

    void add(const QByteArray& bytes) { m_unread += bytes; }
    /// Whether some of a request has come, but not all.
    bool isMidway() const;
    /// Returns the next request once it is whole, or the refusal of one that is malformed or over a limit.
    /// After a refusal the connection is of no more use.
    tl::expected<std::optional<WebRequest>, WebResponse> next();

private:
    struct Parser;

    QByteArray m_unread;
    std::unique_ptr<Parser> m_parser;
};

} // namespace tacit
