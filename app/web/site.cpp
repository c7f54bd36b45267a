#include "web/site.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/text_file.h"

#include <QRandomGenerator>

namespace tacit {

Site::Site(const Reach& reach) : m_server(reach)
{
    for (const auto& [path, name, type] : {std::tuple{"/", "index.html", "html"},
                                           {"/client.js", "client.js", "javascript"},
                                           {"/client.css", "client.css", "css"}}) {
        const std::string text = readText(clientPath(name));
        m_files[path] = {200, text, fmt::format("text/{}; charset=utf-8", type),
                         fmt::format("\"{}\"", digestOf(text, 16))};
    }
    m_files["/favicon.ico"] = {.type = "image/x-icon", .tag = "\"none\""};
    connect(&m_server, &HttpServer::requested, this, &Site::handle);
}

void Site::handle(const WebRequest& request, const Reply& reply)
{
    std::optional<WebResponse> response;
    try {
        response = route(request, reply);
    } catch (const JsonError&) {
        response = {400, "The request cannot be understood."};
    } catch (const std::exception& error) {
        emit failed(error.what());
        response = {503, "Something failed on the host. Please try again in a moment."};
    }
    if (response && !reply.isNull()) {
        reply->send(*response);
    }
}

bool Site::takeStrangersRequest(std::size_t caller)
{
    constexpr std::size_t mostRemembered = 10'000;
    if (m_strangers.size() > mostRemembered) {
        m_strangers.clear();
    }
    // Behind a proxy, or a school's router, all visitors are one caller.
    return m_strangers.try_emplace(caller, 200, 2000).first->second.take();
}

std::optional<WebResponse> Site::route(const WebRequest& request, const Reply& reply)
{
    Visitor* visitor = request.token.empty() ? nullptr : visitorOf(request.token);
    if (!(visitor != nullptr ? visitor->takeRequest() : takeStrangersRequest(request.caller))) {
        return WebResponse{429, "There are too many requests. Please try again in a moment."};
    }
    const bool isPost = request.method == "POST";
    if (!isPost && request.method != "GET") {
        return WebResponse{405, "Only GET and POST are served."};
    }
    if (const auto file = m_files.find(request.path); file != m_files.end() && !isPost) {
        return request.cachedTag == file->second.tag
                   ? WebResponse{304, {}, file->second.type, file->second.tag}
                   : file->second;
    }
    const auto json = isPost ? parseJson(request.body) : Json::object();
    if (!json || !json->is_object()) {
        return WebResponse{400, "The request cannot be understood."};
    }
    const JsonNode body(*json, "the request");
    if (isPost && request.path == "/api/join") {
        return jsonResponse(greet(request, body));
    }
    if (request.path != (isPost ? "/api/act" : "/api/page")) {
        return serve(request, body);
    }
    if (visitor == nullptr) {
        return WebResponse{401, "This token holds no seat."};
    }
    if (isPost) {
        return visitor->isWaking() ? WebResponse{503, "The game is starting again."}
                                   : jsonResponse(visitor->act(body));
    }
    visitor->poll(request.query, reply);
    return std::nullopt;
}

Json Site::greeting(const Phrases& phrases, const Json& page)
{
    return {
        {"language", phrases.locale().bcp47Name().toStdString()}, {"phrases", phrases.all()}, {"page", page}};
}

Json Site::closedPage(const Phrases& phrases, std::string_view reason)
{
    return {{"kind", "end"},
            {"id", "closed"},
            {"title", phrases.text("web.closed")},
            {"notes", Json::array({phrases.text(reason)})}};
}

std::string Site::newToken()
{
    return fmt::format("{:016x}{:016x}", QRandomGenerator::system()->generate64(),
                       QRandomGenerator::system()->generate64());
}

} // namespace tacit
