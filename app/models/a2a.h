#pragma once

#include "base/json.h"

/// The shapes of the A2A protocol, version 0.3.
namespace tacit::a2a {

inline constexpr const char* cardPath = "/.well-known/agent-card.json";
inline constexpr const char* oldCardPath = "/.well-known/agent.json";

std::string newId();
/// `role` is "user" or "agent". An empty context is left out.
Json message(std::string_view role, const std::string& text, const std::string& contextId);
/// The text and data parts of a message, or of a task's status and artifacts, a line each.
std::string textIn(const Json& messageOrTask);

} // namespace tacit::a2a
