#pragma once

#include "language/ground/grid_referents.h"

/// Finds the cells that a clause's place stands for on a grid of single blocks.
namespace tacit::grid {

/// A cell where building starts. `onward` is the step that leads on from there, if the place gives a
/// direction.
struct Foothold {
    Cell cell;
    std::optional<Cell> onward;
};

/// One way to understand a clause's place: the cells where building starts, and how the blocks are shared
/// among them.
struct Site {
    enum class Use : std::uint8_t {
        /// Each foothold gets all that is asked for.
        Each,
        /// The footholds are a line or a hole, which takes one block for each.
        Fill,
        /// Blocks go on in a line from each foothold.
        Continue,
    };

    std::vector<Foothold> footholds;
    Use use = Use::Each;
    /// The blocks that the place was named from.
    Group anchor;
};

/// Every way to understand the clause's place; none if it refers to something that is not there.
std::vector<Site> sitesOf(const Clause& clause, const PartialBuild& soFar);

} // namespace tacit::grid
