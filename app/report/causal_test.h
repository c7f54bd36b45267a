#pragma once

#include "report/report_parts.h"

namespace tacit {

/// The levels that mark a game as one half of a pair.
Factors causalTrialLevels(Flout flout, bool flouts);
bool isCausalTrial(const GameFacts& game);

/// What a flout does to the Builder's next action, against clean words in the same position.
ReportPart causalResults(const GameSet& trials);

} // namespace tacit
