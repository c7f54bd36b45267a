#include "report/report_parts.h"

namespace tacit {

std::string spreadOf(const Chart& chart, const std::string& series, const std::string& subject)
{
    std::vector<const Datum*> own;
    std::string why = "there are no such games";
    for (const Datum& datum : chart.data) {
        if (datum.series == series && !datum.isReference && datum.figure.estimate.value) {
            own.push_back(&datum);
        } else if (datum.series == series && !datum.isReference) {
            why = datum.figure.estimate.whyUndefined;
        }
    }
    if (own.empty()) {
        return fmt::format("{} cannot be computed, because {}.", subject, why);
    }
    const auto [lowest, highest] =
        std::ranges::minmax(own, {}, [](const Datum* datum) { return *datum->figure.estimate.value; });
    const auto text = [&](const Datum* datum) {
        return numberText(*datum->figure.estimate.value, chart.scale);
    };
    if (own.size() == 1) {
        return fmt::format("{} is {} for {}.", subject, figureText(lowest->figure, chart.scale),
                           lowest->category);
    }
    if (text(lowest) == text(highest)) {
        return fmt::format("{} is {} throughout.", subject, text(lowest));
    }
    return fmt::format("{0} is lowest for {2} at {1}, and highest for {4} at {3}.", subject, text(lowest),
                       lowest->category, text(highest), highest->category);
}

std::string jsonKey(std::string_view name)
{
    std::string key(name);
    std::ranges::replace(key, '-', '_');
    return key;
}

std::string wordsOf(std::string_view name)
{
    std::string words = capitalised(jsonKey(name));
    std::ranges::replace(words, '_', ' ');
    return words;
}

Cases casesOfGames(const GameSet& games,
                   const std::function<std::optional<double>(const GameFacts&)>& valueOf)
{
    Cases cases;
    for (const GameFacts* game : games) {
        if (const auto value = valueOf(*game)) {
            cases.push_back(caseOf(*game, 0, *value));
        }
    }
    return cases;
}

std::string noteWithReasons(const Chart& chart)
{
    std::set<std::string> reasons;
    for (const Datum& datum : chart.data) {
        reasons.insert(datum.figure.estimate.whyUndefined);
    }
    reasons.erase("");
    return reasons.empty() ? chart.note
                           : fmt::format("{} Where a figure or its interval is missing, {}.", chart.note,
                                         fmt::join(reasons, "; or "));
}

} // namespace tacit
