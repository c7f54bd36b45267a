#include "report/study_results.h"

#include "report/answer_results.h"
#include "report/comparisons.h"

namespace tacit {
namespace {

/// The games of one block of a study, with the measure that they are reported on.
struct BlockGames {
    std::string measure;
    Scale scale = Scale::Number;
    Range range;
    /// `people` has the games of the participants who count. `dropouts` has the games of those who did not
    /// complete the study, which count as lost even if they were finished.
    GameSet people;
    GameSet dropouts;
    std::map<std::string, GameSet> standIns;
};

double resultOfStudyGame(const GameFacts& game)
{
    return game.summary.score ? *game.summary.score : *game.summary.gain;
}

TextTable participantsTable(const std::vector<const Participant*>& everyone, Json& json)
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
    TextTable table{
        "Participants",
        {"Cell"},
        {},
        "Figures cover those who completed, without their practice games. Intervals are over participants."};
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

/// One level of a condition, in one block.
struct LevelGames {
    Cases cases;
    ResultSum side;
    Losses losses;
};

/// Returns each game's levels. If the partners within one cell differed, as when a service changed its model,
/// they are added to the levels' names so that those games are kept apart.
std::map<const GameFacts*, Factors> levelsOfGames(const GameSet& games)
{
    std::map<Factors, GameSet> cells;
    std::ranges::for_each(games, [&](const GameFacts* game) { cells[game->study->levels].push_back(game); });
    std::map<const GameFacts*, Factors> levels;
    for (const auto& [cell, own] : cells) {
        const std::vector<GameGroup> groups = groupsOf(own, {std::string(nameOf(own.front()->study->role))});
        for (const GameGroup& group : groups) {
            Factors named = cell;
            if (groups.size() > 1) {
                std::ranges::for_each(named, [&](auto& entry) { entry.second += ", with " + group.name; });
                named = named.empty() ? Factors{{"partner", group.name}} : named;
            }
            std::ranges::for_each(group.begun, [&](const GameFacts* game) { levels[game] = named; });
        }
    }
    return levels;
}

/// Whether the difference would be as sure if every game in doubt had gone as far against it as any game
/// went.
bool survivesLosses(const Figure& gap, const LevelGames& level, const LevelGames& base)
{
    const auto [least, most] = std::ranges::minmax(gap.cases, {}, &Observed::value);
    const bool isHigher = gap.isSurelyPositive();
    const double shift = level.side.meanIfDoubtfulWere(isHigher ? least.value : most.value) -
                         base.side.meanIfDoubtfulWere(isHigher ? most.value : least.value) -
                         *gap.estimate.value;
    return isHigher ? *gap.estimate.low + shift > 0 : *gap.estimate.high + shift < 0;
}

std::string verdictOn(const Figure& gap, const LevelGames& level, const LevelGames& base)
{
    if (!gap.isSurelyPositive() && !gap.isSurelyNegative()) {
        return gap.estimate.low ? ", which may be chance" : ", with no interval";
    }
    return survivesLosses(gap, level, base) ? "" : ", which lost games or repeated calls could explain";
}

Chart conditionsChart(const std::string& name, const BlockGames& block, Json& json)
{
    Chart chart{.title = fmt::format("{} by condition: {}", block.measure, name),
                .scale = block.scale,
                .note = "A difference is against the condition's first level in the alphabet."};
    GameSet all = block.people;
    all.insert(all.end(), block.dropouts.begin(), block.dropouts.end());
    const auto levelsOf = levelsOfGames(all);
    std::map<std::string, std::map<std::string, LevelGames>> conditions;
    for (const GameFacts* game : all) {
        for (const auto& [condition, level] : levelsOf.at(game)) {
            LevelGames& own = conditions[condition][level];
            own.losses.repeatedCalls += game->repeatedCalls;
            if (game->isUnused || !game->isFinished) {
                own.side.addLost();
                ++own.losses.lostGames;
            } else {
                own.side.add(*game, resultOfStudyGame);
                own.cases.push_back(caseOf(*game, 0, resultOfStudyGame(*game)));
            }
        }
    }
    const std::string none = "nobody has completed";
    chart.data.push_back(
        {"Everyone", block.measure,
         meanOf(casesOfGames(finishedAmong(block.people), resultOfStudyGame), none, block.range)});
    chart.finding = fmt::format("Over everyone it is {}.", fullText(chart.data.back().figure, chart.scale));
    json["everyone"] = toJson(chart.data.back().figure);
    for (const auto& [condition, levels] : conditions) {
        const auto& [baseName, base] = *levels.begin();
        for (const auto& [level, games] : levels) {
            Json& own = json["conditions"][condition][level] = toJson(games.losses);
            chart.data.push_back({games.losses.beside(fmt::format("{}: {}", condition, level)), block.measure,
                                  meanOf(games.cases, none, block.range)});
            own["mean"] = toJson(chart.data.back().figure);
            if (level != baseName && !games.cases.empty() && !base.cases.empty()) {
                const Figure gap = differenceOfMeans(games.cases, base.cases, none);
                chart.data.push_back({chart.data.back().category, "Difference", gap});
                own["difference"] = toJson(gap);
                chart.finding += fmt::format(R"( "{}" less "{}" is {}{}.)", level, baseName,
                                             figureText(gap, chart.scale), verdictOn(gap, games, base));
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
        Cases theirs;
        Cases standIns;
        std::vector<MatchedPair> pairs;
        for (const GameFacts* game : finishedAmong(block.people)) {
            const auto twins = byItem.find({game->item, game->study->levels});
            if (twins == byItem.end()) {
                continue;
            }
            const GameFacts& twin = *twins->second.front();
            pairs.push_back({caseOf(*game, 0, 0.0)});
            pairs.back().first.add(*game, resultOfStudyGame);
            pairs.back().second.add(twin, resultOfStudyGame);
            if (twin.isFinished) {
                theirs.push_back(caseOf(*game, 0, resultOfStudyGame(*game)));
                standIns.push_back(caseOf(twin, 0, resultOfStudyGame(twin)));
            }
        }
        const std::string none = "no item was played by both";
        const Losses losses = Losses::of(games);
        Figure ofStandIn = meanOf(standIns, none, block.range);
        // Many participants may share an item that the stand-in played only once, so n counts its distinct
        // games.
        std::set<int> played;
        std::ranges::transform(standIns, std::inserter(played, played.end()), &Observed::game);
        ofStandIn.estimate.n = static_cast<int>(played.size());
        chart.data.insert(chart.data.end(),
                          {{losses.beside(player), people, meanOf(theirs, none, block.range)},
                           {losses.beside(player), "In their seat", ofStandIn}});
        json[player] = toJson(losses);
        json[player].update(
            {{"people", toJson(chart.data.end()[-2].figure)}, {"stand_in", toJson(ofStandIn)}});
        tests[player] = PairedTest::of(pairs);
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

/// Whether a stand-in spoke only when it was drawn, and so did not play the game that a participant does.
bool waitedToBeDrawn(const GameFacts& game)
{
    const auto speakers = game.settings.find("speakers");
    return isDirector(game.study->role) && speakers != game.settings.end() && speakers->second == "random" &&
           !game.settings.contains("always heard");
}

std::map<std::string, BlockGames> gamesByBlock(const GameSet& games, const std::string& version,
                                               const std::set<std::string>& dropouts)
{
    std::map<std::string, BlockGames> blocks;
    for (const GameFacts* game : games) {
        const auto& place = game->study;
        if (!place || place->version != version || place->isPractice || game->fork ||
            !game->game->isPlayable() || (game->isUnused && !dropouts.contains(place->key))) {
            continue;
        }
        const BlockGames empty = game->summary.score ? BlockGames{"Score", Scale::Points}
                                                     : BlockGames{"Gain", Scale::Number, {-1, 1}};
        BlockGames& block = blocks.try_emplace(place->block, empty).first->second;
        const auto player = game->factors.find(std::string(nameOf(place->role)));
        if (!place->key.empty()) {
            (game->isUnused ? block.dropouts : block.people).push_back(game);
        } else if (player != game->factors.end() && !waitedToBeDrawn(*game)) {
            block.standIns[player->second].push_back(game);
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
    std::set<std::string> dropouts;
    for (const Participant& own : participants) {
        versions[own.version].push_back(&own);
        if (own.status != Status::Finished && own.isRehearsal == onlyRehearsals) {
            dropouts.insert(own.key);
        }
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
             participantsTable(everyone, json["cells"])}};
        for (const auto& [name, block] : gamesByBlock(games, version, dropouts)) {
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
        std::ranges::move(answerCharts(own, json["answers"]), std::back_inserter(section.blocks));
        part.json.push_back(std::move(json));
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
