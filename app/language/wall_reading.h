#pragma once

#include "language/meaning.h"
#include "language/statements.h"

namespace tacit {

struct WallReading {
    /// A request's options are those that can be carried out, or if none can, those that cannot.
    std::vector<WallStatement> statements;
    /// The requests that are made three times or more.
    std::vector<TextSpan> repetitions;
};

/// Holds a Director's words against the board, each request on the board that the earlier ones would leave.
WallReading readOnWall(const Meaning& meaning, Viewpoint speaker, const Board& board);

} // namespace tacit
