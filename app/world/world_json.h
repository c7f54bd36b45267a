#pragma once

#include "base/json.h"
#include "world/move.h"

namespace tacit {

// Converts cells, pieces and moves to and from JSON. A piece is `["red",[x,y,z]]`, followed by a second cell
// if it is large, or by `"half"` if its other half is missing.

Json toJson(Cell cell);
Json toJson(const std::vector<Piece>& pieces);
Json toJson(const Move& move);

Cell cellFrom(const JsonNode& node);
std::vector<Piece> piecesFrom(const JsonNode& node);
/// Reads a structure that must obey the rules. The error points at the first piece found at fault.
Board boardFrom(const JsonNode& node, const BuildRules& rules);
/// Reads a board from a record of what was there, so pieces need no support. A missing node gives an empty
/// board.
Board recordedBoardFrom(const std::optional<JsonNode>& node, World world);
Move moveFrom(const JsonNode& node);

} // namespace tacit
