#pragma once

#include "language/ground/wall_places.h"

namespace tacit::wall {

struct Grounded {
    /// A request's options are those that can be carried out, or if none can, those that cannot.
    std::vector<WallStatement> statements;
    /// The requests that are made three times or more.
    std::vector<TextSpan> repetitions;
    /// The clauses that name a piece or a place, and gave no statement.
    std::vector<TextSpan> unused;
};

/// Holds a Director's clauses against the board, each request on the board that the earlier ones would leave.
Grounded ground(std::span<const Clause> clauses, Scope scope);

/// The pieces that a request could put down, with what its words leave in doubt.
void proposePlacement(const Clause& clause, const Scope& scope, WallStatement& statement);
/// The pieces that a description could be of, wherever they could lie.
void proposeDescribed(const Clause& clause, const Scope& scope, WallStatement& statement);
/// The pieces on the board that the words could mean.
void findStanding(const Clause& clause, const Scope& scope, WallStatement& statement);

} // namespace tacit::wall
