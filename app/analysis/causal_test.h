#pragma once

#include "analysis/report_parts.h"

namespace tacit {

/// The levels that mark a game as one half of a pair.
Factors swapLevels(Flout flout, bool flouts);
bool isSwap(const GameFacts& game);

/// What a flout does to the Builder's next action, against clean words in the same position.
ReportPart causalResults(const GameSet& swaps);

} // namespace tacit
