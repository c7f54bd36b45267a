#pragma once

#include "games/director/observation.h"
#include "language/lexicon.h"

namespace tacit {

/// The Director game's rule builder: it carries out the most urgent clear request of this turn, or asks.
Action buildByRules(const director::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
