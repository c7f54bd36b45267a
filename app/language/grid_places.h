#pragma once

#include "language/meaning.h"
#include "world/board.h"

/// Finds what descriptions and places pick out on the speaker game's grid.
namespace tacit::grid {

using Group = std::vector<Cell>;

/// The board part-way through an instruction.
struct Progress {
    Board board;
    /// What each clause so far has built.
    std::vector<Group> built;
};

/// One way to understand a place.
struct Site {
    /// One column, or several: each corner, or the length of an edge.
    std::vector<Column> columns;
    /// True where the columns are a line to fill rather than places that each get the same thing.
    bool isLine = false;
    /// The way that leads away from the anchor.
    std::optional<Side> outward;
    /// The blocks that the place was named from.
    Group anchor;
};

/// Seen from the front: the grid's "top" is its back, and its "bottom" its front.
Column stepped(Column column, Side side, int distance = 1);
std::vector<Column> columnsOf(const Group& group);
/// Every group of blocks that the description could mean.
std::vector<Group> referents(const Description& description, const Region& region, const Progress& progress);
/// Every way to understand the clause's place; none if it refers to something that is not there.
std::vector<Site> sitesOf(const Clause& clause, const Progress& progress);

} // namespace tacit::grid
