#pragma once

#include "language/grammar/segments.h"

namespace tacit {

/// Joins each sentence's segments into clauses, with corrections applied.
void addClauses(const std::vector<Sentence>& sentences, Meaning& meaning);
/// Overwrites the clause's color, size, count and place with any that the correction gives.
void correct(Clause& said, const Segment& correction);

} // namespace tacit
