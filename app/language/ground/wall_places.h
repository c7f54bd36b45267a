#pragma once

#include "language/grammar/wall_clauses.h"

/// Finds the pieces and the cells that a clause's phrases stand for.
namespace tacit::wall {

/// The board part-way through an utterance, as one Director looks at it.
struct Scope {
    Viewpoint view;
    Board board;
    /// What "it" stands for, and what the Builder placed last.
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

/// A tie with its anchors found.
struct Mooring {
    Tie tie;
    std::vector<Piece> anchors;
    std::vector<Piece> secondAnchors;
    /// What the tie's trailing words say of the new piece, where they do not fit any anchor.
    Spot target;
    /// The anchor is not on the speaker's wall, or was not named.
    bool isGuess = false;

    /// Whether a piece in these cells would lie as the tie says.
    bool admits(const Piece& piece, Viewpoint view) const;
};
Mooring moor(const Tie& tie, const Scope& scope);

/// Every place on the wall where a piece of that size would lie in the spot. The pieces' color means nothing.
std::vector<Piece> shapesIn(const Spot& spot, std::optional<PieceSize> size, Viewpoint view);

} // namespace tacit::wall
