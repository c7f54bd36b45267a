#include "analysis/study_results.h"

#include "analysis/comparisons.h"

namespace tacit {
namespace {

/// A block's games, under its name and the name of its measure.
struct BlockGames {
    std::string measure;
    Scale scale = Scale::Number;
    GameSet people;
    std::map<std::string, GameSet> standIns;
};

double resultOfStudyGame(const GameFacts& game)
{
    return game.summary.score ? *game.summary.score : *game.summary.gain;
}

std::string levelsText(const Factors& levels)
{
    std::vector<std::string> parts;
    std::ranges::transform(levels, std::back_inserter(parts),
                           [](const auto& entry) { return entry.first + ": " + entry.second; });
    return parts.empty() ? "everyone" : fmt::format("{}", fmt::join(parts, ", "));
}

TextTable attendanceTable(const std::vector<const Participant*>& everyone, Json& json)
{
    constexpr auto columns = nameList("completed", "excluded", "dropped_out", "unfinished", "rehearsals");
    std::map<std::string, std::array<int, columns.size()>> cells;
    for (const Participant* own : everyone) {
        const std::array holds{own->isComplete(), own->status == Status::Finished,
                               own->status == Status::Aborted, true};
        ++cells[own->cell].at(own->isRehearsal
                                  ? holds.size()
                                  : static_cast<std::size_t>(std::ranges::find(holds, true) - holds.begin()));
    }
    TextTable table{"Participants",
                    {"Cell"},
                    {},
                    "Figures cover those who completed, without their practice games. Intervals are from a "
                    "bootstrap over participants."};
    std::ranges::transform(columns, std::back_inserter(table.header), wordsOf);
    for (const auto& [cell, counts] : cells) {
        auto& row = table.rows.emplace_back(std::vector{cell});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            row.push_back(std::to_string(counts.at(column)));
            json[cell][std::string(columns.at(column))] = counts.at(column);
        }
    }
    return table;
}

Chart conditionsChart(const std::string& name, const BlockGames& block, Json& json)
{
    Chart chart{.title = fmt::format("{} by condition: {}", block.measure, name),
                .scale = block.scale,
                .note = "A difference is against the condition's first level in the alphabet."};
    std::map<std::string, std::map<std::string, Cases>> conditions;
    for (const GameFacts* game : block.people) {
        std::ranges::for_each(game->study->levels, [&](const auto& entry) {
            conditions[entry.first][entry.second].push_back(caseOf(*game, 0, resultOfStudyGame(*game)));
        });
    }
    chart.data.push_back(
        {"Everyone", block.measure, meanOverGames(block.people, resultOfStudyGame, "nobody has completed")});
    chart.finding = fmt::format("Over everyone it is {}.", fullText(chart.data.back().figure, chart.scale));
    json["everyone"] = toJson(chart.data.back().figure);
    for (const auto& [condition, levels] : conditions) {
        const auto& [baseName, base] = *levels.begin();
        for (const auto& [level, cases] : levels) {
            Json& own = json["conditions"][condition][level];
            chart.data.push_back({fmt::format("{}: {}", condition, level), block.measure, meanOf(cases, "")});
            own["mean"] = toJson(chart.data.back().figure);
            if (level != baseName) {
                const Figure gap = differenceOf(cases, base, "");
                chart.data.push_back({chart.data.back().category, "Difference", gap});
                own["difference"] = toJson(gap);
                chart.finding += fmt::format(
                    R"( "{}" less "{}" is {}{}.)", level, baseName, figureText(gap, chart.scale),
                    gap.isSurelyPositive() || gap.isSurelyNegative() ? "" : ", which may be chance");
            }
        }
    }
    return chart;
}

Chart againstModelsChart(const std::string& name, const BlockGames& block, const std::string& people,
                         Json& json)
{
    Chart chart{.title = "People and models on the same items: " + name,
                .scale = block.scale,
                .note =
                    "Each participant's game is set against the model's on the same item, in the same seat "
                    "and condition. p is from a permutation test over participants, with Holm's correction."};
    std::map<std::string, PairedTest> tests;
    for (const auto& [player, games] : block.standIns) {
        std::map<std::pair<std::string, Factors>, GameSet> byItem;
        std::ranges::for_each(games, [&](const GameFacts* game) {
            byItem[{game->item, game->study->levels}].push_back(game);
        });
        std::array<Cases, 3> cases;
        for (const GameFacts* game : block.people) {
            if (const auto twins = byItem.find({game->item, game->study->levels}); twins != byItem.end()) {
                const GameFacts& twin = *twins->second.front();
                cases[0].push_back(caseOf(*game, 0, resultOfStudyGame(*game)));
                cases[1].push_back(caseOf(twin, 0, resultOfStudyGame(twin)));
                cases[2].push_back(caseOf(*game, 0, resultOfStudyGame(*game) - resultOfStudyGame(twin)));
            }
        }
        const std::string none = "no item was played by both";
        chart.data.insert(chart.data.end(), {{player, people, meanOf(cases[0], none)},
                                             {player, "In their seat", meanOf(cases[1], none)}});
        json[player] = {{"people", toJson(chart.data.end()[-2].figure)},
                        {"stand_in", toJson(chart.data.back().figure)}};
        tests[player] = PairedTest::of(cases[2]);
    }
    std::vector<PairedTest*> all;
    std::ranges::transform(tests, std::back_inserter(all), [](auto& entry) { return &entry.second; });
    correctTogether(all);
    for (const auto& [player, test] : tests) {
        json[player].update(toJson(test));
        chart.finding +=
            fmt::format("{}{} less {}: {}; p {}.", chart.finding.empty() ? "" : "\n", people, player,
                        fullText(test.difference, chart.scale), test.cells(chart.scale).back());
    }
    return chart;
}

/// The answers to one question, each with the number of the participant who gave it.
struct TalliedAnswers {
    const Answer* first = nullptr;
    std::map<std::string, std::vector<std::pair<int, std::string>>> byLevels;
    std::set<std::string> values;
};

std::map<std::string, TalliedAnswers> answersByQuestion(const std::vector<const Participant*>& counted)
{
    std::map<std::string, TalliedAnswers> questions;
    for (int unit = 0; unit < std::ssize(counted); ++unit) {
        for (const auto& [step, time] : counted[unit]->done) {
            for (const Answer& answer : step.answers) {
                if (answer.kind != QuestionKind::Text && !answer.passed && !answer.value.empty()) {
                    TalliedAnswers& own =
                        questions.try_emplace(answer.id, TalliedAnswers{&answer}).first->second;
                    own.byLevels[levelsText(step.levels)].emplace_back(unit, answer.value);
                    own.values.insert(answer.value);
                }
            }
        }
    }
    return questions;
}

Chart answersChart(const TalliedAnswers& question, Json& json)
{
    const bool isScale = question.first->kind == QuestionKind::Likert;
    Chart chart{.title = question.first->question,
                .scale = isScale ? Scale::Number : Scale::Share,
                .note = "Free text and attention checks are in the answers table."};
    for (const auto& [levels, answers] : question.byLevels) {
        for (const std::string& series : isScale ? std::set<std::string>{"Mean"} : question.values) {
            Cases cases;
            for (const auto& [unit, value] : answers) {
                cases.push_back({0, 0, unit,
                                 isScale ? parseNumber<double>(value).value_or(0)
                                         : static_cast<double>(value == series)});
            }
            // Answers are no turns, so there is nothing to open.
            chart.data.push_back({levels, series, {meanOf(cases, "").estimate}});
            json[levels][isScale ? "mean" : series] = toJson(chart.data.back().figure);
        }
    }
    const std::string& series = chart.data.front().series;
    chart.finding = spreadOf(chart, series,
                             isScale ? "The mean rating" : fmt::format("The share who chose \"{}\"", series));
    return chart;
}

std::map<std::string, BlockGames> gamesByBlock(const GameSet& games, const std::string& version)
{
    std::map<std::string, BlockGames> blocks;
    for (const GameFacts* game : games) {
        if (game->study && game->study->version == version) {
            const BlockGames empty =
                game->summary.score ? BlockGames{"Score", Scale::Points} : BlockGames{"Gain"};
            BlockGames& block = blocks.try_emplace(game->study->block, empty).first->second;
            (game->study->key.empty()
                 ? block.standIns[game->factors.at(std::string(nameOf(game->study->role)))]
                 : block.people)
                .push_back(game);
        }
    }
    return blocks;
}

} // namespace

