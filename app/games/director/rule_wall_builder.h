#pragma once

#include "games/director/observation.h"
#include "language/grammar/lexicon.h"
#include "players/rule_policy.h"

namespace tacit {

/// The Director game's rule builder: it carries out the most urgent clear request of this turn, or else goes
/// on with the walls that were described to it, or asks. One that never asks obeys the first request, however
/// vague or impossible.
Action buildByRules(const director::Observation& observation, AskPolicy policy, const Lexicon& lexicon);

} // namespace tacit
