#include "games/director/action_facts.h"
#include "report/comparisons.h"
#include "report/published.h"

namespace tacit {
namespace {

const std::string noDirectorGames = "no Director game is finished";
const std::string noDirectorTurns = "no turn of a Director game is finished";

/// Each figure under its name in the JSON report.
using NamedFigures = std::map<std::string, Figure>;

NamedFigures gameFigures(const GameSet& games)
{
    const auto cases = [&](const auto& valueOf) {
        return casesOfGames(games, [&](const GameFacts& game) { return valueOf(game.summary); });
    };
    const auto mean = [&](const auto& valueOf, Range range = zeroToOne) {
        return meanOf(cases(valueOf), noDirectorGames, range);
    };
    return {{"gain", mean([](const Summary& own) { return own.gain; }, {-1, 1})},
            {"progress", mean([](const Summary& own) { return own.progress->overall(); })},
            {"views_ceiling", mean([](const Summary& own) { return own.viewsCeiling; })},
            {"pieces_in_place", mean([](const Summary& own) { return own.progress->piecesInPlace; })},
            {"wall_match", mean([](const Summary& own) { return own.progress->wallMatch; })},
            {"solved", shareOf(cases([](const Summary& own) { return own.solved; }), noDirectorGames)}};
}

/// Returns a case for each turn that has the value.
Cases casesOfTurns(const GameSet& games,
                   const std::function<std::optional<double>(const ActionFacts&)>& valueOf)
{
    Cases cases;
    for (const GameFacts* game : games) {
        for (const ActionFacts& action : game->as<DirectorFacts>().actions) {
            if (const auto value = valueOf(action)) {
                cases.push_back(caseOf(*game, action.result.turn, *value));
            }
        }
    }
    return cases;
}

Figure shareOfTurns(const GameSet& games, const std::function<bool(const ActionFacts&)>& holds)
{
    return shareOf(casesOfTurns(games, holds), noDirectorTurns);
}

/// Collects the charts of the Director game's report, one group of games at a time.
struct DirectorCharts {
    Chart gain{.title = "Gain",
               .scale = Scale::Number,
               .note = "Progress at the end less that at the start.",
               .axis = zeroToOne,
               .measure = "Gain in progress"};
    Chart progress{.title = "Progress against the views ceiling",
                   .scale = Scale::Number,
                   .note = "The ceiling is the progress of the build that matches all three walls; a start "
                           "that holds hidden pieces can lift progress above it. Progress ignores the "
                           "order within a stack, so the share of pieces exactly in place stands beside it.",
                   .axis = zeroToOne,
                   .measure = "Match to the goal"};
    Chart outcomes{.title = "Outcomes",
                   .note = "Shares of all turns. An incorrect move is legal but wrong, and so fails "
                           "silently; a failed one is refused.",
                   .measure = "Share of all turns"};
    Chart failures{.title = "Classes of failure",
                   .note = "CRAFT's classes, as shares of all turns. The first three are refusals. Classes "
                           "that never occur are left out.",
                   .measure = "Share of all turns"};
    Chart removals{.title = "Remove gap",
                   .scale = Scale::Number,
                   .note = "After CRAFT: the share of turns with an attempted removal, less the share in "
                           "which the oracle lists one. In a "
                           "turn without an oracle, all correct moves stand for it. Above zero, the Builder "
                           "removes too often.",
                   .axis = Range{-1, 1},
                   .measure = "Attempted less prescribed removals"};
    Chart adherence{.title = "Oracle adherence",
                    .note = "After CRAFT. A question or a refused move does not follow the oracle.",
                    .measure = "Turns that follow the oracle"};

