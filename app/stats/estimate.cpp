#include "stats/estimate.h"

#include <boost/math/distributions/students_t.hpp>

#include <cmath>
#include <numeric>

namespace tacit {
namespace {

constexpr double normalQuantile = 1.959963984540054;
/// A spread below this is rounding error, and counts as zero.
constexpr double noSpread = 1e-9;

const std::string needsTwoUnits = "an interval needs two games or more";
const std::string needsTwoOnEachSide = needsTwoUnits + " on each side";

double studentQuantile(double degrees)
{
    return boost::math::quantile(boost::math::students_t(degrees), 0.975);
}

/// Returns each unit's contribution to the standard error, given the figure computed without that unit. The
/// squares of the contributions sum to the variance.
std::vector<double> jackknifeParts(std::vector<double> leftOut)
{
    const auto units = static_cast<double>(leftOut.size());
    const double mean = std::reduce(leftOut.begin(), leftOut.end()) / units;
    for (double& value : leftOut) {
        value = (mean - value) * std::sqrt((units - 1) / units);
    }
    return leftOut;
}

/// A mean over all values, and how it varies between units.
struct ClusteredMean {
    UnitSum total;
    double units = 0;
    /// Each unit's contribution to the standard error. It is empty if there are fewer than two units.
    std::map<int, double> parts;

    explicit ClusteredMean(const UnitSums& sums) : units(static_cast<double>(sums.size()))
    {
        for (const auto& [unit, own] : sums) {
            total = {total.sum + own.sum, total.count + own.count};
        }
        if (sums.size() < 2) {
            return;
        }
        std::vector<double> leftOut;
        for (const auto& [unit, own] : sums) {
            leftOut.push_back((total.sum - own.sum) / (total.count - own.count));
        }
        const std::vector<double> each = jackknifeParts(std::move(leftOut));
        for (const auto& [unit, own] : sums) {
            parts.emplace_hint(parts.end(), unit, each[parts.size()]);
        }
    }

    double value() const { return total.sum / total.count; }
    double variance() const { return covarianceWith(*this); }

    double covarianceWith(const ClusteredMean& other) const
    {
        double sum = 0;
        for (const auto& [unit, part] : parts) {
            const auto twin = other.parts.find(unit);
            sum += twin == other.parts.end() ? 0 : part * twin->second;
        }
        return sum;
    }

    Estimate withoutInterval(const std::string& whyNone) const
    {
        if (units == 0) {
            return {.whyUndefined = whyNone};
        }
        return {.value = value(),
                .n = static_cast<int>(total.count),
                .whyUndefined = units < 2 ? needsTwoUnits : ""};
    }
};

void addStudentInterval(Estimate& estimate, double variance, double degrees, Range range)
{
    const double error = std::sqrt(std::max(0.0, variance));
    if (error < noSpread) {
        estimate.whyUndefined = "every game gave the same value, which says nothing of how much it varies";
        return;
    }
    const double reach = error * studentQuantile(degrees);
    estimate.low = std::max(std::min(range.low, *estimate.value), *estimate.value - reach);
    estimate.high = std::min(range.high, *estimate.value + reach);
    estimate.isCut = *estimate.value - reach < range.low || *estimate.value + reach > range.high;
}

/// Returns the effective sample size of a share, after Korn and Graubard. It lies between the number of
/// units, with unequal ones counting for less, and the number of cases.
double effectiveSize(const UnitSums& sums, const ClusteredMean& mean)
{
    double squares = 0;
    for (const auto& [unit, own] : sums) {
        squares += own.count * own.count;
    }
    const double fewest = mean.total.count * mean.total.count / squares;
    const double spread = mean.value() * (1 - mean.value());
    const double variance = mean.variance() * std::pow(studentQuantile(mean.units - 1) / normalQuantile, 2);
    return spread < noSpread
               ? fewest
               : std::min(std::max(spread / (variance + noSpread * noSpread), fewest), mean.total.count);
}

Estimate differenceWithoutInterval(const ClusteredMean& first, const ClusteredMean& second,
                                   const std::string& whyNone)
{
    const std::pair sides(static_cast<int>(first.total.count), static_cast<int>(second.total.count));
    Estimate estimate{.n = sides.first + sides.second, .whyUndefined = whyNone, .sides = sides};
    if (first.units > 0 && second.units > 0) {
        estimate.value = first.value() - second.value();
        estimate.whyUndefined = std::min(first.units, second.units) < 2 ? needsTwoOnEachSide : "";
    }
    return estimate;
}

} // namespace

std::string Estimate::text() const
{
    if (!value) {
        return "undefined";
    }
    return low ? fmt::format("{:.2f} ({:.2f} to {:.2f})", *value, *low, *high)
               : fmt::format("{:.2f}", *value);
}

Json toJson(const Estimate& estimate)
{
    Json json{{"value", orNull(estimate.value)},
              {"low", orNull(estimate.low)},
              {"high", orNull(estimate.high)},
              {"n", estimate.n}};
    if (!estimate.whyUndefined.empty()) {
        json["why_undefined"] = estimate.whyUndefined;
    }
    if (estimate.sides) {
        json.update({{"n_first", estimate.sides->first}, {"n_second", estimate.sides->second}});
    }
    return json;
}

double wilsonLowerLimit(double share, double n)
{
    const double hits = share * n;
    if (hits < noSpread) {
        return 0;
    }
    const double weight = normalQuantile * normalQuantile / n;
    const double wilson =
        (share + weight / 2 - std::sqrt(share * (1 - share) * weight + weight * weight / 4)) / (1 + weight);
    // With few hits Wilson's limit is too high, so it is capped at the exact one-sided limit.
    return std::min(wilson, boost::math::ibeta_inv(hits, n - hits + 1, 0.05));
}

Estimate meanEstimate(const UnitSums& units, const std::string& whyNone, Range range)
{
    const ClusteredMean mean(units);
    Estimate estimate = mean.withoutInterval(whyNone);
    if (units.size() >= 2) {
        addStudentInterval(estimate, mean.variance(), mean.units - 1, range);
    }
    return estimate;
}

Estimate shareEstimate(const UnitSums& units, const std::string& whyNone)
{
    const ClusteredMean mean(units);
    Estimate estimate = mean.withoutInterval(whyNone);
    if (units.size() < 2) {
        return estimate;
    }
    estimate.method = IntervalKind::Wilson;
    const double share = mean.value();
    const double size = effectiveSize(units, mean);
    // Games that look alike do not rule out a rare kind of game in which every turn goes the other way.
    // `unseen` is how common such games could be and still be missed in one sample in twenty.
    const double unseen = mean.total.count > mean.units ? 1 - std::pow(0.05, 1 / mean.units) : 0;
    estimate.low = std::min(wilsonLowerLimit(share, size), share - unseen * share);
    estimate.high = std::max(1 - wilsonLowerLimit(1 - share, size), share + unseen * (1 - share));
    return estimate;
}

Estimate meanDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone)
{
    const ClusteredMean one(first);
    const ClusteredMean other(second);
    Estimate estimate = differenceWithoutInterval(one, other, whyNone);
    if (std::min(first.size(), second.size()) < 2) {
        return estimate;
    }
    const double a = one.variance();
    const double b = other.variance();
    const bool shareUnits =
        std::ranges::any_of(first, [&](const auto& entry) { return second.contains(entry.first); });
    const double degrees = shareUnits || a + b == 0
                               ? std::min(one.units, other.units) - 1
                               : (a + b) * (a + b) / (a * a / (one.units - 1) + b * b / (other.units - 1));
    estimate.method = shareUnits ? IntervalKind::PairedStudent : IntervalKind::Welch;
    addStudentInterval(estimate, a + b - 2 * one.covarianceWith(other), degrees, {});
    return estimate;
}

