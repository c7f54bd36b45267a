#pragma once

#include "games/speaker/builder_agent.h"

#include <mutex>
#include <thread>

namespace httplib {
class Server;
struct Request;
struct Response;
class ContentReader;
} // namespace httplib

namespace tacit {

/// Owns a `BuilderAgent`, and offers it over HTTP until the server is deleted. Connections have their own
/// threads, and the agent stays on the thread that made it.
class A2aServer {
public:
    static constexpr std::size_t maxRequestBytes = std::size_t{1024} * 1024;

    struct Address {
        std::string host = "127.0.0.1";
        /// Port 0 takes any port that is free.
        int port = 0;
        /// The address that the agent's card gives callers. If it is empty, they get the one that they
        /// called.
        std::string cardUrl;
    };

    /// Throws std::runtime_error if it cannot listen there.
    A2aServer(std::unique_ptr<BuilderAgent> agent, Address address);
    ~A2aServer();

    std::string url() const;
    BuilderAgent& agent() const { return *m_agent; }

private:
    void route();
    void serveCall(const httplib::ContentReader& read, httplib::Response& response);
    Json askAgent(const Json& call);

    /// Keeps `m_agent` from being reset while a connection posts a call to it.
    std::mutex m_mutex;
    std::unique_ptr<BuilderAgent> m_agent;
    Address m_address;
    std::unique_ptr<httplib::Server> m_http;
    std::thread m_listener;
};

} // namespace tacit
