#pragma once

#include "language/ground/grid_places.h"

/// Lists the colors, counts and blocks that one clause could mean on a grid, once its place is known.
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
/// Describes one step in a few words, so that a person can tell readings apart.
std::string stepWords(std::string_view verb, const Group& cells, const Board& board);

} // namespace tacit::grid
