#include "report/study_results.h"

#include "report/answer_results.h"
#include "report/comparisons.h"
#include "report/methods.h"
#include "report/next_study.h"
#include "report/talk_results.h"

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
    std::string unit = "participant";
};

double resultOfStudyGame(const GameFacts& game)
{
    return game.summary.score ? *game.summary.score : *game.summary.gain;
}

TextTable participantsTable(const std::vector<const Participant*>& everyone, Json& json)
{
    constexpr auto columns = nameList("completed", "excluded", "screened_out", "dropped_out", "no_partner",
                                      "partner_left", "unfinished", "rehearsals");
    const bool hasGroups = std::ranges::any_of(
        everyone, [](const Participant* own) { return own->grouping || own->cell.empty(); });
    const auto isShown = [&](std::string_view column) {
        return hasGroups || column.find("partner") == std::string_view::npos;
    };
    std::map<std::string, std::array<int, columns.size()>> cells;
    for (const Participant* own : everyone) {
        const std::array holds{own->isComplete(),
                               own->status == Status::Finished,
                               !own->screenedOutBy().empty(),
                               own->isDropout(),
                               own->cause == WayOut::NoPartner,
                               own->cause == WayOut::PartnerLeft,
                               true};
        ++cells[own->cell.empty() ? "in no group" : own->cell].at(
            own->isRehearsal ? holds.size()
                             : static_cast<std::size_t>(std::ranges::find(holds, true) - holds.begin()));
    }
    TextTable table{"Participants",
                    {"Cell"},
                    {},
                    hasGroups ? "Figures cover the games of groups in which someone completed and nobody is "
                                "excluded or has withdrawn. Practice, games with a stand-in and the answers "
                                "after them are left out. Intervals are over groups."
                              : "Figures cover those who completed, without their practice games. Intervals "
                                "are over participants."};
    for (const std::string_view column : columns) {
        if (isShown(column)) {
            table.header.push_back(column == "rehearsals" ? "Rehearsals and dry runs" : wordsOf(column));
        }
    }
    for (const auto& [cell, counts] : cells) {
        auto& row = table.rows.emplace_back(std::vector{cell});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (isShown(columns.at(column))) {
                row.push_back(std::to_string(counts.at(column)));
                json[cell][std::string(columns.at(column))] = counts.at(column);
            }
        }
    }
    return table;
}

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

ComparedGames comparedInBlock(const std::string& name, const BlockGames& block, const StudyDesign& design)
{
    ComparedGames compared{.name = name, .games = block.people, .unit = block.unit};
    std::ranges::copy(block.dropouts, std::back_inserter(compared.games));
    const auto named = levelsOfGames(compared.games);
    std::vector<Factors> levels;
    std::vector<Factors> names;
    for (const GameFacts* game : compared.games) {
        levels.push_back(game->study->levels);
        names.push_back(named.at(game));
    }
    for (const auto& [condition, sorted] : sortIntoFactors(levels, names, design)) {
        GameFactor factor{.name = condition,
                          .pairs = condition == allConditions ? LevelPairs() : allPairsOf(sorted.size())};
        for (const auto& [level, indices] : sorted) {
            GameSet& games = factor.levels.emplace_back(level, GameSet()).second;
            std::ranges::transform(indices, std::back_inserter(games),
                                   [&](std::size_t index) { return compared.games[index]; });
        }
        compared.factors.push_back(std::move(factor));
    }
    return compared;
}

/// Returns the figures of each level, with its difference from the level that is first in the alphabet.
Json levelsJson(const MeasuredFactor& factor, const LevelComparison& compared)
{
    const Level& base = *std::ranges::min_element(factor.levels, {}, &Level::name);
    Json json;
    for (const Level& level : factor.levels) {
        Json& own = json[level.name] = toJson(level.losses);
        own["mean"] = compared.json["levels"][level.name];
        if (const Estimate difference = differenceOfLevels(level, base);
            &level != &base && difference.value) {
            own["difference"] = toJson(difference);
        }
    }
    return json;
}

UnitSum correctTurnsOf(const GameFacts& game)
{
    UnitSum turns;
    for (const TurnResult& result : game.results) {
        turns = {turns.sum + (result.outcome == Outcome::Correct ? 1 : 0), turns.count + 1};
    }
    return turns;
}

