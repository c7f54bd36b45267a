#include "games/speaker/a2a_server.h"

#include "base/loose_json.h"
#include "models/a2a.h"

#include <httplib.h>

#include <future>

namespace tacit {

A2aServer::A2aServer(std::unique_ptr<BuilderAgent> agent, Address address)
    : m_agent(std::move(agent)), m_address(std::move(address)), m_http(std::make_unique<httplib::Server>())
{
    route();
    // The library's default lets a second server share the port unnoticed.
    m_http->set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof(yes));
    });
    // An idle connection would hold a thread, and delay stopping.
    m_http->set_keep_alive_max_count(1);
    m_http->set_tcp_nodelay(true);
    const int wanted = m_address.port;
    if (wanted == 0) {
        m_address.port = m_http->bind_to_any_port(m_address.host);
    }
    if (wanted == 0 ? m_address.port < 0 : !m_http->bind_to_port(m_address.host, wanted)) {
        throw std::runtime_error(fmt::format(
            "port {} of {} cannot be listened on: it is taken, or the address is not this computer's", wanted,
            m_address.host));
    }
    m_listener = std::thread([this] { m_http->listen_after_bind(); });
    // The server cannot be stopped until it runs, so the constructor waits for that.
    while (!m_http->is_running()) {
        std::this_thread::yield();
    }
}

A2aServer::~A2aServer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_agent->blockSignals(true);
        m_agent.reset();
    }
    m_http->stop();
    m_listener.join();
}

std::string A2aServer::url() const
{
    const bool isIpv6 = m_address.host.find(':') != std::string::npos;
    return fmt::format("http://{}:{}/", isIpv6 ? "[" + m_address.host + "]" : m_address.host, m_address.port);
}

void A2aServer::route()
{
    using httplib::Request;
    using httplib::Response;
    using Handled = httplib::Server::HandlerResponse;
    m_http->set_pre_routing_handler([](const Request& request, Response& response) {
        // Only browsers send an origin, and a web page must not spend the user's credit.
        const bool fromPage = request.has_header("Origin");
        if (!fromPage && !request.is_multipart_form_data() &&
            (request.method == "GET" || request.method == "POST")) {
            return Handled::Unhandled;
        }
        response.status = fromPage ? 403 : 405;
        return Handled::Handled;
    });
    for (const char* path : {a2a::cardPath, a2a::oldCardPath}) {
        m_http->Get(path, [this, blank = m_agent->card()](const Request& request, Response& response) {
            const std::string host = request.get_header_value("Host");
            Json card = blank;
            const std::string called = host.empty() ? url() : "http://" + host + "/";
            a2a::addEndpoints(card, m_address.cardUrl.empty() ? called : m_address.cardUrl);
            response.set_content(dumpJson(card), "application/json");
        });
    }
    m_http->Post(".*", [this](const Request&, Response& response, const httplib::ContentReader& read) {
        serveCall(read, response);
    });
}

void A2aServer::serveCall(const httplib::ContentReader& read, httplib::Response& response)
{
    // The size is counted here, because the library's own limit misses chunked and compressed bodies. Bytes
    // over the limit are read and dropped for a while, since a caller that is cut off mid-send never sees the
    // refusal.
    constexpr std::size_t mostSkipped = 64 * maxRequestBytes;
    std::string body;
    std::size_t size = 0;
    read([&](const char* bytes, std::size_t count) {
        size += count;
        body.append(bytes, size <= maxRequestBytes ? count : 0);
        return size <= mostSkipped;
    });
    if (size > maxRequestBytes) {
        response.status = 413;
        response.set_content(
            dumpJson(BuilderAgent::errorResponse({}, -32600, "the request is over the limit of 1 MB")),
            "application/json");
        return;
    }
    const auto call = parseJson(body);
    const std::string answer =
        dumpJson(call ? askAgent(*call) : BuilderAgent::errorResponse({}, -32700, call.error().cause));
    response.status = 200;
    if (const std::string method = call ? textOf(*call, "method") : "";
        method == "message/stream" || method == "SendStreamingMessage") {
        response.set_content("data: " + answer + "\n\n", "text/event-stream");
    } else {
        response.set_content(answer, "application/json");
    }
}

Json A2aServer::askAgent(const Json& call)
{
    auto promise = std::make_shared<std::promise<Json>>();
    std::future<Json> response = promise->get_future();
    if (const std::scoped_lock lock(m_mutex); m_agent) {
        QMetaObject::invokeMethod(
            m_agent.get(),
            [agent = m_agent.get(), call, promise] {
                agent->answer(call, [promise](const Json& answer) { promise->set_value(answer); });
            },
            Qt::QueuedConnection);
    }
    // The agent now holds the only copies of the promise. If it is deleted without answering, the promise
    // breaks, which ends the wait.
    promise.reset();
    try {
        return response.get();
    } catch (const std::future_error&) {
        return BuilderAgent::errorResponse(fieldOf(call, "id"), -32603, "the server is stopping");
    }
}

} // namespace tacit
