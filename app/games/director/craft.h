#pragma once

#include "base/json.h"
#include "game/actions.h"
#include "games/director/goals.h"
#include "world/board_text.h"

/// CRAFT's notation: a cell `(i,j)` is z = i, x = j, and a code is a color's initial plus `s` or `l`.
namespace tacit::craft {

/// Reads one `{id, structure, spans}` entry. Its stored views are ignored, since the published ones are
/// wrong.
director::Goal goalFrom(const JsonNode& node);
/// Reads a board from a log, where spans may be missing. Cells with a large code are paired by the spans
/// first, and then as in the `likely` pieces. A cell that is left over becomes half a piece.
Board recordedBoard(const JsonNode& structure, const std::optional<JsonNode>& spans,
                    const std::vector<Piece>& likely);
/// Reads a log's `{action, block, position, layer, span_to}`. Returns nothing if it is not a move.
std::optional<Move> loggedMove(const Json& attempt);
/// A Builder's reply: a move, `TRY:` and a move, `CLARIFY:question` or `DONE`. The error says what could not
/// be read.
tl::expected<Action, std::string> parseBuilderReply(std::string_view reply);

} // namespace tacit::craft