void addAccuracyOfBlock(const std::string& name, const ComparedGames& games, ReportSection& section,
                        Json& json)
{
    const std::string& turn = games.games.front()->game->info().turnName;
    const Measure measure{fmt::format("Accuracy in “{}”", name), fmt::format("Correct {}s", turn),
                          fmt::format("The share of correct {}s", turn), Scale::Share, zeroToOne};
    for (const GameFactor& factor : games.factors) {
        const LevelComparison compared(measure, factor.measuredBy(correctTurnsOf), games.unit);
        compared.addTo(section.blocks);
        json["accuracy"]["by"][factor.name] = compared.json;
    }
}

void addResultOfBlock(const std::string& name, const BlockGames& block, const ComparedGames& games,
                      ReportSection& section, Json& json, std::vector<Spread>& spreads)
{
    const Measure measure{fmt::format("{} in “{}”", block.measure, name),
                          block.scale == Scale::Points ? "Score (points per game)" : "Gain in progress",
                          "The " + lowercased(block.measure), block.scale, block.range};
    const auto valuesOf = [](const GameFacts& game) { return UnitSum{resultOfStudyGame(game), 1}; };
    json["everyone"] = toJson(
        figureOfUnits(GameFactor{.levels = {{"", games.games}}}.measuredBy(valuesOf).levels.front().values,
                      measure, games.unit));
    for (const GameFactor& factor : games.factors) {
        const MeasuredFactor measured = factor.measuredBy(valuesOf);
        LevelComparison compared(measure, measured, games.unit);
        // A gain is rarely negative, so the axis goes below zero only if one is.
        compared.chart.axis = compared.chart.axis ? std::optional(zeroToOne) : std::nullopt;
        compared.addTo(section.blocks);
        json["by"][factor.name] = compared.json;
        if (factor.name != allConditions) {
            json["conditions"][factor.name] = levelsJson(measured, compared);
        }
        if (compared.spread) {
            spreads.push_back(*compared.spread);
        }
    }
}

Chart againstModelsChart(const std::string& name, const BlockGames& block, const std::string& people,
                         Json& json)
{
    Chart chart{
        .title = "People and models on the same items: " + name,
        .scale = block.scale,
        .note = fmt::format("Each {0}'s game is set against the model's on the same item, in the same seat "
                            "and condition. p is from a permutation test over {0}s, with Holm's correction.",
                            block.unit),
        .across = "Model",
        .measure = block.measure,
        .unit = block.unit};
    std::map<std::string, DifferenceTest> tests;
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
        tests[player] = DifferenceTest::of(pairs);
    }
    std::vector<DifferenceTest*> all;
    std::ranges::transform(tests, std::back_inserter(all), [](auto& entry) { return &entry.second; });
    correctTogether(all);
    for (const auto& [player, test] : tests) {
        json[player].update(toJson(test));
        chart.finding +=
            test.p ? fmt::format(
                         "{}{} less {} was {}.{}", chart.finding.empty() ? "" : "\n", people, player,
                         test.quoted(chart.scale),
                         test.isExplainedByLosses() ? " Lost games or repeated calls could explain it." : "")
                   : fmt::format("{}A test against {} needs two participants who played its items.",
                                 chart.finding.empty() ? "" : "\n", player);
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
            !game->game->isPlayable() || place->standIns() > 0 ||
            (game->isUnused && !dropouts.contains(place->key))) {
            continue;
        }
        const BlockGames empty = game->summary.score ? BlockGames{"Score", Scale::Points}
                                                     : BlockGames{"Gain", Scale::Number, {-1, 1}};
        BlockGames& block = blocks.try_emplace(place->block, empty).first->second;
        const auto player = game->factors.find(std::string(nameOf(place->role)));
        if (!place->key.empty()) {
            block.unit = place->nameOfUnit();
            (game->isUnused ? block.dropouts : block.people).push_back(game);
        } else if (player != game->factors.end() && !waitedToBeDrawn(*game)) {
            block.standIns[player->second].push_back(game);
        }
    }
    return blocks;
}

void markAsTryOuts(std::vector<ReportSection>& sections)
{
    for (ReportSection& section : sections) {
        if (!section.blocks.empty()) {
            section.blocks.emplace(
                section.blocks.begin(),
                "No participant has taken this study yet. These figures come from rehearsals and dry runs, "
                "so they show only what the analysis will look like.");
        }
    }
}

