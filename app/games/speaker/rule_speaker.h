#pragma once

#include "games/speaker/observation.h"
#include "language/grammar/lexicon.h"

namespace tacit {

/// Gives the scripted instruction, answers truthfully what was asked and no more, and picks the goal from a
/// list.
Action speakByRules(const speaker::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
