#pragma once

#include "base/json.h"
#include "game/actions.h"
#include "games/director/goals.h"
#include "world/board_text.h"

/// CRAFT's notation: a cell `(i,j)` is z = i, x = j, and a code is a color's initial plus `s` or `l`.
namespace tacit::craft {

/// One `{id, structure, spans}` entry. Its stored views are ignored, since the published ones are wrong.
director::Goal goalFrom(const JsonNode& node);
/// A board as a log has it, where spans may be missing. A large code is paired as one of the `likely` pieces
/// is, unless the spans say otherwise, and is a half if nothing pairs it.
Board recordedBoard(const JsonNode& structure, const std::optional<JsonNode>& spans,
                    const std::vector<Piece>& likely);
/// A log's `{action, block, position, layer, span_to}`. Nothing if it is no move.
std::optional<Move> loggedMove(const Json& attempt);
/// A Builder's reply: a move, `TRY:` and a move, `CLARIFY:question` or `DONE`. The error says what could not
/// be read.
tl::expected<Action, std::string> parseBuilderReply(std::string_view reply);

} // namespace tacit::craft
