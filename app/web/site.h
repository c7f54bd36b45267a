#pragma once

#include "web/visitor.h"

namespace tacit {

/// Serves the browser's client, and leads each request to the visitor whose token it bears. A subclass says
/// who the visitors are.
class Site : public QObject {
    Q_OBJECT
public:
    /// Throws InputError if it cannot listen there, or the client is missing from this installation.
    explicit Site(const Reach& reach);

    const Reach& reach() const { return m_server.reach(); }

signals:
    /// Something failed on this side. A browser is never told the cause, which may name files and models.
    void failed(const std::string& cause);

protected:
    /// Returns null for a token that holds no seat.
    virtual Visitor* visitorOf(const std::string& token) = 0;
    /// Answers a browser that has opened the address. The answer is a `greeting`.
    virtual Json greet(const WebRequest& request, const JsonNode& body) = 0;
    /// Answers a request for anything else.
    virtual WebResponse serve(const WebRequest& /*request*/, const JsonNode& /*body*/)
    {
        return {404, "There is no such page."};
    }

    /// Gives a browser its words. Without a page, it holds a seat and asks for its page next.
    static Json greeting(const Phrases& phrases, const Json& page = {});
    /// Makes a page that only says why the visitor cannot come in.
    static Json closedPage(const Phrases& phrases, std::string_view reason);
    static std::string newToken();

private:
    void handle(const WebRequest& request, const Reply& reply);
    std::optional<WebResponse> route(const WebRequest& request, const Reply& reply);
    bool takeStrangersRequest(std::size_t caller);

    std::map<QString, WebResponse> m_files;
    HttpServer m_server;
    std::map<std::size_t, RateLimit> m_strangers;
};

} // namespace tacit
