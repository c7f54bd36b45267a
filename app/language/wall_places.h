#pragma once

#include "language/meaning.h"
#include "world/wall.h"

#include <set>

/// Finds what regions, descriptions and relations pick out in a Director's wall.
namespace tacit::wall {

/// What a region says about a wall.
struct Place {
    /// Named together: "left and middle".
    std::set<int> positions;
    std::optional<int> layer;
    /// "The corner", with no side.
    bool eitherEnd = false;
    bool each = false;
    /// The middle of the board, which no wall shows.
    bool hidden = false;

    bool allows(int position) const
    {
        return positions.empty() ? !eitherEnd || position != 1 : positions.contains(position);
    }
    bool allows(int position, int height) const
    {
        return allows(position) && layer.value_or(height) == height;
    }
    bool isOpen() const { return positions.empty() && !layer && !eitherEnd; }
};

/// For a large piece, "middle left" is its two stacks; otherwise it is the left of the middle layer.
Place placeOf(const Region& region, bool large = false);

struct Spot {
    int position = 0;
    int layer = 0;
    auto operator<=>(const Spot&) const = default;
};

struct Scope {
    Viewpoint view;
    Board board;
    /// What "it" stands for.
    std::optional<Piece> lastMentioned;
};

/// The pieces that fit, from the wall if any there do, and otherwise from the rest of the board.
std::vector<Piece> piecesMatching(const Description& description, const Place& place, const Scope& scope);
/// The cells that a relation allows; nothing if its anchor is not there.
std::optional<std::set<Spot>> spotsBeside(const Relation& relation, const Scope& scope);

} // namespace tacit::wall
