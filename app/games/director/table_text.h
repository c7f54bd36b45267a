#pragma once

#include "games/director/observation.h"

namespace tacit::director {

// The table in words, for a model. Layers are always "bottom", "second" and "top", so that "middle" can only
// be a place.

/// Names a stack as a Director does, such as "D1 left". A corner has two names, and a hidden stack is
/// "center" or "front".
std::vector<std::string> namesOfStack(Column column, Frame frame);
/// Says which stacks two walls share.
std::string cornersText(Frame frame);
/// Describes the board by the Directors' names for its stacks.
std::string namedStacksText(const Board& board, Frame frame);
/// Describes the board by (row,column), with the number that a move gives to each stack's next layer.
std::string numberedStacksText(const Board& board);
/// Describes each wall, a layer to a line, under a heading such as "D1's wall in the goal".
std::string layersText(const std::vector<WallView>& walls, std::string_view heading);
/// Describes a move on this board, such as "place a small red piece at D1 left, bottom layer".
std::string moveInWords(const Move& move, const Board& before, Frame frame);

} // namespace tacit::director
