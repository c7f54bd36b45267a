#include "report/topics.h"

namespace tacit {
namespace {

double endResultOf(const GameFacts& game)
{
    return game.summary.score ? *game.summary.score : game.summary.progress->overall();
}

Chart endChart(const GameGroup& group, const GameFacts* original, Json& json)
{
    const GameSet& forks = group.games;
    const GameFacts& first = *forks.front();
    const std::string measure = first.summary.score ? "Score" : "Progress";
    Chart chart{
        .title = fmt::format("From turn {}: {}", first.fork->turn,
                             first.fork->change + (group.name.empty() ? "" : " (" + group.plainName + ")")),
        .scale = first.summary.score ? Scale::Points : Scale::Number,
        .data = {{group.losses.beside("Forks"), measure, meanOf(casesOfGames(forks, endResultOf), "")}},
        .note = "The original is one game, so it has no interval. Forks in which nothing is changed "
                "show how much games vary by chance.",
        .across = "Games",
        .measure = measure + " at the end"};
    chart.finding = fmt::format("{} at the end is {} over {}", measure,
                                figureText(chart.data[0].figure, chart.scale), counted(forks.size(), "fork"));
    json.update(
        {{"measure", lowercased(measure)}, {"forks", toJson(chart.data[0].figure)}, {"original", nullptr}});
    if (original == nullptr) {
        chart.finding += ". It cannot be compared, because the original is not among these games.";
        return chart;
    }
    json["original"] = endResultOf(*original);
    chart.data.insert(chart.data.begin(),
                      {"Original", measure, meanOf(casesOfGames({original}, endResultOf), "")});
    chart.finding +=
        fmt::format(", against {} in the original{}.", numberText(endResultOf(*original), chart.scale),
                    original->summary.status == Status::Finished ? "" : ", which was not finished");
    return chart;
}

Chart turnChart(const GameSet& forks, const GameFacts* original, Json& json)
{
    const int turn = forks.front()->fork->turn;
    Chart chart{.title = fmt::format("What became of turn {}", turn),
                .across = "Outcome",
                .measure = "Share of the forks"};
    for (const Outcome outcome : allOf<Outcome>()) {
        Cases cases;
        for (const GameFacts* fork : forks) {
            if (const TurnResult* result = fork->resultOf(turn)) {
                cases.push_back(caseOf(*fork, turn, result->outcome == outcome));
            }
        }
        if (Figure share = shareOf(cases, ""); share.estimate.value > 0.0) {
            json["outcomes"][std::string(nameOf(outcome))] = toJson(share);
            chart.finding += fmt::format("{}{} in {}", chart.finding.empty() ? "The outcome is " : ", ",
                                         nameOf(outcome), numberText(*share.estimate.value, Scale::Share));
            chart.data.push_back({wordsOf(nameOf(outcome)), "Forks", std::move(share)});
        }
    }
    chart.finding += chart.data.empty() ? "No fork has an outcome in this turn." : " of the forks.";
    if (const TurnResult* result = original != nullptr ? original->resultOf(turn) : nullptr) {
        json["original_outcome"] = nameOf(result->outcome);
        chart.finding += fmt::format(" In the original it was {}.", nameOf(result->outcome));
    }
    return chart;
}

} // namespace

ReportPart forkResults(const GameSet& forks, const GameSet& all)
{
    std::map<std::tuple<GameId, int, std::string, const GameType*>, GameSet> families;
    for (const GameFacts* game : forks) {
        families[{game->fork->parent, game->fork->events, game->fork->change, game->game}].push_back(game);
    }
    ReportPart part{Json::array()};
    ReportSection section{"Forks"};
    for (const auto& [key, games] : families) {
        const Fork& fork = *games.front()->fork;
        const auto found = std::ranges::find(all, fork.parent, &GameFacts::id);
        const GameFacts* original =
            found != all.end() && (*found)->game == games.front()->game ? *found : nullptr;
        std::vector<GameGroup> groups = groupsOf(games);
        std::erase_if(groups, [](const GameGroup& group) { return group.games.empty(); });
        for (GameGroup& group : groups) {
            group.name = groups.size() > 1 ? group.name : "";
            Json json = toJson(group.losses);
            json.update({{"parent", fork.parent.text}, {"turn", fork.turn}, {"change", fork.change}});
            section.blocks.insert(section.blocks.end(),
                                  {endChart(group, original, json), turnChart(group.games, original, json)});
            part.json.push_back(std::move(json));
        }
    }
    if (!section.blocks.empty()) {
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
