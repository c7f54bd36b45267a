#pragma once

#include "language/ground/grid_places.h"

/// What a clause's `Form` means on the speaker game's grid.
namespace tacit::grid {

/// Returns the sites that the form itself names, or else the clause's usual sites without any that the form
/// excepts.
std::vector<Site> formedSites(const Clause& clause, const PartialBuild& soFar);
/// How many blocks bring the site to the height that the form asks for, if it asks for one.
std::optional<int> countForHeight(const Clause& clause, const Site& site, const PartialBuild& soFar);
/// The color of the block with that index, where the form gives blocks different colors.
std::optional<Color> colorInForm(const Clause& clause, const Site& site, std::size_t index,
                                 const Board& board);

} // namespace tacit::grid
