#include "bench/slow_service.h"

#include "support/mock_service.h"

#include <httplib.h>

namespace tacit::bench {

SlowService::SlowService(const std::string& reply, std::chrono::milliseconds delay,
                         std::chrono::microseconds betweenWords)
    : m_server(std::make_unique<httplib::Server>())
{
    m_server->new_task_queue = [] { return new httplib::ThreadPool(64); };
    m_server->set_tcp_nodelay(true);
    // The library's queue of connections is too short for a batch that starts all at once.
    const auto socket = std::make_shared<socket_t>();
    m_server->set_socket_options([socket](socket_t own) { *socket = own; });
    const auto stream = [parts = test::MockService::streamOf(reply).parts,
                         betweenWords](std::size_t, httplib::DataSink& sink) {
        for (const QByteArray& part : parts) {
            sink.write(part.constData(), part.size());
            std::this_thread::sleep_for(betweenWords);
        }
        sink.done();
        return true;
    };
    m_server->Post(".*", [delay, stream](const httplib::Request&, httplib::Response& response) {
        std::this_thread::sleep_for(delay);
        response.set_chunked_content_provider("text/event-stream", stream);
    });
    m_port = m_server->bind_to_any_port("127.0.0.1");
    ::listen(*socket, SOMAXCONN);
    m_listener = std::thread([this] { m_server->listen_after_bind(); });
    while (!m_server->is_running()) {
        std::this_thread::yield();
    }
}

SlowService::~SlowService()
{
    m_server->stop();
    m_listener.join();
}

} // namespace tacit::bench
