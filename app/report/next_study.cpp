#include "report/next_study.h"

#include "base/text.h"
#include "charts/axis.h"

#include <cmath>

namespace tacit {

namespace {

Chart planningChart(const Spread& spread, Json& json)
{
    const bool isShare = spread.measure.scale == Scale::Share;
    const double unit = isShare ? 100 : 1;
    const int groups = spread.isWithin ? 1 : spread.levels;
    const auto needed = [&](double difference, double power) {
        return groups * participantsNeeded(difference / spread.deviation, power, spread.isWithin);
    };
    const auto text = [&](double difference) { return fmt::format("{:.6g}", difference * unit); };
    Chart chart{
        .title = fmt::format("{} (by {})", spread.measure.title, spread.factor),
        .scale = Scale::Count,
        .note = fmt::format(
            "For a two-sided {} at the 5% level, with the standard deviation of {:.3g} that {} showed{}.",
            spread.isWithin ? "paired t test" : "t test between two levels", spread.deviation * unit,
            counted(spread.participants, spread.unit), spread.isWithin ? " in their own differences" : ""),
        .form = Chart::Form::Lines,
        .across =
            "Difference worth finding: " + spread.measure.axisTitle + (isShare ? " (percentage points)" : ""),
        .measure = capitalised(spread.unit) + "s in all"};
    json = {{"measure", spread.measure.title}, {"factor", spread.factor}, {"within", spread.isWithin},
            {"levels", spread.levels},         {"unit", spread.unit},     {"sd", spread.deviation}};
    // The curve runs over round differences, from about a third of a standard deviation to one and a half.
    const double step = roundStep(spread.deviation / 8);
    const auto first = static_cast<int>(std::ceil(0.3 * spread.deviation / step));
    for (int multiple = first; multiple * step <= 1.6 * spread.deviation; ++multiple) {
        Json& own = json["curve"].emplace_back(Json{{"difference", multiple * step}});
        for (const int power : {80, 90}) {
            const int participants = needed(multiple * step, power / 100.0);
            own[fmt::format("participants_{}", power)] = participants;
            chart.data.push_back({text(multiple * step), fmt::format("{}% power", power), {{participants}}});
        }
    }
    const double medium = std::max(1.0 * first, std::round(0.5 * spread.deviation / step)) * step;
    chart.finding = fmt::format(
        "To find a difference of {}{} in “{}”, the next study needs {} {}s for 80% power, and {} "
        "for 90%{}.",
        text(medium), isShare ? " percentage points" : "", spread.measure.axisTitle, needed(medium, 0.8),
        spread.unit, needed(medium, 0.9),
        spread.isWithin ? "" : fmt::format(", shared equally among the {} levels", spread.levels));
    return chart;
}

} // namespace

std::vector<ReportBlock> nextStudyBlocks(const std::vector<Spread>& spreads, Json& json)
{
    json = Json::array();
    std::vector<ReportBlock> blocks;
    blocks.reserve(spreads.size() + 1);
    for (const Spread& spread : spreads) {
        blocks.emplace_back(planningChart(spread, json.emplace_back()));
    }
    if (!blocks.empty()) {
        blocks.emplace(blocks.begin(),
                       "Choose your main measure, and read off the smallest difference that would matter to "
                       "you. A pilot's own difference is too noisy to plan on, "
                       "and its spread is uncertain too. The numbers are of people who complete, so recruit "
                       "more for dropouts and screening.");
    }
    return blocks;
}

} // namespace tacit
