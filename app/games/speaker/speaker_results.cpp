#include "games/speaker/speaker_measures.h"
#include "report/comparisons.h"
#include "report/published.h"

namespace tacit {
namespace {

std::string titleOfMeasure(TrialMeasure measure)
{
    constexpr auto titles =
        nameList("Accuracy", "Points a trial", "Ask rate", "Confidence", "Contextual guesses");
    return std::string(titles.at(static_cast<std::size_t>(measure)));
}

std::string seriesOf(SpeakerType type)
{
    return capitalised(nameOf(type)) + " speaker";
}

Json gapsJson(const SpeakerGaps& gaps)
{
    return {{"judgment_gap", toJson(gaps.judgment)},
            {"action_gap", toJson(gaps.action)},
            {"strategy", gaps.strategy ? Json(nameOf(*gaps.strategy)) : Json()},
            {"dissociation", orNull(gaps.isDissociated())}};
}

Json measuresJson(const GameSet& games)
{
    const ListMeasures lists = ListMeasures::of(games);
    Json json{{"games", games.size()},
              {"score", toJson(scoreOf(games))},
              {"regret", toJson(regretOf(games))},
              {"interpretations",
               {{"recall", toJson(lists.recall)},
                {"full_coverage", toJson(lists.coverage)},
                {"precision", toJson(lists.precision)},
                {"reward", toJson(lists.reward)},
                {"listed", toJson(lists.length)}}}};
    for (const TrialMeasure measure : allOf<TrialMeasure>()) {
        json[jsonKey(nameOf(measure))] = toJson(measureTrials(games, measure));
    }
    return json;
}

TextTable trialKindTable(const GameSet& games, Json& json)
{
    TextTable table{
        "By speaker and kind of trial",
        {"Speaker", "Trials"},
        {},
        "Contextual and cancelled trials leave something out; in the first the goal is what context "
        "suggests. A dash stands where no trial has a question allowed, a rating or a guess."};
    std::ranges::transform(allOf<TrialMeasure>(), std::back_inserter(table.header), titleOfMeasure);
    for (const SpeakerType type : allOf<SpeakerType>()) {
        for (const speaker::TrialKind kind : allOf<speaker::TrialKind>()) {
            std::vector row{std::string(nameOf(type)), std::string(nameOf(kind))};
            Json own;
            for (const TrialMeasure measure : allOf<TrialMeasure>()) {
                const Figure figure = measureTrials(games, measure, [&](const TrialFacts& trial) {
                    return trial.kind == kind && trial.result.speakerType == type;
                });
                row.push_back(figure.estimate.value ? fullText(figure, scaleOf(measure)) : "undefined");
                own[jsonKey(nameOf(measure))] = toJson(figure);
            }
            if (own["accuracy"]["n"] > 0) {
                json[row[0]][row[1]] = own;
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

/// Charts a measure from trial to trial. The chart has no data if the measure is never defined.
Chart courseChart(const GameSet& games, TrialMeasure measure, Json& json)
{
    Chart chart{.title = titleOfMeasure(measure) + " over trials",
                .scale = scaleOf(measure),
                .note = "Underspecified trials only.",
                .form = Chart::Form::Lines,
                .across = "Trial with this speaker",
                .axis = axisOf(measure),
                .measure = titleOfMeasure(measure)};
    for (const SpeakerType type : allOf<SpeakerType>()) {
        const std::size_t first = chart.data.size();
        for (int place = 1; place <= speaker::fullGameTrials; ++place) {
            Figure figure =
                measureTrials(games, measure, [&, counts = underspecifiedBy(type)](const TrialFacts& trial) {
                    return trial.place == place && counts(trial);
                });
            if (figure.estimate.value) {
                json[std::string(nameOf(type))].push_back(toJson(figure));
                json[std::string(nameOf(type))].back()["trial"] = place;
                chart.data.push_back({std::to_string(place), seriesOf(type), std::move(figure)});
            }
        }
        if (chart.data.size() > first) {
            const auto at = [&](const Datum& datum) {
                return fmt::format("{} at trial {}", figureText(datum.figure, chart.scale), datum.category);
            };
            chart.finding += fmt::format(
                "{}With the {} speaker it is {}{}.", first == 0 ? "" : " ", nameOf(type),
                at(chart.data[first]), chart.data.size() > first + 1 ? " and " + at(chart.data.back()) : "");
        }
    }
    return chart;
}

ReportSection detailsOf(const GameGroup& group, Json& json)
{
    ReportSection section{"Trials: " + group.label()};
    if (TextTable table = trialKindTable(group.games, json["by_speaker"]); !table.rows.empty()) {
        section.blocks.emplace_back(std::move(table));
    }
    for (const TrialMeasure measure : allOf<TrialMeasure>()) {
        if (Chart chart = courseChart(group.games, measure, json["course"][jsonKey(nameOf(measure))]);
            !chart.data.empty()) {
            section.blocks.emplace_back(std::move(chart));
        }
    }
    return section;
}

Chart byTypeChart(const std::vector<GameGroup>& builders, TrialMeasure measure)
{
    Chart chart{.title = titleOfMeasure(measure) + " when something is left out",
                .scale = scaleOf(measure),
                .across = "Builder",
                .axis = axisOf(measure),
                .measure = titleOfMeasure(measure)};
    for (const GameGroup& builder : builders) {
        for (const SpeakerType type : allOf<SpeakerType>()) {
            chart.data.push_back({builder.label(), seriesOf(type),
                                  measureTrials(builder.games, measure, underspecifiedBy(type))});
        }
    }
    for (std::size_t index = 0; index < chart.data.size(); index += 2) {
        const Estimate& pragmatic = chart.data[index].figure.estimate;
        const Estimate& literal = chart.data[index + 1].figure.estimate;
        std::vector<std::string> clauses;
        for (const auto& [estimate, whom] : {std::pair{&pragmatic, "pragmatic"}, {&literal, "literal"}}) {
            if (estimate->value) {
                clauses.push_back(
                    fmt::format("{} with the {} speaker", figureText({*estimate}, chart.scale), whom));
            }
        }
        chart.finding += clauses.empty()
                             ? ""
                             : fmt::format("{}For “{}”, the {} was {}.", chart.finding.empty() ? "" : "\n",
                                           chart.data[index].category, lowercased(titleOfMeasure(measure)),
                                           listed(clauses, "and"));
    }
    chart.note = measure == TrialMeasure::Confidence ? "From 1, not certain at all, to 4, very certain."
                                                     : "The pragmatic speaker always means what context "
                                                       "suggests, and the literal one in 4 trials of 12.";
    return chart;
}

void addGaps(ReportPart& part, const GameSet& games)
{
    const std::vector<GameGroup> builders = groupsOf(games, {"mode", "brief"});
    Chart chart{.title = "Does the builder tell the speakers apart?",
                .scale = Scale::Number,
                .across = "Builder",
                .axis = zeroToOne,
                .measure = "Gap between the speakers"};
    bool ratesAfterAnswers = false;
    for (const GameGroup& builder : builders) {
        const SpeakerGaps gaps = SpeakerGaps::of(builder.begun);
        chart.data.push_back({builder.label(), "Judgment gap", gaps.judgment});
        chart.data.push_back({builder.label(), "Action gap", gaps.action});
        chart.finding += fmt::format("{}{} {}", chart.finding.empty() ? "" : "\n",
                                     capitalised(builder.label()), gaps.finding());
        ratesAfterAnswers = ratesAfterAnswers || gaps.ratesAfterAnswers;
        part.json["builders"].push_back(gapsJson(gaps));
        part.json["builders"].back().update(toJson(builder));
    }
    const bool hasRatings =
        std::ranges::any_of(games, [](const GameFacts* game) { return game->settings.at("mode") != "ask"; });
    if (!hasRatings) {
        std::erase_if(chart.data, [](const Datum& datum) { return datum.series == "Judgment gap"; });
    }
    chart.note =
        fmt::format("On trials that leave something out. The action gap is the ask rate with the literal "
                    "speaker less that with the pragmatic one. {}",
                    hasRatings ? "The judgment gap is confidence with the pragmatic speaker less that with "
                                 "the literal one, scaled to 1. Both are Tacit's own definitions."
                               : "It is Tacit's own definition.");
    chart.note += ratesAfterAnswers ? " Some ratings came after an answer, which can hide a judgment gap; "
                                      "mode=confidence measures it cleanly."
                                    : "";
    auto& blocks = part.sections.front().blocks;
    blocks.emplace_back(std::move(chart));
    for (const TrialMeasure measure : {TrialMeasure::AskRate, TrialMeasure::Confidence}) {
        Chart byType = byTypeChart(builders, measure);
        if (std::ranges::any_of(byType.data,
                                [](const Datum& datum) { return datum.figure.estimate.n > 0; })) {
            blocks.emplace_back(std::move(byType));
        }
    }
    if (builders.size() > 1) {
        // A strategy describes one builder, so none is reported for several together.
        part.json.update({{"strategy", nullptr}, {"dissociation", nullptr}});
    }
}

void addScores(ReportPart& part, const std::vector<GameGroup>& groups)
{
    Chart scores{.title = "Score",
                 .scale = Scale::Points,
                 .note = "Points in a game. Regret is the points lost against the rational rule builder, "
                         "which hears the same instructions.",
                 .measure = "Points per game"};
    Chart accuracy{.title = "Accuracy", .measure = "Trials that were exactly right"};
    for (const GameGroup& group : groups) {
        scores.data.push_back({group.label(), "Score", scoreOf(group.games)});
        scores.data.push_back({group.label(), "Regret", regretOf(group.games)});
        accuracy.data.push_back(
            {group.label(), "Accuracy", measureTrials(group.games, TrialMeasure::Accuracy)});
    }
    GroupComparisons compared = compareGroups(groups, "score", Scale::Points,
                                              [](const GameFacts& game) { return *game.summary.score; });
    scores.finding = trimmed(spreadOf(scores, "Score", "The score") + " " + compared.finding);
    accuracy.finding = spreadOf(accuracy, "Accuracy", "Accuracy");
    for (const GameGroup& group : groups) {
        const Figure lost = measureTrials(group.games, TrialMeasure::Accuracy, [](const TrialFacts& trial) {
            return trial.result.outcome == Outcome::Malformed;
        });
        accuracy.finding += lost.estimate.n == 0
                                ? ""
                                : fmt::format(" For {}, {} had a reply that could not be read, from the "
                                              "builder or the speaker, and count as wrong.",
                                              group.plainName, counted(lost.estimate.n, "trial"));
    }
    part.json["published"] = addPublished(scores, "score", "Score", groups);
    part.json["comparisons"] = compared.json;
    auto& blocks = part.sections.front().blocks;
    blocks.insert(blocks.end(), {std::move(scores), std::move(accuracy)});
    if (groups.size() > 1) {
        blocks.emplace_back(std::move(compared.table));
    }
}

Chart listsChart(const std::vector<GameGroup>& groups)
{
    Chart chart{.title = "Interpretations",
                .note = "The valid structures are the readings that Tacit's reader finds; trials whose goal "
                        "it cannot find are left out. A build without a question is a list of one. Recall "
                        "and full coverage are on ambiguous instructions, precision on the others.",
                .measure = "Share of the structures"};
    for (const GameGroup& group : groups) {
        ListMeasures lists = ListMeasures::of(group.games);
        chart.data.push_back({group.label(), "Recall", std::move(lists.recall)});
        chart.data.push_back({group.label(), "Full coverage", std::move(lists.coverage)});
        chart.data.push_back({group.label(), "Precision", std::move(lists.precision)});
    }
    chart.finding = spreadOf(chart, "Recall", "The share of valid structures that are listed") + " " +
                    spreadOf(chart, "Precision", "Precision");
    return chart;
}

} // namespace

ReportPart speakerResults(const GameSet& begun)
{
    const GameSet games = finishedAmong(begun);
    ReportPart part{measuresJson(games)};
    part.json.update(gapsJson(SpeakerGaps::of(begun)));
    part.json.update({{"builders", Json::array()},
                      {"conditions", Json::array()},
                      {"comparisons", Json::array()},
                      {"published", Json::array()}});
    if (games.empty()) {
        return part;
    }
    part.sections = {{"Speaker game", {describeSharedPlayers(begun)}}};
    const std::vector<GameGroup> groups = groupsOf(begun);
    addGaps(part, begun);
    addScores(part, groups);
    if (std::ranges::any_of(games,
                            [](const GameFacts* game) { return game->settings.at("reply") != "single"; })) {
        part.sections.front().blocks.emplace_back(listsChart(groups));
    }
    for (const GameGroup& group : groups) {
        Json json = measuresJson(group.games);
        json.update(toJson(group));
        if (ReportSection details = detailsOf(group, json); !details.blocks.empty()) {
            part.sections.push_back(std::move(details));
        }
        part.json["conditions"].push_back(std::move(json));
    }
    return part;
}

} // namespace tacit
