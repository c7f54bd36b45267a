#pragma once

#include "base/json.h"

#include <functional>
#include <map>

/// Figures with 95% intervals. The turns of a game are not independent, so an interval is always over units:
/// games, pairs of probes or participants.
namespace tacit {

/// A figure with its n and its 95% interval.
struct Estimate {
    std::optional<double> value;
    std::optional<double> low;
    std::optional<double> high;
    int n = 0;
    /// Why the value or the interval is absent.
    std::string whyUndefined;
    /// For a difference: how many of the n are on its first side, and how many on its second.
    std::optional<std::pair<int, int>> sides;

    /// "0.74 (0.61 to 0.85)", or "undefined".
    std::string text() const;
};

Json toJson(const Estimate& estimate);

/// The values that a measure can take. No interval reaches outside them.
struct Range {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

inline constexpr Range zeroToOne{0, 1};

/// The sum of one unit's values, and how many they are.
struct UnitSum {
    double sum = 0;
    double count = 0;
};

/// By unit. None may have a count of zero.
using UnitSums = std::map<int, UnitSum>;

/// The lower end of a 95% interval for a share of n independent cases.
double wilsonLowerLimit(double share, double n);

/// With Student's t interval. `whyNone` is the reason that is given if there are no values.
Estimate meanEstimate(const UnitSums& units, const std::string& whyNone, Range range = {});
/// Of values from 0 to 1, with Wilson's interval, which keeps its width when every case came out alike.
Estimate shareEstimate(const UnitSums& units, const std::string& whyNone);
/// The first mean less the second. The interval is Welch's, or the paired t if the units are the same.
Estimate meanDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone);
/// The first share less the second, with Newcombe's interval.
Estimate shareDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone);

/// Counts that add up over units, by their place in the totals.
using Tally = std::map<std::size_t, double>;
/// A figure from the totals, or why there is none.
using Statistic = std::function<tl::expected<double, std::string>(const std::vector<double>& totals)>;

/// Any statistic of `size` totals, with a t interval from how it moves when each unit is left out in turn.
Estimate jackknifeEstimate(const std::vector<Tally>& units, std::size_t size, int n,
                           const Statistic& statistic, Range range);

} // namespace tacit
