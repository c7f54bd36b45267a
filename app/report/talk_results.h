#pragma once

#include "report/level_comparison.h"

namespace tacit {

/// Games of one type that can be compared, with the factors to compare them by.
struct ComparedGames {
    /// What tells these games from others in a heading, such as a block's name. It may be empty.
    std::string name;
    GameSet games;
    /// The last factor has a level for each cell of the design.
    std::vector<GameFactor> factors;
    /// "participant" or "game".
    std::string unit;
};

/// Reports the measures of talk by condition and over the turns, for each kind of player and side apart. The
/// JSON is a list with an entry for each of those. `spreads` gets how much the participants' own talk varied.
ReportPart talkResults(const ComparedGames& compared, std::vector<Spread>& spreads);

/// Reports the talk of the games that had no participant, by their groups.
ReportPart talkResultsByGroup(const GameSet& begun);

} // namespace tacit
