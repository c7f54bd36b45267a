#pragma once

#include "base/json.h"
#include "game/events.h"
#include "record/header.h"
#include "record/model_call.h"

namespace tacit {

/// The game stopped for a reason that is no outcome.
struct Interruption {
    std::string cause;
};

/// The game went on in a later run of the program.
struct Resumption {
    std::string program{programVersion()};
    std::map<std::string, std::string> prompts;
};

/// How long a person took over an action, on a monotonic clock.
struct Timing {
    Seat seat = Seat::Speaker;
    /// From getting the floor to the first key or click, and from there to sending.
    int thinkingMs = 0;
    int typingMs = 0;
    /// The time ran out, and the action is the game's stand-in for none.
    bool timedOut = false;
    /// What they had typed by then, and not sent.
    std::string unsent;
};

/// One line of a transcript after the first.
struct Entry {
    QDateTime time;
    std::variant<Event, ModelCall, Interruption, Resumption> content;
    /// On the first event of a person's action.
    std::optional<Timing> timing;

    /// Null for any other line.
    const Utterance* utterance() const { return std::get_if<Utterance>(std::get_if<Event>(&content)); }
};

Json toJson(const Entry& entry, const GameId& game);
/// Nothing for an event that this version does not know.
std::optional<Entry> entryFrom(const JsonNode& node);

} // namespace tacit