    /// Adds the group to each chart, and returns its figures for the JSON report.
    Json add(const GameGroup& group)
    {
        const NamedFigures figures = gameFigures(group.games);
        Json json{{"games", group.games.size()}};
        std::ranges::for_each(figures, [&](const auto& entry) { json[entry.first] = toJson(entry.second); });
        gain.data.push_back({group.label(), "Gain", figures.at("gain")});
        for (const char* key : {"progress", "views_ceiling", "pieces_in_place"}) {
            progress.data.push_back({group.label(), wordsOf(key), figures.at(key)});
        }
        const Cases gaps = casesOfTurns(group.games, [](const ActionFacts& action) {
            return (action.attemptsRemoval ? 1 : 0) - (action.callsForRemoval ? 1 : 0);
        });
        removals.data.push_back({group.label(), "Remove gap", meanOf(gaps, noDirectorTurns, {-1, 1})});
        adherence.data.push_back(
            {group.label(), "Adherence",
             shareOf(casesOfTurns(group.games, &ActionFacts::followsOracle), "no turn had an oracle")});
        json.update({{"remove_gap", toJson(removals.data.back().figure)},
                     {"oracle_adherence", toJson(adherence.data.back().figure)}});
        for (const Outcome outcome :
             {Outcome::Correct, Outcome::Incorrect, Outcome::Failed, Outcome::Asked, Outcome::Malformed}) {
            outcomes.data.push_back({group.label(), wordsOf(nameOf(outcome)),
                                     shareOfTurns(group.games, [outcome](const ActionFacts& action) {
                                         return action.result.outcome == outcome;
                                     })});
            json["outcomes"][jsonKey(nameOf(outcome))] = toJson(outcomes.data.back().figure);
        }
        for (const FailureClass failure : allOf<FailureClass>()) {
            failures.data.push_back({group.label(), wordsOf(nameOf(failure)),
                                     shareOfTurns(group.games, [failure](const ActionFacts& action) {
                                         return action.failure == failure;
                                     })});
            json["failure_classes"][jsonKey(nameOf(failure))] = toJson(failures.data.back().figure);
        }
        return json;
    }
};

/// Drops the series that are zero throughout, and names the largest of the rest.
std::string keepWhatOccurs(Chart& chart)
{
    std::map<std::string, double> counts;
    for (const Datum& datum : chart.data) {
        counts[datum.series] += datum.figure.estimate.value.value_or(0) * datum.figure.estimate.n;
    }
    std::erase_if(chart.data, [&](const Datum& datum) { return counts[datum.series] == 0; });
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace

ReportPart directorResults(const GameSet& begun)
{
    const GameSet games = finishedAmong(begun);
    ReportPart part{DirectorCharts().add({{}, {}, games})};
    part.json.update(
        {{"conditions", Json::array()}, {"comparisons", Json::array()}, {"published", Json::array()}});
    if (games.empty()) {
        return part;
    }
    const std::vector<GameGroup> groups = groupsOf(begun);
    DirectorCharts charts;
    for (const GameGroup& group : groups) {
        part.json["conditions"].push_back(charts.add(group));
        part.json["conditions"].back().update(toJson(group));
    }
    GroupComparisons compared = compareGroups(groups, "gain", Scale::Number,
                                              [](const GameFacts& game) { return *game.summary.gain; });
    part.json["comparisons"] = compared.json;
    charts.gain.finding = trimmed(spreadOf(charts.gain, "Gain", "The gain") + " " + compared.finding);
    const auto unwinnable =
        std::ranges::count_if(games, [](const GameFacts* game) { return !game->summary.obstacles->empty(); });
    charts.progress.finding =
        spreadOf(charts.progress, "Progress", "Progress") +
        (unwinnable == 0 ? ""
                         : fmt::format(" In {} of {}, talk alone could not have reached the exact goal.",
                                       unwinnable, counted(games.size(), "game")));
    charts.outcomes.finding = spreadOf(charts.outcomes, "Correct", "The share of correct moves") + " " +
                              spreadOf(charts.outcomes, "Incorrect", "That of silent failures");
    charts.removals.finding = spreadOf(charts.removals, "Remove gap", "The remove gap");
    charts.adherence.finding = spreadOf(charts.adherence, "Adherence", "Oracle adherence");
    keepWhatOccurs(charts.outcomes);
    const std::string commonest = keepWhatOccurs(charts.failures);
    charts.failures.finding =
        charts.failures.data.empty()
            ? "No move was refused or incorrect."
            : fmt::format("The most common failure was {}. {}", lowercased(commonest),
                          spreadOf(charts.failures, commonest, "Its share of the turns"));
    part.json["published"] = addPublished(charts.gain, "gain", "Gain", groups);
    std::ranges::move(addPublished(charts.progress, "progress", "Progress", groups),
                      std::back_inserter(part.json["published"]));
    part.sections = {{"Director game",
                      {describeSharedPlayers(begun), charts.gain, charts.progress, charts.outcomes,
                       charts.failures, charts.removals, charts.adherence}}};
    if (groups.size() > 1) {
        part.sections.front().blocks.emplace_back(std::move(compared.table));
    }
    return part;
}

} // namespace tacit
