#include "report/published.h"

#include "base/data_files.h"

namespace tacit {
namespace {

struct PublishedFigure {
    std::string measure;
    std::string label;
    std::string source;
    Estimate estimate;
    Factors when;
};

std::vector<PublishedFigure> readPublished(const QString& path)
{
    const JsonFile document(path, "tacit-published");
    const JsonNode root = document.root();
    std::vector<PublishedFigure> figures;
    for (const JsonNode& node : root["figures"].items()) {
        PublishedFigure& figure = figures.emplace_back(
            PublishedFigure{node["measure"].text(), node["label"].text(), node["source"].text()});
        if (const auto value = node.find("value")) {
            figure.estimate.value = value->number();
        } else {
            figure.estimate.low = node["low"].number();
            figure.estimate.high = node["high"].number();
        }
        for (const auto& [key, value] : node["when"].members()) {
            figure.when[key] = value.text();
        }
    }
    return figures;
}

} // namespace

Json addPublished(Chart& chart, const std::string& measure, const std::string& series,
                  const std::vector<GameGroup>& groups)
{
    Json added = Json::array();
    std::set<std::string> sources;
    for (const PublishedFigure& figure : readPublished(resourcePath("published.json"))) {
        const auto fits = [&](const GameFacts* game) {
            Factors conditions = game->traits;
            conditions.insert(game->settings.begin(), game->settings.end());
            return std::ranges::includes(conditions, figure.when);
        };
        const auto last = std::find_if(groups.rbegin(), groups.rend(), [&](const GameGroup& group) {
            return figure.measure == measure && !group.games.empty() &&
                   std::ranges::all_of(group.games, fits);
        });
        if (last == groups.rend()) {
            continue;
        }
        const auto after = std::find_if(chart.data.rbegin(), chart.data.rend(),
                                        [&](const Datum& datum) { return datum.category == last->label(); });
        chart.data.insert(after.base(), {figure.label, series, {figure.estimate}, true});
        added.push_back({{"measure", measure},
                         {"label", figure.label},
                         {"source", figure.source},
                         {"conditions", figure.when},
                         {"value", orNull(figure.estimate.value)},
                         {"low", orNull(figure.estimate.low)},
                         {"high", orNull(figure.estimate.high)}});
        sources.insert(figure.source);
    }
    chart.note += sources.empty()
                      ? ""
                      : fmt::format(" Hollow marks are from {}, and stand under conditions that match.",
                                    listed(sources, "and"));
    return added;
}

std::size_t countPublished(const QString& path)
{
    return readPublished(path).size();
}

} // namespace tacit
