#pragma once

#include "report/report_parts.h"

namespace tacit {

/// Computes the part of a report that is specific to one type of game. A `GameType` offers it by also
/// deriving from this class. Without it, the type's games are still counted, and appear under flout rates,
/// forks and studies.
class GameMeasures {
public:
    virtual ~GameMeasures() = default;

    /// Puts into `facts.own` what the results need of one game. It is called on any thread, and not for a
    /// probe.
    virtual void addFacts(GameFacts& facts, const Transcript& transcript, const GameLabels& labels) const = 0;
    /// Reports on the games, which may be unfinished, and of which there may be none. The JSON report has the
    /// part under the game type's name.
    virtual ReportPart results(const GameSet& begun) const = 0;
    /// Returns the results that rest on labels, which the report puts after the flout rates. Each is under
    /// its key in the JSON report.
    virtual std::map<std::string, ReportPart> resultsByLabel(const GameSet& /*begun*/) const { return {}; }
};

/// Returns null if the game has no measures of its own.
inline const GameMeasures* measuresOf(const GameType& game)
{
    return dynamic_cast<const GameMeasures*>(&game);
}

} // namespace tacit
