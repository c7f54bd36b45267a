#pragma once

#include "report/report_parts.h"

namespace tacit {

/// The part of a report that is one game's own. A `GameType` has one by also deriving from this. Without it,
/// its games are still counted, and get flout rates, forks and studies.
class GameMeasures {
public:
    virtual ~GameMeasures() = default;

    /// Puts into `facts.own` what the results need of one game. It is called on any thread, and not for a
    /// probe.
    virtual void addFacts(GameFacts& facts, const Transcript& transcript, const GameLabels& labels) const = 0;
    /// The games may be unfinished, and there may be none. The JSON report has it under the game's name.
    virtual ReportPart results(const GameSet& begun) const = 0;
    /// Results that rest on labels, and so follow the flout rates. Each is under its key in the JSON report.
    virtual std::map<std::string, ReportPart> resultsByLabel(const GameSet& /*begun*/) const { return {}; }
};

/// Returns null if the game has no measures of its own.
inline const GameMeasures* measuresOf(const GameType& game)
{
    return dynamic_cast<const GameMeasures*>(&game);
}

} // namespace tacit
