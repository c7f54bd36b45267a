#pragma once

#include "base/json.h"

/// Builds and reads the messages of the A2A (agent-to-agent) protocol, in its versions 0.3 and 1.0.
namespace tacit::a2a {

inline constexpr const char* cardPath = "/.well-known/agent-card.json";
inline constexpr const char* oldCardPath = "/.well-known/agent.json";

enum class Version : std::uint8_t { V03, V10 };

/// Where an agent is called over JSON-RPC, and in which version.
struct Endpoint {
    std::string url;
    Version version = Version::V03;
    /// An agent that shares its address with others is told this name in every call.
    std::string tenant;
};

/// Returns the endpoint that a card of either version offers, in the newer version if it offers both.
Endpoint endpointIn(const Json& card);
/// Adds the fields by which clients of both versions find the agent.
void addEndpoints(Json& card, const std::string& url);
/// Returns a task's state as version 0.3 names it, such as "input-required". A message has none.
std::string stateOf(const Json& messageOrTask);
std::string newId();
/// Builds a text message. `role` is "user" or "agent". An empty `contextId` is left out.
Json message(Version version, std::string_view role, const std::string& text, const std::string& contextId);
/// Returns the text and data parts of a message, or of a task's status and artifacts, one part to a line.
std::string textIn(const Json& messageOrTask);

} // namespace tacit::a2a
