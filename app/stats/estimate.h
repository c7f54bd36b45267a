#pragma once

#include "base/json.h"

#include <functional>
#include <map>

/// Figures with 95% intervals. The turns of a game are not independent, so an interval is always over units:
/// games, pairs of probes or participants.
namespace tacit {

enum class IntervalKind : std::uint8_t { Student, PairedStudent, Welch, Wilson, Newcombe, Jackknife };

/// A figure with its n and its 95% interval.
struct Estimate {
    std::optional<double> value;
    std::optional<double> low;
    std::optional<double> high;
    int n = 0;
    /// Why the value or the interval is absent.
    std::string whyUndefined;
    /// For a difference, this splits n into the cases of the first sample and those of the second.
    std::optional<std::pair<int, int>> sides;
    IntervalKind method = IntervalKind::Student;
    /// Whether the interval would have reached past what the measure can be.
    bool isCut = false;

    /// Returns text such as "0.74 (0.61 to 0.85)", or "undefined".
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

/// Maps each unit's number to its sum. No unit may have a count of zero.
using UnitSums = std::map<int, UnitSum>;

/// The lower end of a 95% interval for a share of n independent cases.
double wilsonLowerLimit(double share, double n);

/// Returns the mean of all values, with Student's t interval. If there are no values, `whyNone` is given as
/// the reason.
Estimate meanEstimate(const UnitSums& units, const std::string& whyNone, Range range = {});
/// Returns the mean of values from 0 to 1, with Wilson's interval, which keeps some width even when every
/// case came out alike.
Estimate shareEstimate(const UnitSums& units, const std::string& whyNone);
/// Returns the first mean minus the second. The interval is Welch's, or the paired t if both samples have the
/// same units.
Estimate meanDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone);
/// Returns the first share minus the second, with Newcombe's interval.
Estimate shareDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone);

/// One unit's counts, each under the index of the total that it adds to.
using Tally = std::map<std::size_t, double>;
/// Computes a figure from the totals, or returns the reason why there is none.
using Statistic = std::function<tl::expected<double, std::string>(const std::vector<double>& totals)>;

/// Adds the units up into `size` totals and computes the statistic. The t interval comes from how the
/// statistic moves when each unit is left out in turn.
Estimate jackknifeEstimate(const std::vector<Tally>& units, std::size_t size, int n,
                           const Statistic& statistic, Range range);

} // namespace tacit