Estimate shareDifference(const UnitSums& first, const UnitSums& second, const std::string& whyNone)
{
    const ClusteredMean one(first);
    const ClusteredMean other(second);
    Estimate estimate = differenceWithoutInterval(one, other, whyNone);
    if (std::min(first.size(), second.size()) < 2) {
        return estimate;
    }
    // A correlation from a few games is noisy, so it is shrunk before it may narrow the interval.
    const double errors = std::sqrt(one.variance() * other.variance());
    const double measured = errors < noSpread ? 0 : one.covarianceWith(other) / errors;
    const double correlation = std::min(measured, std::max(0.0, measured - 2 / std::sqrt(one.units)));
    const auto reach = [correlation](double a, double b) {
        return std::sqrt(a * a + b * b - 2 * correlation * a * b);
    };
    const Estimate a = shareEstimate(first, whyNone);
    const Estimate b = shareEstimate(second, whyNone);
    estimate.method = IntervalKind::Newcombe;
    estimate.low = std::max(-1.0, *estimate.value - reach(*a.value - *a.low, *b.high - *b.value));
    estimate.high = std::min(1.0, *estimate.value + reach(*a.high - *a.value, *b.value - *b.low));
    return estimate;
}

Estimate jackknifeEstimate(const std::vector<Tally>& units, std::size_t size, int n,
                           const Statistic& statistic, Range range)
{
    std::vector<double> totals(size);
    for (const Tally& unit : units) {
        std::ranges::for_each(unit, [&](const auto& entry) { totals[entry.first] += entry.second; });
    }
    const auto whole = statistic(totals);
    if (!whole) {
        return {.n = n, .whyUndefined = whole.error()};
    }
    if (units.size() < 2) {
        return {.value = *whole, .n = n, .whyUndefined = needsTwoUnits};
    }
    std::vector<double> leftOut;
    for (const Tally& unit : units) {
        std::vector<double> rest = totals;
        std::ranges::for_each(unit, [&](const auto& entry) { rest[entry.first] -= entry.second; });
        const auto value = statistic(rest);
        if (!value) {
            return {.value = *whole,
                    .n = n,
                    .whyUndefined =
                        "an interval needs more than one game in which the figure can be worked out"};
        }
        leftOut.push_back(*value);
    }
    const std::vector<double> parts = jackknifeParts(std::move(leftOut));
    Estimate estimate{.value = *whole, .n = n, .method = IntervalKind::Jackknife};
    addStudentInterval(estimate, std::inner_product(parts.begin(), parts.end(), parts.begin(), 0.0),
                       static_cast<double>(units.size() - 1), range);
    return estimate;
}

} // namespace tacit
