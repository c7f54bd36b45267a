#pragma once

#include "match/seat_session.h"

namespace tacit {

// A seat's view, lines and actions as JSON, for a screen that is not in this program. docs/architecture.md
// lists the fields.

Json toJson(const SeatView& view);
Json toJson(const DialogueLine& line);
/// Throws std::invalid_argument for `Unreadable`, which no person can send.
Json toJson(const Action& action);
/// Throws InputError.
Action actionFrom(const JsonNode& node);

/// The view, the lines from this step on that the seat remembers, and any reply that is arriving.
Json updateFor(const SeatSession& session, std::size_t sinceStep = 0);
/// Takes an action that has its "request" beside it. Returns why it was not taken, if it was not. Throws
/// InputError if it is no action.
std::optional<std::string> actOn(SeatSession& session, const JsonNode& node);

} // namespace tacit
