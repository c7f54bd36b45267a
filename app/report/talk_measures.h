#pragma once

#include "report/level_comparison.h"

namespace tacit {

/// Takes the turn and the value of one case.
using TakeValue = std::function<void(int turn, double value)>;
using Seats = std::set<Seat>;

/// Says how one measure of talk is named, and finds its cases.
struct TalkMeasure {
    /// Its name in the JSON report.
    std::string key;
    Measure measure;
    /// Gives each case that these seats have in the game.
    std::function<void(const GameFacts&, const Seats&, const TakeValue&)> visit;
    /// A sentence that must go with every finding.
    std::string caveat;
};

/// Returns the measures that need no labels. `turn` is the game's word for a turn.
std::vector<TalkMeasure> plainTalkMeasures(const std::string& turn);

/// Returns the share of utterances that flout a maxim. Its cases are those that the source is sure of.
TalkMeasure floutMeasure(Maxim maxim, const LabelSource& source, const std::string& sourceName);

} // namespace tacit
