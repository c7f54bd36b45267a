#pragma once

#include "base/json.h"

/// Builds and reads the messages of the A2A (agent-to-agent) protocol, version 0.3.
namespace tacit::a2a {

inline constexpr const char* cardPath = "/.well-known/agent-card.json";
inline constexpr const char* oldCardPath = "/.well-known/agent.json";

std::string newId();
/// Builds a text message. `role` is "user" or "agent". An empty `contextId` is left out.
Json message(std::string_view role, const std::string& text, const std::string& contextId);
/// Returns the text and data parts of a message, or of a task's status and artifacts, one part to a line.
std::string textIn(const Json& messageOrTask);

} // namespace tacit::a2a
