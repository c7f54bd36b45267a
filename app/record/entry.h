#pragma once

#include "base/json.h"
#include "game/events.h"
#include "record/header.h"
#include "record/model_call.h"

namespace tacit {

/// Records that play stopped before the game was over, for example because a model could not be reached.
struct Interruption {
    std::string cause;
};

/// Records that an interrupted game was resumed, with the program's version and the prompts' hashes at that
/// time.
struct Resumption {
    std::string program{programVersion()};
    std::map<std::string, std::string> prompts;
};

/// How long a person took over an action, on a monotonic clock.
struct Timing {
    Seat seat = Seat::Speaker;
    /// Thinking lasts from getting the floor to the first key or click, and typing from there to sending.
    int thinkingMs = 0;
    int typingMs = 0;
    /// True if the time ran out. The recorded action is then the one that the game takes for a silent player.
    bool timedOut = false;
    /// What the person had typed, but not sent, when the time ran out.
    std::string unsent;
};

/// One line of a transcript after the first.
struct Entry {
    QDateTime time;
    std::variant<Event, ModelCall, Interruption, Resumption> content;
    /// Set only on the first event of a person's action.
    std::optional<Timing> timing;

    /// Returns the utterance that this line records, or null if it records something else.
    const Utterance* utterance() const { return std::get_if<Utterance>(std::get_if<Event>(&content)); }
};

Json toJson(const Entry& entry, const GameId& game);
/// Parses one line of a transcript. Returns nothing for a kind of event that this version does not know.
std::optional<Entry> entryFrom(const JsonNode& node);

} // namespace tacit
