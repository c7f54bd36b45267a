#pragma once

#include "language/ground/grid_places.h"

/// The choices that one clause leaves on a grid, once its place is known.
namespace tacit::grid {

/// Values with their weights, the likeliest first.
template <class Value>
using Weighted = std::vector<std::pair<Value, double>>;

Weighted<Color> colorsFor(const Description& what, const Site& site, const PartialBuild& soFar);
Weighted<int> countsFor(const Clause& clause, const Site& site, const PartialBuild& soFar);
/// Whether a stack that the words describe stands there already.
bool isAlreadyThere(const Clause& clause, const Site& site, const PartialBuild& soFar);
/// The blocks that a removal could mean, narrowed by its relation: "the red blocks under the blue one".
std::vector<Group> removable(const Clause& clause, const PartialBuild& soFar);
/// A few words for one step, to tell readings apart by.
std::string stepWords(std::string_view verb, const Group& cells, const Board& board);

} // namespace tacit::grid
