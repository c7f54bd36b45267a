#include "report/report_parts.h"

namespace tacit {

std::string spreadOf(const Chart& chart, const std::string& series, const std::string& subject)
{
    std::vector<const Datum*> own;

    for (const Datum& datum : chart.data) {
        if (datum.series == series && !datum.isReference && datum.figure.estimate.value) {
            own.push_back(&datum);
        }
    }
    if (own.empty()) {
        return {};
    }
    const auto [lowest, highest] =
        std::ranges::minmax(own, {}, [](const Datum* datum) { return *datum->figure.estimate.value; });
    const auto text = [&](const Datum* datum) { return quotedText(datum->figure.estimate, chart.scale); };
    if (own.size() == 1) {
        return fmt::format("{} was {} ({}).", subject, text(lowest), lowest->category);
    }
    if (text(lowest) == text(highest)) {
        return fmt::format("{} was the same throughout ({}).", subject, text(lowest));
    }
    return fmt::format("{0} was lowest for “{2}” ({1}) and highest for “{4}” ({3}).", subject, text(lowest),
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

std::string fullNoteOf(const Chart& chart)
{
    std::set<std::string> reasons;
    for (const Datum& datum : chart.data) {
        reasons.insert(datum.figure.estimate.whyUndefined);
    }
    reasons.erase("");
    const std::string missing =
        reasons.empty() ? "" : fmt::format("Why an interval is missing: {}.", fmt::join(reasons, "; or "));
    return onOneLine(fmt::format("{} {} {}", captionOf(chart), chart.note, missing));
}

std::map<LabelSource, std::string> plainNamesOf(const std::set<LabelSource>& sources)
{
    std::map<std::string, std::vector<LabelSource>> namesakes;
    std::ranges::for_each(
        sources, [&](const LabelSource& source) { namesakes[source.plainName()].push_back(source); });
    std::map<LabelSource, std::string> names;
    for (const auto& [name, own] : namesakes) {
        for (std::size_t index = 0; index < own.size(); ++index) {
            names[own[index]] = own.size() == 1 ? name : fmt::format("{}, version {}", name, index + 1);
        }
    }
    return names;
}

Json ReportPart::absorb(ReportPart&& other)
{
    ReportPart own = std::move(other);
    std::ranges::move(own.sections, std::back_inserter(sections));
    std::ranges::move(own.lacking, std::back_inserter(lacking));
    std::ranges::move(own.closing, std::back_inserter(closing));
    return std::move(own.json);
}

} // namespace tacit
