#include "charts/axis.h"

#include "base/setting.h"

#include <cmath>

namespace tacit {

namespace {

constexpr double axisRounding = 1e-9;

} // namespace

double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * power >= rough * (1 - axisRounding)) {
            return multiple * power;
        }
    }
    return 10 * power;
}

double numberOf(const Datum& datum)
{
    return parseNumber<double>(datum.category).value_or(0);
}

Axis Axis::ofValues(const Chart& chart)
{
    const bool isShare = chart.scale == Scale::Share;
    const Range fixed = chart.axis.value_or(isShare ? zeroToOne : Range{0, 0});
    Range range = fixed;
    const auto takeIn = [&](std::optional<double> value) {
        range = {std::min(range.low, value.value_or(range.low)),
                 std::max(range.high, value.value_or(range.high))};
    };
    for (const Datum& datum : chart.data) {
        const Estimate& estimate = datum.figure.estimate;
        std::ranges::for_each(std::array{estimate.value, estimate.low, estimate.high}, takeIn);
        if (chart.form == Chart::Form::Estimates) {
            std::ranges::for_each(datum.unitMeans(), [&](const auto& unit) { takeIn(unit.second); });
        }
    }
    range.high += range.high - range.low < axisRounding ? 1 : 0;
    // A rating scale has a tick at each of its points.
    const bool isRating = range.low == 1 && range.high <= 11 && !isShare;
    const double step = isRating ? 1 : roundStep((range.high - range.low) / 6);
    if (range.low < fixed.low - axisRounding) {
        range.low = std::floor(range.low / step + axisRounding) * step;
    }
    if (range.high > fixed.high + axisRounding) {
        range.high = std::ceil(range.high / step - axisRounding) * step;
    }
    return {range, step, isShare};
}

Axis Axis::ofCategories(const Chart& chart)
{
    const auto [lowest, highest] = std::ranges::minmax_element(chart.data, {}, numberOf);
    const double first = numberOf(*lowest);
    const double last = numberOf(*highest);
    const bool isWhole = std::ranges::all_of(
        chart.data, [](const Datum& datum) { return parseNumber<int>(datum.category).has_value(); });
    const double span = last > first ? last - first : 1;
    return {{first - span / 20, first + span * 21 / 20},
            std::max(isWhole ? 1.0 : 0.0, roundStep(span / 7)),
            false};
}

std::vector<Axis::Tick> Axis::ticks() const
{
    std::vector<Tick> all;
    for (auto tick = std::llround(std::ceil(m_range.low / m_step - axisRounding));
         static_cast<double>(tick) <= m_range.high / m_step + axisRounding; ++tick) {
        const double value = static_cast<double>(tick) * m_step;
        all.push_back({share(value),
                       m_isInPercent ? fmt::format("{:g}%", 100 * value) : fmt::format("{:.10g}", value),
                       tick == 0});
    }
    return all;
}

} // namespace tacit
