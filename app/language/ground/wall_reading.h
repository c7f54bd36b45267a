#pragma once

#include "language/ground/wall_places.h"

namespace tacit::wall {

/// The result of matching a Director's clauses to the board.
struct Grounded {
    /// A request's options are the moves that can be made. If none can, the impossible ones are listed
    /// instead.
    std::vector<WallStatement> statements;
    /// The requests that are made three times or more.
    std::vector<TextSpan> repetitions;
    /// The clauses that name a piece or a place, and gave no statement.
    std::vector<TextSpan> unused;
};

/// Matches a Director's clauses to the board. Each request is read on the board that the earlier requests
/// would leave.
Grounded ground(std::span<const Clause> clauses, Scope scope);

/// Fills `statement` with the pieces that a request could put down, and with what its words leave in doubt.
void proposePlacement(const Clause& clause, const Scope& scope, WallStatement& statement);
/// Fills `statement` with the pieces that a description could be of, wherever they could lie.
void proposeDescribed(const Clause& clause, const Scope& scope, WallStatement& statement);
/// Fills `statement` with the pieces on the board that the words could mean.
void findStanding(const Clause& clause, const Scope& scope, WallStatement& statement);

} // namespace tacit::wall
