#pragma once

#include "language/grammar/meaning.h"
#include "world/board.h"

/// Finds what descriptions pick out on a grid of single blocks.
namespace tacit::grid {

/// The cells of some blocks that are taken together, such as a stack or a row.
using Group = std::vector<Cell>;

/// The board part-way through an instruction, with what later clauses may refer back to.
struct PartialBuild {
    Board board;
    /// Whether blocks may hang in the air.
    bool floats = false;
    /// What each clause so far has built.
    std::vector<Group> built;
    /// What the latest removals took away.
    std::vector<Piece> removed;
    /// What "it" and "them" stand for.
    Group salient;
    /// The blocks that the latest place was named from.
    Group lastAnchor;
};

/// One step toward a side, for someone who faces that way and looks at the board from outside it.
Cell stepToward(Side side, Side facing);
Cell moved(Cell cell, Cell step, int distance = 1);
/// Returns the column `distance` squares toward a side, as seen from the front. The grid's "top" is its back,
/// and its "bottom" is its front.
Column stepped(Column column, Side side, int distance = 1);
std::vector<Column> columnsOf(const Group& group);
Group filledCells(const Board& board);

/// A free end of a flat shape.
struct Tip {
    Cell cell;
    /// The step that leads outward from this end.
    Cell step;
    int length = 0;
};
/// The ends of `shape` that a description such as "the longer arm" picks out.
std::vector<Tip> tipsOf(const Group& shape, const Description& description, Side facing);

/// Every group of blocks that the description could mean, the likeliest first. The region narrows it.
std::vector<Group> referents(const Description& description, const Region& region, Side facing,
                             const PartialBuild& soFar);
/// The columns that a region names.
std::vector<Column> columnsIn(const Region& region, Side facing, const Board& board);

} // namespace tacit::grid
