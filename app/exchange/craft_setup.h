#pragma once

#include "exchange/imported_game.h"
#include "games/director/state.h"

namespace tacit {

// These functions read what a CRAFT log says of a game before its first turn. The authors' later code, and
// others' replicas of it, name the same things differently.

/// Returns the first of these fields that the object has. A dot leads into a field.
std::optional<JsonNode> anyFieldOf(const JsonNode& object, std::initializer_list<std::string_view> paths);

/// How one game of a log was set up.
struct CraftSetup {
    director::Setup setup;
    std::map<Seat, Occupant> seats;
    /// What the log says beyond Tacit's settings.
    Json conditions = Json::object();
    std::vector<std::string> notes;

    /// `root` is the whole log, which may be the game itself. Throws InputError.
    static CraftSetup of(const JsonNode& root, const JsonNode& game);
};

} // namespace tacit
