#pragma once

#include "report/comparisons.h"

namespace tacit {

// These types compare the levels of a factor on any measure. Each participant or game is first reduced to its
// mean, so each counts once however much they said, and the tests are those that R's `t.test` gives on these
// means.

/// Says how one measure is named and drawn.
struct Measure {
    /// The chart's title, and that of its axis of values.
    std::string title;
    std::string axisTitle;
    /// The measure at the start of a sentence, such as "The number of words per utterance".
    std::string subject;
    Scale scale = Scale::Number;
    /// The values that it can take. If both ends are finite, the axis shows them.
    Range range;
    std::string note;

    Chart emptyChart(const std::string& unit) const;
};

/// What one game, or one answer, adds to its unit's mean.
struct Measured {
    /// Only the game and the unit are used.
    Observed place;
    /// Units of two levels that have the same key are a pair.
    std::string_view pairing;
    UnitSum values;
    /// A lost game has no values. The values of one that is in doubt count, but might have been different.
    bool isLost = false;
    bool isInDoubt = false;
};

struct Level {
    std::string name;
    std::vector<Measured> values;
    Losses losses;
};

using LevelPairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// The values of one measure at each level of a factor.
struct MeasuredFactor {
    std::string name;
    std::vector<Level> levels;
    /// The levels to test against each other.
    LevelPairs pairs;
};

/// A factor, with the games that were begun at each of its levels.
struct GameFactor {
    std::string name;
    std::vector<std::pair<std::string, GameSet>> levels;
    LevelPairs pairs;

    /// `valuesOf` is called for the games that count.
    MeasuredFactor measuredBy(const std::function<UnitSum(const GameFacts&)>& valuesOf) const;
};

/// Pairs each of so many levels with every other, or with the first only if there are more than eight.
LevelPairs allPairsOf(std::size_t levels);

/// Returns the mean over units of each unit's mean, with one case for each unit.
Figure figureOfUnits(const std::vector<Measured>& values, const Measure& measure, const std::string& unit);

/// How much a measure varied between participants, from which the next study can be planned.
struct Spread {
    Measure measure;
    std::string factor;
    int levels = 2;
    bool isWithin = false;
    double deviation = 0;
    int participants = 0;
    /// What was counted: "participant" or "group".
    std::string unit;
};

/// One measure by the levels of one factor.
struct LevelComparison {
    Chart chart;
    TextTable tests;
    /// It holds `levels` and `tests`.
    Json json;
    std::optional<Spread> spread;

    /// `unit` is "participant", "group" or "game".
    LevelComparison(const Measure& measure, const MeasuredFactor& factor, const std::string& unit);

    /// Returns the one value that every unit has, if there is no other.
    std::optional<double> constant() const;
    /// Adds the chart, and the table if there are more tests than its finding quotes. A measure that has no
    /// values adds nothing.
    void addTo(std::vector<ReportBlock>& blocks) const;
};

/// Returns the first level less the second.
Estimate differenceOfLevels(const Level& first, const Level& second);

} // namespace tacit
