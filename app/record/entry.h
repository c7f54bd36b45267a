#pragma once

#include "formats/json.h"
#include "games/events.h"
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

/// One line of a transcript after the first.
struct Entry {
    QDateTime time;
    std::variant<Event, ModelCall, Interruption, Resumption> content;
};

Json toJson(const Entry& entry, const GameId& game);
/// Nothing for an event that this version does not know.
std::optional<Entry> entryFrom(const JsonNode& node);

} // namespace tacit
