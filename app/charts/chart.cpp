#include "charts/chart.h"

#include "base/text.h"

#include <fmt/ranges.h>
#include <set>

namespace tacit {

std::map<int, double> Datum::unitMeans() const
{
    std::map<int, double> means;
    if (figure.estimate.sides || figure.estimate.method == IntervalKind::Jackknife) {
        return means;
    }
    std::map<int, int> counts;
    for (const Observed& own : figure.cases) {
        double& mean = means[own.unit];
        mean += (own.value - mean) / ++counts[own.unit];
    }
    return means;
}

std::string Datum::numbers(Scale scale) const
{
    return isReference || figure.estimate.n == 0 ? figureText(figure, scale) : fullText(figure, scale);
}

std::string captionOf(const Chart& chart)
{
    constexpr auto methodNames = nameList("Student's t", "the paired t", "Welch's t", "Wilson's method",
                                          "Newcombe's method", "the jackknife");
    std::set<std::string_view> methods;
    std::set<std::size_t> sizes;
    bool hasReference = false;
    for (const Datum& datum : chart.data) {
        hasReference = hasReference || datum.isReference;
        if (datum.figure.estimate.low && !datum.isReference) {
            methods.insert(methodNames.at(static_cast<std::size_t>(datum.figure.estimate.method)));
        }
        sizes.insert(chart.form == Chart::Form::Estimates ? datum.unitMeans().size() : 0);
    }
    sizes.erase(0);
    std::vector<std::string> sentences;
    if (!methods.empty()) {
        sentences.push_back(
            fmt::format("Marks are estimates, and bars are their 95% confidence intervals over {}s, by {}.",
                        chart.unit, listed(methods)));
    }
    if (std::ranges::any_of(chart.data, [](const Datum& datum) { return datum.figure.estimate.isCut; })) {
        sentences.emplace_back("An interval is cut off at the end of the scale.");
    }
    if (!sizes.empty()) {
        sentences.push_back(fmt::format("Each small point is one {} (n = {}{}{}).", chart.unit,
                                        *sizes.begin(),
                                        sizes.size() > 1 ? fmt::format(" to {}", *sizes.rbegin()) : "",
                                        chart.data.size() > 1 ? " for each estimate" : ""));
    }
    if (!sizes.empty() && *sizes.rbegin() > mostPointsDrawn) {
        sentences.push_back(
            fmt::format("At most {} evenly spread points are drawn for each.", mostPointsDrawn));
    }
    if (hasReference) {
        sentences.emplace_back("Hollow marks are figures to compare with, and were not measured here.");
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string describeDatum(const Chart& chart, const Datum& datum)
{
    const bool isOnlySeries =
        std::ranges::count(chart.data, datum.series, &Datum::series) == std::ssize(chart.data);
    return fmt::format("{}{}{}: {}", chart.form == Chart::Form::Lines ? chart.across + " " : "",
                       datum.category, isOnlySeries ? "" : ", " + datum.series, datum.numbers(chart.scale));
}

} // namespace tacit
