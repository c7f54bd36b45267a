#pragma once

#include "base/names.h"

#include <cstdint>

namespace tacit {

/// The form in which a model is asked to reply.
enum class Replies : std::uint8_t {
    /// Structured for a model on Ollama or in a file, and otherwise text.
    Default,
    /// Free text, in the syntax that the games were published with.
    Text,
    /// JSON that the service holds to a bounded schema.
    Structured,
};
constexpr auto namesOf(Replies /*tag*/)
{
    return nameList("default", "text", "structured");
}

} // namespace tacit
