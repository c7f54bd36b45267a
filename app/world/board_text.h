#pragma once

#include "world/move.h"
#include "world/wall.h"

namespace tacit {

// Boards and moves as text for a model to read, in the notations of the papers.

/// In the grid's notation, X = 100x - 400, Y = 100y + 50 and Z = 100z - 400.
inline constexpr int blockPitch = 100;
inline constexpr int gridOrigin = -400;
inline constexpr int groundLevel = 50;

/// Blocks of the grid as `Color,X,Y,Z`, joined by semicolons.
std::string blocksText(const std::vector<Piece>& pieces);
/// A stack of the Directors' table as `(i,j)`, where i is z and j is x.
std::string cellName(Column column);
/// The color's initial, and then `s` or `l`.
std::string codeOf(Color color, PieceSize size);
/// A move as `PLACE:gl:(0,0):0:(1,0)` or `REMOVE:(1,2):0`.
std::string moveText(const Move& move);
/// Says which stacks are each Director's left, middle and right.
std::string framesText(Frame frame);
/// Describes the table with a line for each stack.
std::string boardText(const Board& board);
/// Describes each wall of the goal, and the same wall as built.
std::string wallsText(const std::vector<WallView>& walls, const Board& board);

} // namespace tacit
