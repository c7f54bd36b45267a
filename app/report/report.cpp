#include "report/report.h"

#include "report/agreement_results.h"
#include "report/audit_results.h"
#include "report/causal_test.h"
#include "report/corrected_rates.h"
#include "report/disclosure.h"
#include "report/game_measures.h"
#include "report/methods.h"
#include "report/study_results.h"
#include "report/talk_results.h"
#include "report/tidying.h"
#include "report/topics.h"

namespace tacit {
namespace {

/// The purpose that a game serves in a report, which decides the sections that use it.
enum class Role : std::uint8_t { Whole, Probe, CausalTrial, Fork, Dialogue, Unused };

Role roleOf(const GameFacts& game)
{
    if (!game.game->isPlayable()) {
        return Role::Dialogue;
    }
    if (game.isUnused) {
        return Role::Unused;
    }
    if (game.probeDesign) {
        return Role::Probe;
    }
    if (game.fork) {
        return isCausalTrial(game) ? Role::CausalTrial : Role::Fork;
    }
    return Role::Whole;
}

/// The row of the table of counts that the game belongs in: its role, its place within that, and its name.
std::tuple<Role, std::ptrdiff_t, std::string> countedAs(const GameFacts& game)
{
    constexpr auto names = nameList("", "probes", "swaps", "forks", "dialogues", "study-games-not-used");
    const Role role = roleOf(game);
    if (role == Role::Whole) {
        return {role, std::ranges::find(gameTypes(), game.game) - gameTypes().begin(),
                game.game->name() + "-games"};
    }
    return {role, 0, std::string(names.at(static_cast<std::size_t>(role)))};
}

GameSet gamesOfType(GameSet games, const GameType* type)
{
    std::erase_if(games, [type](const GameFacts* game) { return game->game != type; });
    return games;
}

/// Says which games are too few for their own measures.
std::vector<std::string> lackingGames(const GameSet& whole)
{
    std::vector<std::string> lacking;
    for (const GameType* type : gameTypes()) {
        const std::size_t finished = finishedAmong(gamesOfType(whole, type)).size();
        if (measuresOf(*type) == nullptr && finished > 0) {
            lacking.push_back(fmt::format(
                "The measures of the {}: it has none of its own. The games table has each game's result.",
                type->info().noun));
        } else if (measuresOf(*type) != nullptr && finished < 2) {
            lacking.push_back(
                finished == 0
                    ? fmt::format("The measures of the {}: no whole game of it is finished.",
                                  type->info().noun)
                    : fmt::format("Intervals and comparisons for the {}: they need two games or more.",
                                  type->info().noun));
        }
    }
    return lacking;
}

/// Returns the key of the game's unit, which counts as one in an interval. A unit is a participant, a pair of
/// probes, all causal trials of one structure and seed, or else the game alone.
std::string unitOf(const GameFacts& game)
{
    if (game.probe) {
        return game.experiment->design + game.probe->design.pair;
    }
    return isCausalTrial(game) || game.study ? game.pairing : game.id.text;
}

/// With one annotator and no ruling that differs, the annotators together would only repeat that one.
void dropSettledIfNeedless(std::vector<GameFacts>& games)
{
    std::set<LabelSource> annotators;
    bool differs = false;
    for (const GameFacts& game : games) {
        const auto settled = game.verdicts.find(LabelSource::settled());
        bool isRepeated = settled == game.verdicts.end();
        for (const auto& [source, given] : game.verdicts) {
            if (source.source == LabelSource::human) {
                annotators.insert(source);
                isRepeated = isRepeated || given == settled->second;
            }
        }
        differs = differs || !isRepeated;
    }
    for (GameFacts& game : annotators.size() < 2 && !differs ? std::span(games) : std::span<GameFacts>()) {
        game.verdicts.erase(LabelSource::settled());
        std::ranges::for_each(game.talk,
                              [](auto& voice) { voice.second.labels.erase(LabelSource::settled()); });
    }
}

void arrange(std::vector<GameFacts>& games, const std::vector<Participant>& participants)
{
    // Games are sorted by job, so that the figures do not depend on how an experiment was split into shards.
    std::ranges::stable_sort(games, {}, [&](const GameFacts& game) {
        return game.experiment ? std::pair(game.experiment->design, game.experiment->job)
                               : std::pair(std::string(), 0);
    });
    std::map<std::string, int> units;
    std::vector<GameConditions*> conditions;
    std::vector<std::pair<const GameConditions*, Conversation*>> conversations;
    for (GameFacts& game : games) {
        game.unit = units.try_emplace(unitOf(game), units.size()).first->second;
        conditions.push_back(&game);
        conversations.emplace_back(&game, &game.conversation);
    }
    dropSettledIfNeedless(games);
    arrangeGames(conditions, participants);
    measureAlignment(conversations);
}

/// Says what the chart's units are, from the game of each datum's first case.
std::string unitNameOf(const Chart& chart, const std::map<int, const GameFacts*>& games)
{
    std::set<std::string> units;
    for (const Datum& datum : chart.data) {
        const GameFacts* game =
            datum.figure.cases.empty() ? nullptr : games.at(datum.figure.cases.front().game);
        if (game != nullptr && (game->probe || isCausalTrial(*game))) {
            units.insert(game->probe ? "probe pair" : "position");
        } else if (game != nullptr) {
            units.insert(game->played ? game->study->nameOfUnit() : "game");
        }
    }
    return units.empty() ? "game" : listed(units);
}

void nameUnits(std::vector<ReportSection>& sections, const std::vector<GameFacts>& games, bool onlyRehearsals)
{
    std::map<int, const GameFacts*> byIndex;
    std::ranges::for_each(games, [&](const GameFacts& game) { byIndex[game.index] = &game; });
    for (ReportSection& section : sections) {
        for (ReportBlock& block : section.blocks) {
            if (auto* chart = std::get_if<Chart>(&block); chart != nullptr) {
                chart->unit = chart->unit.empty() ? unitNameOf(*chart, byIndex) : chart->unit;
                // An exported figure must not pass for data.
                if (onlyRehearsals && (chart->unit == "participant" || chart->unit == "group")) {
                    chart->unit = chart->unit == "group" ? "try-out group" : "try-out";
                }
            }
        }
    }
}

/// Names the games that are not counted because their job was played twice.
void noteRepeats(const std::vector<GameFacts>& games, Report& report, GameFolder& folder,
                 std::vector<ReportBlock>& blocks)
{
    constexpr std::size_t mostListed = 20;
    Json& listed = report.json["set_aside"] = Json::array();
    TextTable table{
        "Set aside, because their job was played twice",
        {"Game", "Counted in its place"},
        {},
        "Of the games of one job, the first that was finished counts. The JSON report lists all that "
        "are set aside, and the games table marks them."};
    for (const GameFacts& game : games) {
        if (game.repeatOf) {
            listed.push_back({{"game_id", game.id.text},
                              {"path", report.games.at(game.index).path.toStdString()},
                              {"repeat_of", game.repeatOf->text}});
            if (table.rows.size() < mostListed) {
                table.rows.push_back({game.id.text, game.repeatOf->text});
            }
        }
    }
    report.json["games"]["set_aside"] = listed.size();
    if (!listed.empty()) {
        folder.warnings.push_back(
            fmt::format("Each job counts once, so {} of jobs that were played twice {} set aside.",
                        counted(listed.size(), "game"), listed.size() == 1 ? "is" : "are"));
        blocks.insert(blocks.end(), {folder.warnings.back(), std::move(table)});
    }
}

TextTable countsTable(const GameSet& games, Json& json)
{
    std::map<std::tuple<Role, std::ptrdiff_t, std::string>, std::map<Status, int>> counts;
    std::map<Status, int> totals;
    for (const GameFacts* game : games) {
        ++counts[countedAs(*game)][game->summary.status];
        ++totals[game->summary.status];
    }
    TextTable table{
        "Games",
        {"", "Finished", "Interrupted", "Aborted"},
        {},
        "Figures cover finished games only. Probes, swaps and forks have sections of their own, "
        "and dialogues have no outcomes to measure. A study's games are not used if they are practice, or of "
        "a rehearsal, a dropout or someone excluded. Ranges are 95% intervals over games: "
        "Student's t for a mean, and Wilson's for a share."};
    json["total"] = games.size();
    std::ranges::for_each(allOf<Status>(),
                          [&](Status status) { json[std::string(nameOf(status))] = totals[status]; });
    for (auto& [key, own] : counts) {
        const auto& name = std::get<std::string>(key);
        auto& row = table.rows.emplace_back(std::vector{wordsOf(name)});
        for (const Status status : allOf<Status>()) {
            row.push_back(std::to_string(own[status]));
            json[jsonKey(name)][std::string(nameOf(status))] = own[status];
        }
    }
    return table;
}

/// Adds a paragraph for each experiment on how many of its games are finished. Returns the experiments'
/// titles.
std::vector<std::string> noteExperiments(const std::vector<GameFacts>& games,
                                         std::vector<ReportBlock>& blocks)
{
    std::map<std::string, std::pair<const Assignment*, std::set<int>>> designs;
    for (const GameFacts& game : games) {
        if (game.experiment) {
            auto& [place, finished] = designs[game.experiment->design];
            place = &*game.experiment;
            if (game.summary.status == Status::Finished) {
                finished.insert(place->job);
            }
        }
    }
    std::vector<std::string> titles;
    for (const auto& [design, own] : designs) {
        titles.push_back(own.first->title);
        blocks.emplace_back(fmt::format("{}: {} of {} are finished.", titles.back(), own.second.size(),
                                        counted(own.first->jobs, "game")));
    }
    return titles;
}

} // namespace

Report reportOn(GameFolder& folder, const Thresholds& thresholds, const KeepGoing& keepGoing)
{
    struct Studied {
        std::optional<GameFacts> facts;
        Disclosure disclosure;
        bool hasPeople = false;
    };
    std::vector<Studied> studied(folder.games.size());
    const auto study = [&](std::size_t place, const Transcript& transcript, const GameLabels& labels) {
        studied[place] = {GameFacts(transcript, labels), Disclosure(transcript, labels),
                          !labels.sources(LabelSource::human).empty()};
    };
    std::vector<GameFacts> games;
    Disclosure disclosure;
    bool hasPeople = false;
    for (const std::size_t place : folder.studyGames(study, keepGoing)) {
        Studied own = std::move(studied[place]);
        own.facts->index = static_cast<int>(games.size());
        games.push_back(std::move(*own.facts));
        disclosure.add(own.disclosure);
        hasPeople = hasPeople || own.hasPeople;
    }
    Report report{.games = folder.games};
    const std::vector<Participant> participants = folder.participants();
    arrange(games, participants);
    GameSet all;
    GameSet countedOnce;
    std::map<Role, GameSet> begun;
    for (GameFacts& game : games) {
        all.push_back(&game);
        for (const Utterance& said : game.lines) {
            report.turnWords[game.index].push_back(said.speaker + ": " + said.text);
        }
        if (!game.instructions.empty()) {
            report.turnWords[game.index] = std::move(game.instructions);
        }
        if (!game.repeatOf) {
            countedOnce.push_back(&game);
        }
        // A probe can end without a turn, and then has nothing to measure.
        if (!game.repeatOf && (!game.isFinished || game.probeDesign.has_value() == game.probe.has_value())) {
            begun[roleOf(game)].push_back(&game);
        }
    }

    report.json = {{"format", "tacit-report"}, {"version", 1}, {"unreadable", folder.errors}};
    ReportSection overview{"Overview"};
    const std::vector<std::string> titles = noteExperiments(games, overview.blocks);
    report.title =
        !participants.empty() && std::ranges::count(participants, participants.front().study,
                                                    &Participant::study) == std::ssize(participants)
            ? participants.front().study
            : (titles.size() == 1 ? titles.front() : "Results");
    if (folder.isSelection) {
        report.title += fmt::format(" ({})", counted(games.size(), "chosen game"));
        overview.blocks.emplace_back(
            "The folder has other games too. These results cover only the chosen ones, and the "
            "participants who played them.");
    }
    overview.blocks.emplace_back(countsTable(countedOnce, report.json["games"]));
    noteRepeats(games, report, folder, overview.blocks);
    const bool isOnlyTalk = !games.empty() && begun[Role::Dialogue].size() == games.size();
    ReportPart whole{.lacking = isOnlyTalk ? std::vector<std::string>() : lackingGames(begun[Role::Whole])};
    const auto add = [&](const std::string& key, ReportPart&& part) {
        report.json[key] = whole.absorb(std::move(part));
    };
    add("studies", studyResults(participants, countedOnce));
    add("audits", auditResults(begun[Role::Probe], thresholds));
    add("causal_test", causalResults(begun[Role::CausalTrial]));
    add("forks", forkResults(begun[Role::Fork], all));
    std::map<std::string, ReportPart> byLabel;
    for (const GameType* type : gameTypes()) {
        if (const GameMeasures* measures = measuresOf(*type)) {
            const GameSet own = gamesOfType(begun[Role::Whole], type);
            add(type->name(), measures->results(own));
            byLabel.merge(measures->resultsByLabel(own));
        }
    }
    add("talk", talkResultsByGroup(begun[Role::Whole]));
    GameSet talk = begun[Role::Whole];
    GameSet boardless;
    std::ranges::partition_copy(begun[Role::Dialogue], std::back_inserter(talk),
                                std::back_inserter(boardless),
                                [](const GameFacts* game) { return game->lines.empty(); });
    add("flout_rates", floutResults(talk));
    add("dialogues", dialogueResults(boardless));
    add("corrected_rates", (hasPeople ? Corrections::of(folder) : Corrections()).part());
    for (auto& [key, part] : byLabel) {
        add(key, std::move(part));
    }
    add("agreement", agreementResults(folder, hasPeople));
    add("methods", methodsOfExperiments(countedOnce));
    add("disclosure", disclosure.part());
    report.sections = std::move(whole.sections);
    std::ranges::move(whole.closing, std::back_inserter(report.sections));
    nameUnits(report.sections, games, std::ranges::all_of(participants, &Participant::isRehearsal));
    std::vector<std::string>& lacking = whole.lacking;
    std::ranges::move(dropWhatIsEmpty(report.sections), std::back_inserter(lacking));

    report.json.update({{"title", report.title}, {"not_computed", lacking}});
    for (const auto& [title, lines] : {std::pair{"What cannot be computed", &lacking},
                                       {"Files that could not be read, and are left out", &folder.errors}}) {
        TextTable table{title};
        std::ranges::transform(*lines, std::back_inserter(table.rows),
                               [](const std::string& line) { return std::vector{line}; });
        if (!lines->empty()) {
            overview.blocks.emplace_back(std::move(table));
        }
    }
    report.sections.insert(report.sections.begin(), std::move(overview));
    return report;
}

} // namespace tacit