std::vector<const Participant*> countedAmong(const std::vector<Participant>& participants)
{
    const bool onlyRehearsals = std::ranges::all_of(participants, &Participant::isRehearsal);
    std::vector<const Participant*> counted;
    for (const Participant& own : participants) {
        if (own.isComplete() && own.isRehearsal == onlyRehearsals) {
            counted.push_back(&own);
        }
    }
    return counted;
}

ReportPart studyResults(const std::vector<Participant>& participants, const GameSet& games)
{
    const std::vector<const Participant*> counted = countedAmong(participants);
    const bool onlyRehearsals = std::ranges::all_of(participants, &Participant::isRehearsal);
    std::map<std::string, std::vector<const Participant*>> versions;
    for (const Participant& own : participants) {
        versions[own.version].push_back(&own);
    }
    ReportPart part{Json::array()};
    for (const auto& entry : versions) {
        const auto& [version, everyone] = entry;
        if (!onlyRehearsals && std::ranges::all_of(everyone, &Participant::isRehearsal)) {
            continue;
        }
        Json json{{"title", everyone.front()->study},
                  {"study_version", version},
                  {"only_rehearsals", onlyRehearsals}};
        ReportSection section{
            "Study: " + everyone.front()->study,
            {fmt::format(
                 "Version {}.{}", version,
                 onlyRehearsals
                     ? " There are only rehearsals so far, and these figures are theirs. They are no data."
                     : ""),
             attendanceTable(everyone, json["cells"])}};
        for (const auto& [name, block] : gamesByBlock(games, version)) {
            section.blocks.emplace_back(conditionsChart(name, block, json["blocks"][name]));
            if (block.standIns.empty()) {
                part.lacking.push_back(
                    fmt::format("People against models in \"{}\": no model has played its items.", name));
            } else {
                section.blocks.emplace_back(againstModelsChart(
                    name, block, onlyRehearsals ? "Rehearsals" : "People", json["blocks"][name]["against"]));
            }
        }
        std::vector<const Participant*> own;
        std::ranges::copy_if(counted, std::back_inserter(own),
                             [&](const Participant* one) { return one->version == entry.first; });
        Json& answers = json["answers"];
        for (const auto& [id, question] : answersByQuestion(own)) {
            section.blocks.emplace_back(answersChart(question, answers[id]));
        }
        part.json.push_back(std::move(json));
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
