#pragma once

#include "language/ground/grid_places.h"

/// Lays a number of blocks out at a site.
namespace tacit::grid {

/// Returns the number of blocks, if the words or the site settle it.
std::optional<int> settledCount(const Clause& clause, const Site& site, const PartialBuild& soFar);
/// Each way to lay `count` blocks there, the likeliest first. The cells may be taken or off the board.
std::vector<Group> layoutsFor(const Clause& clause, const Site& site, int count, const PartialBuild& soFar);
/// The height of the stacks, or the length of the row, that these blocks make.
int measureOf(const Group& blocks, Shape shape);

} // namespace tacit::grid