/// Reports on one version of a study. `everyone` is all who consented to it, and `suffix` tells it from the
/// other versions in a heading.
ReportPart versionResults(const std::vector<const Participant*>& everyone,
                          const std::vector<const Participant*>& analysed, const GameSet& games,
                          const std::string& suffix, bool onlyRehearsals)
{
    const Participant& first = *everyone.back();
    const StudyDesign design(first);
    std::vector<const Participant*> takers;
    std::ranges::copy_if(everyone, std::back_inserter(takers),
                         [&](const Participant* own) { return own->isRehearsal == onlyRehearsals; });
    std::set<std::string> dropouts;
    std::set<std::string> keys;
    for (const Participant* own : takers) {
        if (own->status != Status::Finished && own->screenedOutBy().empty()) {
            dropouts.insert(own->key);
        }
    }
    std::ranges::transform(analysed, std::inserter(keys, keys.end()), &Participant::key);
    GameSet played;
    std::ranges::copy_if(games, std::back_inserter(played), [&](const GameFacts* game) {
        return game->played && std::ranges::any_of(game->played->players, [&](const std::string& key) {
                   return keys.contains(key);
               });
    });

    ReportPart part{
        {{"title", first.study}, {"study_version", first.version}, {"only_rehearsals", onlyRehearsals}}};
    ReportSection results{"Study: " + first.study + suffix};
    ReportPart talk;
    std::vector<Spread> spreads;
    const auto blocks = gamesByBlock(games, first.version, dropouts);
    for (const auto& [name, block] : blocks) {
        Json& json = part.json["blocks"][name];
        const ComparedGames compared =
            comparedInBlock((blocks.size() > 1 ? name : "") +
                                (blocks.size() > 1 || suffix.empty() ? suffix : suffix.substr(2)),
                            block, design);
        addResultOfBlock(name, block, compared, results, json, spreads);
        if (!compared.games.empty()) {
            addAccuracyOfBlock(name, compared, results, json);
        }
        const std::size_t earlier = spreads.size();
        json["talk"] = talk.absorb(talkResults(compared, spreads));
        for (Spread& spread : std::span(spreads).subspan(earlier)) {
            spread.measure.title += blocks.size() > 1 ? fmt::format(" in “{}”", name) : "";
        }
        if (block.standIns.empty()) {
            part.lacking.push_back(
                fmt::format("People against models in \"{}\": no model has played its items.", name));
        } else {
            results.blocks.emplace_back(
                againstModelsChart(name, block, onlyRehearsals ? "Try-outs" : "People", json["against"]));
        }
    }
    results.blocks.emplace_back(participantsTable(everyone, part.json["cells"]));
    const Passage methods{"Method", methodsOfStudy(takers, analysed, played, design)};
    part.json["methods"] = methods.text;
    part.sections = {
        std::move(results),
        {"Questionnaires" + suffix, answerBlocks(analysed, design, part.json["answers"], spreads)}};
    part.absorb(std::move(talk));
    if (onlyRehearsals) {
        markAsTryOuts(part.sections);
    }
    part.sections.push_back({"Methods" + suffix, {methods}});
    part.closing = {{"The next study" + suffix, nextStudyBlocks(spreads, part.json["next_study"])}};
    if (spreads.empty()) {
        part.lacking.push_back(fmt::format("The size of the next study{}: it needs a condition with two "
                                           "participants at each level, whose results vary.",
                                           suffix));
    } else if (onlyRehearsals) {
        part.closing.front().blocks.emplace(part.closing.front().blocks.begin(),
                                            "These numbers rest on rehearsals and dry runs, which do not "
                                            "vary as participants do. Do not plan on them.");
    }
    return part;
}

} // namespace

ReportPart studyResults(const std::vector<Participant>& participants, const GameSet& games)
{
    const std::vector<const Participant*> counted = countedAmong(participants);
    const bool onlyRehearsals = std::ranges::all_of(participants, &Participant::isRehearsal);
    const std::vector<std::string> versions =
        onlyRehearsals ? numberedVersions(participants) : versionsTakenBy(participants);
    ReportPart part{Json::array()};
    for (const std::string& version : versions) {
        std::vector<const Participant*> everyone;
        std::vector<const Participant*> analysed;
        for (const Participant& own : participants) {
            if (own.version == version) {
                everyone.push_back(&own);
            }
        }
        std::ranges::copy_if(counted, std::back_inserter(analysed),
                             [&](const Participant* own) { return own->version == version; });
        const std::string suffix =
            versions.size() > 1 ? fmt::format(", version {}", part.json.size() + 1) : "";
        part.json.push_back(part.absorb(versionResults(everyone, analysed, games, suffix, onlyRehearsals)));
    }
    return part;
}

} // namespace tacit
