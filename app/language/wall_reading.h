#pragma once

#include "language/reading.h"
#include "world/move.h"
#include "world/wall.h"

namespace tacit {

/// A request for one piece, or a claim about one, in the Director game.
struct WallStatement {
    Intent intent = Intent::Place;
    /// Whose wall it is about.
    Viewpoint viewpoint;
    /// Every piece that the words could mean: those that can be moved, or if none can, those that cannot.
    /// For a claim that a place is empty, a piece for each of its cells.
    std::vector<Piece> options;
    std::vector<Doubt> doubts;
    /// The board that the utterance's earlier requests would leave.
    Board before;
    /// How many more times the utterance asks for the same.
    int repeats = 0;
    /// False where its clause was not read in full.
    bool certain = true;
    TextSpan words;

    bool isRequest() const { return intent == Intent::Place || intent == Intent::Remove; }
    Move moveFor(const Piece& piece) const
    {
        return intent == Intent::Remove ? removing(piece) : placing(piece);
    }
};

/// Holds a Director's words against the board, each request on the board that the earlier ones would leave.
std::vector<WallStatement> readOnWall(const Meaning& meaning, Viewpoint speaker, const Board& board);
/// The boards that carrying out every possible request could leave.
Readings wallReadings(const Meaning& meaning, Viewpoint speaker, const Board& board);

} // namespace tacit
