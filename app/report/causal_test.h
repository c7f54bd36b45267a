#pragma once

#include "report/report_parts.h"

namespace tacit {

// The causal test plays one position twice, once with clean words and once with a flout. Each of the two
// games is a causal trial.

/// Returns the levels that mark a game as the flouting or the clean half of a pair of causal trials.
Factors causalTrialLevels(Flout flout, bool flouts);
bool isCausalTrial(const GameFacts& game);

/// Reports what a flout does to the Builder's next action, compared with clean words in the same position.
ReportPart causalResults(const GameSet& trials);

} // namespace tacit
