#pragma once

#include "world/wall.h"

#include <string>

/// The Director game's world in words, for a model to read.
namespace tacit {

/// Each Director's left, middle and right as stacks of the board.
std::string framesText(Frame frame);
/// A line for each stack.
std::string boardText(const Board& board);
/// Each wall of the goal, and the same wall as built.
std::string wallsText(const std::vector<WallView>& walls, const Board& board);

} // namespace tacit
