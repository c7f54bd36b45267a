#pragma once

#include "base/names.h"

#include <chrono>
#include <cstdint>

namespace tacit {

enum class FaultKind : std::uint8_t {
    Unreachable,
    Throttled,
    Server,
    Broken,
    Deadline,
    BadKey,
    NoCredit,
    NotFound,
    Rejected,
    Redirect,
    NotAService,
    TokenCap,
    ContextOverflow,
    Stopped,
    TooLarge,
    SpendingLimit,
    /// A script ran out, or a local model could not be started.
    Local,
};
constexpr auto namesOf(FaultKind /*tag*/)
{
    return nameList("unreachable", "throttled", "server", "broken", "deadline", "bad-key", "no-credit",
                    "not-found", "rejected", "redirect", "not-a-service", "token-cap", "context-overflow",
                    "stopped", "too-large", "spending-limit", "local");
}

/// Why a call gave no reply that may be used.
struct Fault {
    FaultKind kind = FaultKind::Server;
    std::string message;
    /// The service's own words, with the parameter that it names.
    std::string said;
    /// What the service asked for, if it did.
    std::optional<bool> shouldRetry;
    std::optional<std::chrono::milliseconds> retryAfter;

    /// Whether the next game is likely to be spared.
    bool concernsOneReply() const { return kind == FaultKind::TokenCap || kind == FaultKind::Stopped; }
};

/// From an HTTP error, in any of the shapes that services use.
Fault faultInResponse(int status, std::string_view body);
/// From an error that came inside a reply with status 200.
Fault faultInStream(std::string_view event);

} // namespace tacit
