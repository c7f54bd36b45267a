#pragma once

#include "language/grammar/wall_clauses.h"

/// Finds the pieces and the cells that a clause's phrases stand for.
namespace tacit::wall {

/// What a Director's clause is understood against: the board part-way through the utterance, the Director's
/// viewpoint, and the pieces that words may refer back to.
struct Scope {
    Viewpoint view;
    Board board;
    /// `focus` is the piece that "it" stands for, and `lastPlaced` is the piece that the Builder placed last.
    std::optional<Piece> focus;
    std::optional<Piece> lastPlaced;
    /// The pieces that were asked for or described, and are not on the board.
    std::vector<Piece> planned;
};

/// The cells of the wall that lie in the spot.
std::vector<Cell> cellsIn(const Spot& spot, Viewpoint view);
/// Whether some of the piece lies in the spot.
bool touches(const Piece& piece, const Spot& spot, Viewpoint view);

/// The pieces on the board that fit the words, lowest first.
std::vector<Piece> piecesMatching(const Thing& thing, const Spot& spot, const Scope& scope);

/// A tie (a place named from other pieces) together with the pieces that its anchors could be. `moor` makes
/// one.
struct Mooring {
    Tie tie;
    std::vector<Piece> anchors;
    std::vector<Piece> secondAnchors;
    /// What the tie's trailing words say of the new piece, where they do not fit any anchor.
    Spot target;
    /// True if the anchors are a guess, for example because they are only planned or were not named.
    bool isGuess = false;

    /// Whether a piece in these cells would lie as the tie says.
    bool admits(const Piece& piece, Viewpoint view) const;
};
Mooring moor(const Tie& tie, const Scope& scope);

/// Returns every way for a piece of that size to lie in the spot. The returned pieces' color means nothing.
std::vector<Piece> shapesIn(const Spot& spot, std::optional<PieceSize> size, Viewpoint view);

} // namespace tacit::wall
