#include "stats/figure.h"

#include <cmath>
#include <numeric>

namespace tacit {
namespace {

UnitSums sumsOf(const Cases& cases)
{
    UnitSums sums;
    for (const Observed& own : cases) {
        UnitSum& unit = sums[own.unit];
        unit = {unit.sum + own.value, unit.count + 1};
    }
    return sums;
}

Cases bothOf(Cases first, const Cases& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

std::vector<double> valuesIn(const Cases& cases)
{
    std::vector<double> values;
    std::ranges::transform(cases, std::back_inserter(values), &Observed::value);
    return values;
}

Figure meanOf(const Cases& cases, const std::string& whyNone, Range range)
{
    return {meanEstimate(sumsOf(cases), whyNone, range), cases};
}

Figure shareOf(const Cases& cases, const std::string& whyNone)
{
    return {shareEstimate(sumsOf(cases), whyNone), cases};
}

Figure differenceOfMeans(const Cases& first, const Cases& second, const std::string& whyNone)
{
    return {meanDifference(sumsOf(first), sumsOf(second), whyNone), bothOf(first, second)};
}

Figure differenceOfShares(const Cases& first, const Cases& second, const std::string& whyNone)
{
    return {shareDifference(sumsOf(first), sumsOf(second), whyNone), bothOf(first, second)};
}

Figure calibrationErrorOf(const std::map<double, Cases>& stated, const std::string& whyNone)
{
    // There is one total for each stated chance, which sums how far its cases exceed it. The last total
    // counts all cases.
    Figure figure;
    std::map<int, Tally> units;
    std::size_t place = 0;
    for (const auto& [chance, cases] : stated) {
        for (const Observed& own : cases) {
            units[own.unit][place] += own.value - chance;
            ++units[own.unit][stated.size()];
            figure.cases.push_back(own);
        }
        ++place;
    }
    std::vector<Tally> tallies;
    std::ranges::transform(units, std::back_inserter(tallies), [](const auto& unit) { return unit.second; });
    const auto error = [&](const std::vector<double>& totals) -> tl::expected<double, std::string> {
        if (totals.back() == 0) {
            return tl::make_unexpected(whyNone);
        }
        return std::accumulate(totals.begin(), totals.end() - 1, 0.0,
                               [](double sum, double excess) { return sum + std::abs(excess); }) /
               totals.back();
    };
    figure.estimate = jackknifeEstimate(tallies, stated.size() + 1, static_cast<int>(figure.cases.size()),
                                        error, zeroToOne);
    return figure;
}

std::string numberText(double value, Scale scale)
{
    const int digits = scale == Scale::Number ? 2 : (scale == Scale::Points ? 1 : 0);
    const double step = std::pow(10.0, digits);
    // Adding zero turns a negative zero into a plain one.
    const double shown = std::round(value * (scale == Scale::Share ? 100 : 1) * step) / step + 0.0;
    return fmt::format("{:.{}f}{}", shown, digits, scale == Scale::Share ? "%" : "");
}

std::string pText(double p)
{
    return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

std::string pClause(double p)
{
    return (p < 0.001 ? "p " : "p = ") + pText(p);
}

std::string quotedText(const Estimate& estimate, Scale scale)
{
    return numberText(*estimate.value, scale) +
           (estimate.low ? fmt::format(", 95% CI {} to {}", numberText(*estimate.low, scale),
                                       numberText(*estimate.high, scale))
                         : "");
}

std::string quotedDifference(const Estimate& estimate, Scale scale)
{
    // A small difference gets more decimals, so that its interval is not printed as "0.00 to 0.00".
    const double unit = scale == Scale::Share ? 100 : 1;
    int decimals = scale == Scale::Number ? 2 : 1;
    while (estimate.low && decimals < 5 &&
           (*estimate.high - *estimate.low) * unit * std::pow(10, decimals) < 10) {
        ++decimals;
    }
    const auto text = [&](double value) {
        const double step = std::pow(10, decimals);
        return fmt::format("{:.{}f}", std::round(value * unit * step) / step + 0.0, decimals);
    };
    return text(*estimate.value) + (scale == Scale::Share ? " percentage points" : "") +
           (estimate.low ? fmt::format(", 95% CI {} to {}", text(*estimate.low), text(*estimate.high)) : "");
}

std::string figureText(const Figure& figure, Scale scale)
{
    const Estimate& estimate = figure.estimate;
    const std::string range =
        estimate.low ? numberText(*estimate.low, scale) + " to " + numberText(*estimate.high, scale) : "";
    if (!estimate.value && estimate.sides) {
        return fmt::format("too few, n {} and {}", estimate.sides->first, estimate.sides->second);
    }
    if (!estimate.value) {
        return range.empty() ? "undefined" : range;
    }
    return numberText(*estimate.value, scale) + (range.empty() ? "" : " (" + range + ")");
}

std::string fullText(const Figure& figure, Scale scale)
{
    const Estimate& estimate = figure.estimate;
    if (!estimate.value) {
        return estimate.whyUndefined.empty() ? figureText(figure, scale)
                                             : "undefined: " + estimate.whyUndefined;
    }
    return estimate.sides ? fmt::format("{}, n {} and {}", figureText(figure, scale), estimate.sides->first,
                                        estimate.sides->second)
                          : fmt::format("{}, n {}", figureText(figure, scale), estimate.n);
}

} // namespace tacit
