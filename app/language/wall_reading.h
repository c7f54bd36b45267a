#pragma once

#include "language/meaning.h"
#include "world/move.h"
#include "world/wall.h"

namespace tacit {

/// A request for one piece, or a claim about one, in the Director game.
struct WallStatement {
    Intent intent = Intent::Place;
    /// Whose wall it is about.
    Viewpoint viewpoint;
    /// Every piece that the words could mean, possible or not. Those that can be moved come first.
    std::vector<Piece> options;
    std::vector<Doubt> doubts;
    /// The board that the utterance's earlier requests would leave.
    Board before;
    TextSpan words;

    bool isRequest() const { return intent == Intent::Place || intent == Intent::Remove; }
    Move moveFor(const Piece& piece) const
    {
        return intent == Intent::Remove ? removing(piece) : placing(piece);
    }
};

/// Holds a Director's words against the board, each request on the board that the earlier ones would leave.
std::vector<WallStatement> readOnWall(const Meaning& meaning, Viewpoint speaker, const Board& board);

} // namespace tacit
