#include "analysis/figure.h"

#include <cmath>

namespace tacit {
namespace {

using Computed = tl::expected<double, std::string>;

/// The statistic gets each list's sum and then its count.
Figure figureFrom(const std::vector<const Cases*>& lists, const Statistic& statistic)
{
    Figure figure;
    std::map<int, Tally> units;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        for (const Observed& own : *lists[list]) {
            Tally& tally = units[own.unit];
            tally[2 * list] += own.value;
            tally[2 * list + 1] += 1;
            figure.cases.push_back(own);
        }
    }
    std::vector<Tally> tallies;
    tallies.reserve(units.size());
    for (auto& [unit, tally] : units) {
        tallies.push_back(std::move(tally));
    }
    figure.estimate =
        bootstrap(tallies, 2 * lists.size(), static_cast<int>(figure.cases.size()), {statistic}).front();
    return figure;
}

} // namespace

Figure meanOf(const Cases& cases, const std::string& whyNone)
{
    return figureFrom({&cases}, [&](const std::vector<double>& totals) {
        return totals[1] > 0 ? Computed(totals[0] / totals[1]) : tl::make_unexpected(whyNone);
    });
}

Figure differenceOf(const Cases& first, const Cases& second, const std::string& whyNone, double scale)
{
    Figure figure = figureFrom({&first, &second}, [&](const std::vector<double>& totals) {
        return totals[1] > 0 && totals[3] > 0
                   ? Computed(scale * (totals[0] / totals[1] - totals[2] / totals[3]))
                   : tl::make_unexpected(whyNone);
    });
    // Resampling cannot show how a side varies that comes from one game.
    const auto isOneUnit = [](const Cases& side) {
        return std::ranges::count(side, side.front().unit, &Observed::unit) == std::ssize(side);
    };
    if (figure.estimate.low && (isOneUnit(first) || isOneUnit(second))) {
        figure.estimate = {figure.estimate.value,
                           {},
                           {},
                           figure.estimate.n,
                           "an interval needs two games or more on each side"};
    }
    return figure;
}

Figure calibrationErrorOf(const std::map<double, Cases>& stated, const std::string& whyNone)
{
    std::vector<const Cases*> lists;
    std::ranges::transform(stated, std::back_inserter(lists),
                           [](const auto& entry) { return &entry.second; });
    return figureFrom(lists, [&](const std::vector<double>& totals) {
        double distance = 0;
        double count = 0;
        std::size_t place = 0;
        for (const auto& [chance, cases] : stated) {
            distance += std::abs(totals[place] - chance * totals[place + 1]);
            count += totals[place + 1];
            place += 2;
        }
        return count > 0 ? Computed(distance / count) : tl::make_unexpected(whyNone);
    });
}

std::string numberText(double value, Scale scale)
{
    const int digits = scale == Scale::Number ? 2 : (scale == Scale::Points ? 1 : 0);
    const double step = std::pow(10.0, digits);
    // Adding zero turns a negative zero into a plain one.
    const double shown = std::round(value * (scale == Scale::Share ? 100 : 1) * step) / step + 0.0;
    return fmt::format("{:.{}f}{}", shown, digits, scale == Scale::Share ? "%" : "");
}

std::string figureText(const Figure& figure, Scale scale)
{
    const Estimate& estimate = figure.estimate;
    const std::string range =
        estimate.low ? numberText(*estimate.low, scale) + " to " + numberText(*estimate.high, scale) : "";
    if (!estimate.value) {
        return range.empty() ? "undefined" : range;
    }
    return numberText(*estimate.value, scale) + (range.empty() ? "" : " (" + range + ")");
}

std::string fullText(const Figure& figure, Scale scale)
{
    const Estimate& estimate = figure.estimate;
    return estimate.value ? fmt::format("{}, n {}", figureText(figure, scale), estimate.n)
                          : "undefined: " + estimate.whyUndefined;
}

} // namespace tacit
