#pragma once

#include "match/seat_session.h"

namespace tacit {

// A seat's view, lines and actions as JSON, for a screen that is not in this program. docs/architecture.md
// lists the fields.

Json toJson(const SeatView& view);
Json toJson(const WallCard& card);
Json toJson(const DialogueLine& line);
/// Throws std::invalid_argument for `Unreadable`, which no person can send.
Json toJson(const Action& action);
/// Throws InputError.
Action actionFrom(const JsonNode& node);

/// Returns what a remote screen needs: the view, the lines from `sinceStep` on that the seat remembers, and
/// any reply that is arriving.
Json updateFor(const SeatSession& session, std::size_t sinceStep = 0);
/// Reads an action and its "request" field from the node, and offers it to the session. Returns why it was
/// refused, if it was. Throws InputError if the node is not an action.
std::optional<std::string> actOn(SeatSession& session, const JsonNode& node);

/// Plays the node's "edits" on the seat's board, and returns what stands then and the action that would
/// submit it. So a screen can let a person build without knowing the rules, and nothing of a draft is kept
/// here. Returns null unless it is the seat's turn to build. Throws InputError.
Json draftFor(const SeatSession& session, const JsonNode& node);

} // namespace tacit
