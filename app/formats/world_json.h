#pragma once

#include "base/json.h"
#include "games/dialogue/state.h"
#include "games/speaker/stimulus.h"
#include "world/move.h"

/// Pieces are `["red",[x,y,z]]`, with a second cell if large.
namespace tacit {

Json toJson(Cell cell);
Json toJson(const std::vector<Piece>& pieces);
Json toJson(const Move& move);
Json toJson(const speaker::Stimulus& stimulus);

Cell cellFrom(const JsonNode& node);
std::vector<Piece> piecesFrom(const JsonNode& node);
/// Fails at the piece that keeps the structure from standing.
Board boardFrom(const JsonNode& node, const BuildRules& rules);
/// Support is not asked for: this is a record of what was there.
Board recordedBoardFrom(const std::optional<JsonNode>& node, dialogue::World world);
Move moveFrom(const JsonNode& node);
speaker::Stimulus stimulusFrom(const JsonNode& node);

} // namespace tacit
