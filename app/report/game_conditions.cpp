#include "report/game_conditions.h"

#include "base/digest.h"
#include "base/text.h"
#include "record/seat_record.h"

namespace tacit {
namespace {

using Games = std::vector<GameConditions*>;
/// For each factor, the levels that some games have.
using Levels = std::map<std::string, std::set<std::string>>;

/// Returns the one word if all are alike, and otherwise all of them joined by " + ".
std::string oneOrEach(const std::vector<std::string>& words)
{
    return std::ranges::count(words, words.front()) == std::ssize(words)
               ? words.front()
               : fmt::format("{}", fmt::join(words, " + "));
}

std::string nameWithSampling(const Occupant& occupant, const SeatRecord& record)
{
    const auto part = [](const char* words, const std::string& value) {
        return value.empty() || value == "default" ? "" : words + value;
    };
    return describePlayer(occupant) + part(" at temperature ", record.temperature) +
           part(" with effort ", record.effort);
}

RolePlayer playerOfSeats(const std::vector<Seat>& seats, const Header& header,
                         const std::map<Seat, SeatRecord>& records)
{
    std::vector<std::string> names;
    std::map<std::string, std::vector<std::string>> options;
    Levels met;
    for (const Seat seat : seats) {
        const SeatRecord& record = records.at(seat);
        const Occupant& occupant = header.seats.at(seat);
        names.push_back(nameWithSampling(occupant, record));
        options["temperature"].push_back(record.temperature);
        options["effort"].push_back(record.effort);
        options["tools"].push_back(record.tools);
        options["replies"].push_back(record.replies);
        met[answeredAsDetail].insert(record.answeredAs.begin(), record.answeredAs.end());
        for (const std::string& hash : record.prompts) {
            met[occupant.kind == PlayerKind::Rule ? "lexicon" : "prompt"].insert(hash.substr(0, 8));
        }
    }
    RolePlayer player{oneOrEach(names), {{"lexicon", ""}, {"prompt", ""}}};
    for (const auto& [key, values] : options) {
        player.details[key] = oneOrEach(values);
    }
    for (const auto& [key, values] : met) {
        player.details[key] = listed(values, "and");
    }
    return player;
}

/// The factors that a design names, with this game's levels.
Factors cellOf(const GameConditions& game)
{
    if (!game.study) {
        return game.experiment ? game.experiment->cell : Factors{};
    }
    Factors cell = game.study->levels;
    cell.insert({{"block", game.study->block}, {"version", game.study->version}});
    if (const auto own = game.players.find(std::string(nameOf(game.study->role)));
        own != game.players.end()) {
        cell.emplace(own->first, own->second.name);
    }
    return cell;
}

/// Numbers the prompts and the lexicons in the order of their first games, since a hash tells a reader
/// nothing.
std::map<std::pair<std::string, std::string>, int> numberedHashes(Games games)
{
    std::ranges::stable_sort(games, {}, &GameConditions::started);
    std::map<std::pair<std::string, std::string>, int> numbers;
    std::map<std::tuple<const GameType*, std::string, std::string>, int> counts;
    for (const GameConditions* game : games) {
        for (const auto& [role, player] : game->players) {
            for (const char* key : {"prompt", "lexicon"}) {
                if (const std::string& hash = player.details.at(key);
                    !hash.empty() && !numbers.contains({role, hash})) {
                    numbers[{role, hash}] = ++counts[{game->game, role, key}];
                }
            }
        }
    }
    return numbers;
}

/// A player's level is its name, with the details that tell it from others of that name.
void namePlayers(const Games& games)
{
    std::map<std::tuple<const GameType*, std::string, std::string>, Levels> details;
    for (GameConditions* game : games) {
        for (const auto& [role, player] : game->players) {
            Levels& met =
                details[{game->game, role, game->factors.try_emplace(role, player.name).first->second}];
            std::ranges::for_each(player.details,
                                  [&](const auto& entry) { met[entry.first].insert(entry.second); });
            // A seat that was never called, or whose calls all failed, must not count as a different model.
            met[answeredAsDetail].erase("");
        }
    }
    const auto numbers = numberedHashes(games);
    for (GameConditions* game : games) {
        for (const auto& [role, player] : game->players) {
            std::string& level = game->factors[role];
            std::vector<std::string> marks;
            std::vector<std::string> shown;
            for (const auto& [key, values] : details.at({game->game, role, level})) {
                if (const std::string& own = player.details.at(key); values.size() > 1) {
                    marks.push_back(key + " " + (own.empty() ? "not recorded" : own));
                    const auto number = numbers.find({role, own});
                    shown.push_back(number == numbers.end() ? marks.back()
                                                            : fmt::format("{} {}", key, number->second));
                }
            }
            if (!marks.empty()) {
                game->shownLevels[role] = fmt::format("{} ({})", level, fmt::join(shown, ", "));
                level += fmt::format(" ({})", fmt::join(marks, ", "));
            }
        }
    }
}

void addSettings(GameConditions& game)
{
    for (const auto& [key, value] : game.settings) {
        // A design may give a factor the name of a setting, and levels of its own.
        if (game.factors.try_emplace(key, value).first->second != value) {
            game.factors[key + " setting"] = value;
        }
    }
}

std::set<std::string> factorsThatVary(const Games& games)
{
    std::set<std::string> varying;
    for (const GameConditions* game : games) {
        for (const auto& [factor, level] : game->factors) {
            const auto first = games.front()->factors.find(factor);
            if (first == games.front()->factors.end() || first->second != level) {
                varying.insert(factor);
            }
        }
    }
    return varying;
}

/// A factor is implied if it changes from cell to cell of a design, and within none.
void markImplied(const Games& ofDesign)
{
    std::map<Factors, Games> cells;
    std::ranges::for_each(ofDesign, [&](GameConditions* game) { cells[cellOf(*game)].push_back(game); });
    std::set<std::string> implied = factorsThatVary(ofDesign);
    for (const auto& [cell, games] : cells) {
        std::ranges::for_each(factorsThatVary(games), [&](const std::string& own) { implied.erase(own); });
        std::ranges::for_each(cell, [&](const auto& entry) { implied.erase(entry.first); });
    }
    std::ranges::for_each(ofDesign, [&](GameConditions* game) { game->implied = implied; });
}

template <class Key>
void countOnce(std::map<Key, GameConditions*>& counted, Key key, GameConditions& game)
{
    const auto [first, isFirst] = counted.try_emplace(std::move(key), &game);
    if (!isFirst) {
        game.repeatOf = first->second->id;
        // Starting a game afresh after a reply was cut short counts as a repeated call.
        first->second->repeatedCalls += static_cast<int>(!game.isFinished && game.endsCutShort);
    }
}

void placeInStudies(const Games& games, const std::vector<Participant>& participants)
{
    std::set<std::string> usable;
    for (const Participant& own : participants) {
        if (own.exclusion().empty()) {
            usable.insert(own.key);
        }
    }
    std::set<std::string> counted;
    std::ranges::transform(countedAmong(participants), std::inserter(counted, counted.end()),
                           &Participant::key);
    std::vector<std::string> versions = numberedVersions(participants);
    for (GameConditions* game : games) {
        if (const auto& place = game->study) {
            // A group's game counts if one member completed the study, and none is excluded or has withdrawn.
            const std::vector<SeatedParticipant> people = place->people();
            const bool hasUsablePeople =
                std::ranges::any_of(people, [&](const auto& own) { return counted.contains(own.key); }) &&
                std::ranges::all_of(people, [&](const auto& own) { return usable.contains(own.key); });
            game->isUnused =
                place->isPractice || place->standIns() > 0 || (!people.empty() && !hasUsablePeople);
            if (std::ranges::count(versions, place->version) == 0) {
                versions.push_back(place->version);
            }
            game->shownLevels["version"] =
                std::to_string(std::ranges::find(versions, place->version) - versions.begin() + 1);
        }
    }
}

void markRepeats(Games games)
{
    std::ranges::sort(games, {}, [](const GameConditions* game) {
        return std::tuple(!game->isFinished, game->started, game->id);
    });
    std::map<std::pair<std::string, int>, GameConditions*> jobs;
    for (GameConditions* game : games) {
        if (game->experiment) {
            countOnce(jobs, {game->experiment->design, game->experiment->job}, *game);
        } else if (game->study && !game->study->key.empty() && !game->fork) {
            countOnce(
                jobs,
                {game->study->members.empty() ? game->study->key : game->study->group, game->study->step},
                *game);
        } else {
            countOnce(jobs, {game->id.original().text, -1}, *game);
        }
    }
    // Adding seeds changes a design's digest, so repeats across designs are recognised by what the jobs play.
    // One design may play the same thing twice on purpose, so such jobs are numbered.
    using Content = std::tuple<const GameType*, Factors, std::string>;
    std::map<std::pair<std::string, Content>, int> twinsInDesign;
    std::map<std::pair<Content, int>, GameConditions*> contents;
    for (GameConditions* game : games) {
        const bool isJob = game->experiment ? !game->probeDesign : game->isReproducible && !game->fork;
        if (isJob && !game->study && !game->repeatOf) {
            const Content content{game->game, game->factors, game->scenario};
            countOnce(contents, {content, game->experiment ? twinsInDesign[{game->design(), content}]++ : 0},
                      *game);
        }
    }
}

} // namespace

GameConditions::GameConditions(const Transcript& transcript)
    : id(transcript.header.id), game(&transcript.header.game()), started(transcript.header.started),
      program(transcript.header.program),
      isFinished(transcript.game.ending() && transcript.game.ending() != Ending::Aborted),
      fork(transcript.header.fork), experiment(transcript.header.experiment), study(transcript.header.study),
      probeDesign(ProbeDesign::of(transcript.header))
{
    const Header& header = transcript.header;
    isReproducible = !header.origin && !header.seats.empty() &&
                     header.seatsOf(PlayerKind::Rule).size() == header.seats.size();
    std::ranges::move(header.conditions(), std::inserter(settings, settings.end()));
    for (const Seat seat : header.seatsHeardAsPeople()) {
        settings["always heard"] += nameOf(seat);
    }
    scenario = digestOf(dumpJson(scenarioOf(header)), 16) +
               std::to_string(static_cast<std::uint64_t>(header.seed()));
    const auto records = seatRecordsOf(transcript);
    std::map<std::string, std::vector<Seat>> roles;
    for (const auto& [seat, record] : records) {
        const std::string own(nameOf(seat));
        const bool standsApart = !isDirector(seat) || (study && study->role == seat) ||
                                 (experiment && experiment->cell.contains(own));
        roles[standsApart ? own : "directors"].push_back(seat);
        repeatedCalls += record.repeatedCalls;
        endsCutShort = endsCutShort || record.endsCutShort;
    }
    for (const auto& [role, seats] : roles) {
        players[role] = playerOfSeats(seats, header, records);
    }
}

std::string GameConditions::design() const
{
    return study ? study->version : (experiment ? experiment->design : "");
}

bool isRole(const std::string& factor)
{
    return factor == "directors" || fromName<Seat>(factor);
}

std::vector<std::string> numberedVersions(const std::vector<Participant>& participants)
{
    std::vector<std::string> versions = versionsTakenBy(participants);
    for (const Participant& own : participants) {
        if (std::ranges::count(versions, own.version) == 0) {
            versions.push_back(own.version);
        }
    }
    return versions;
}

void arrangeGames(const std::vector<GameConditions*>& games, const std::vector<Participant>& participants)
{
    placeInStudies(games, participants);
    const bool hasExperiment = std::ranges::any_of(games, [](const GameConditions* game) {
        return game->experiment && !game->study && !game->probeDesign && !game->fork;
    });
    std::map<std::string, Games> designs;
    for (GameConditions* game : games) {
        game->factors = cellOf(*game);
        addSettings(*game);
        if (game->study && game->study->key.empty()) {
            // A dry run's participants are rule players too, so this factor keeps a stand-in's games apart
            // from theirs.
            game->factors["played"] = "by a stand-in";
        }
        if (!game->design().empty()) {
            designs[game->design()].push_back(game);
        } else if (hasExperiment) {
            // A game that somebody tried out must not move an experiment's figures.
            game->factors["played"] = "outside the experiment";
        }
    }
    namePlayers(games);
    std::ranges::for_each(designs, [](const auto& entry) { markImplied(entry.second); });
    markRepeats(games);
}

} // namespace tacit
