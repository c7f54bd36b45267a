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

/// Says why a call gave no usable reply. The kind decides whether the call is tried again.
struct Fault {
    FaultKind kind = FaultKind::Server;
    std::string message;
    /// The service's own error message, followed by the name of any parameter that it blames.
    std::string said;
    /// Whether and when to retry, if the service's response headers said so.
    std::optional<bool> shouldRetry;
    std::optional<std::chrono::milliseconds> retryAfter;

    /// Whether only this reply is at fault, so that other calls to the model are still likely to succeed.
    bool concernsOneReply() const { return kind == FaultKind::TokenCap || kind == FaultKind::Stopped; }
};

/// Makes a fault from an HTTP error response, whose body may have any of the shapes that services use.
Fault faultInResponse(int status, std::string_view body);
/// Makes a fault from an error event that came inside a reply with status 200.
Fault faultInStream(std::string_view event);

} // namespace tacit
