#pragma once

#include "games/speaker/observation.h"
#include "language/lexicon.h"

namespace tacit {

/// Gives the scripted instruction, and answers truthfully what was asked and no more.
Action speakByRules(const speaker::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
