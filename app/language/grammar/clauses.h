#pragma once

#include "language/grammar/segments.h"

namespace tacit {

/// Joins each sentence's segments into clauses, with corrections applied.
void addClauses(const std::vector<Sentence>& sentences, Meaning& meaning);
/// Changes what was said to what the correction says.
void correct(Clause& said, const Segment& correction);

} // namespace tacit
