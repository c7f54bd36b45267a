#pragma once

#include "games/director/observation.h"
#include "language/grammar/lexicon.h"
#include "players/rule_policy.h"

namespace tacit {

/// Chooses the action of the Director game's rule builder. It carries out the most urgent clear request of
/// this turn, or else goes on with the walls that were described to it, or asks. A builder that never asks
/// obeys the first request, however vague or impossible.
Action buildByRules(const director::Observation& observation, const RulePolicy& rules,
                    const Lexicon& lexicon);

} // namespace tacit
