#pragma once

#include <QString>

#include <chrono>
#include <memory>
#include <thread>

namespace httplib {
class Server;
} // namespace httplib

namespace tacit::bench {

/// A stand-in for a chat service, on threads of its own so that it cannot hold up what is measured.
class SlowService {
public:
    /// It answers every request with this reply after the delay, streamed a word at a time.
    SlowService(const std::string& reply, std::chrono::milliseconds delay,
                std::chrono::microseconds betweenWords = {});
    ~SlowService();
    SlowService(const SlowService&) = delete;
    SlowService& operator=(const SlowService&) = delete;

    /// As the command line names it.
    QString player() const { return QString("openai:stand-in@http://127.0.0.1:%1/v1").arg(m_port); }

private:
    std::unique_ptr<httplib::Server> m_server;
    int m_port = 0;
    std::thread m_listener;
};

} // namespace tacit::bench
