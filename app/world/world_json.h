#pragma once

#include "base/json.h"
#include "world/move.h"

namespace tacit {

/// Pieces are `["red",[x,y,z]]`, with a second cell if large.
Json toJson(Cell cell);
Json toJson(const std::vector<Piece>& pieces);
Json toJson(const Move& move);

Cell cellFrom(const JsonNode& node);
std::vector<Piece> piecesFrom(const JsonNode& node);
/// Fails at the piece that keeps the structure from standing.
Board boardFrom(const JsonNode& node, const BuildRules& rules);
/// Does not ask for support, since this is a record of what was there.
Board recordedBoardFrom(const std::optional<JsonNode>& node, World world);
Move moveFrom(const JsonNode& node);

} // namespace tacit
