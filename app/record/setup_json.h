#pragma once

#include "base/json.h"
#include "games/game.h"

/// What is fixed before a game's first turn, as the first line of its transcript holds it.
namespace tacit {

Json scenarioJson(const Setup& setup);
/// `people` are the seats that a person has.
Setup setupFrom(const JsonNode& firstLine, std::vector<Seat> people);

} // namespace tacit
