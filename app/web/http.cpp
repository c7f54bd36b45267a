#include "web/http.h"

#include "base/text_file.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include <QUrl>

namespace tacit {

namespace http = boost::beast::http;

struct RequestReader::Parser : http::request_parser<http::string_body> {
    Parser()
    {
        header_limit(mostHeaderBytes);
        body_limit(mostBodyBytes);
    }
};

QByteArray WebResponse::bytes(bool keepsAlive) const
{
    return QByteArray::fromStdString(fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n{}\r\n"
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
        "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\nX-Robots-Tag: noindex\r\n\r\n{}",
        status, std::string(http::obsolete_reason(http::int_to_status(status))), type, body.size(),
        keepsAlive ? "keep-alive" : "close",
        tag.empty() ? "Cache-Control: no-store" : "Cache-Control: no-cache\r\nETag: " + tag, body));
}

RequestReader::RequestReader() : m_parser(std::make_unique<Parser>()) {}

RequestReader::~RequestReader() = default;

bool RequestReader::isMidway() const
{
    return m_parser->got_some() || !m_unread.isEmpty();
}

tl::expected<std::optional<WebRequest>, WebResponse> RequestReader::next()
{
    boost::beast::error_code error;
    while (!m_unread.isEmpty() && !m_parser->is_done() && !error) {
        const std::size_t used =
            m_parser->put(boost::asio::const_buffer(m_unread.constData(), m_unread.size()), error);
        m_unread.remove(0, static_cast<qsizetype>(used));
    }
    if (error == http::error::body_limit) {
        return tl::unexpected(WebResponse{413, "The request is over the limit of 256 kB."});
    }
    // The parser sets no limit on the lines between the chunks of a body.
    if (error == http::error::header_limit ||
        (error == http::error::need_more && std::cmp_greater(m_unread.size(), mostHeaderBytes))) {
        return tl::unexpected(WebResponse{431, "The request's headers are over the limit of 16 kB."});
    }
    if (error && error != http::error::need_more) {
        return tl::unexpected(WebResponse{400, "This is no HTTP request."});
    }
    if (!m_parser->is_done()) {
        return std::nullopt;
    }
    auto message = std::exchange(m_parser, std::make_unique<Parser>())->release();
    const auto textOf = [](boost::beast::string_view text) { return toQString({text.data(), text.size()}); };
    const QString target = textOf(message.target());
    const QString authorization = textOf(message[http::field::authorization]);
    const bool keepsAlive = message.keep_alive();
    return WebRequest{std::string(message.method_string()),
                      target.section(u'?', 0, 0),
                      QUrlQuery(target.section(u'?', 1)),
                      QUrl("http://" + textOf(message[http::field::host])).host(),
                      authorization.startsWith("Bearer ") ? authorization.section(u' ', 1).toStdString() : "",
                      std::string(message[http::field::if_none_match]),
                      std::move(message.body()),
                      keepsAlive};
}

} // namespace tacit
