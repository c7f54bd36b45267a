#include "analysis/game_facts.h"

#include "formats/digest.h"
#include "formats/loose_json.h"

namespace tacit {
namespace {

bool namesPlayers(const std::string& factor)
{
    return factor == "directors" || fromName<Seat>(factor);
}

std::string playerWithSampling(const Occupant& occupant)
{
    std::string text = describePlayer(occupant);
    if (const Json& temperature = fieldOf(occupant.options, "temperature"); temperature.is_number()) {
        text += " at temperature " + dumpJson(temperature);
    }
    if (const std::string effort = textOf(occupant.options, "effort");
        !effort.empty() && effort != "default") {
        text += " with effort " + effort;
    }
    return text;
}

Factors playersOf(const Header& header)
{
    Factors players;
    std::vector<std::string> directors;
    for (const auto& [seat, occupant] : header.seats) {
        if (isDirector(seat)) {
            directors.push_back(playerWithSampling(occupant));
        } else {
            players[std::string(nameOf(seat))] = playerWithSampling(occupant);
        }
    }
    if (!directors.empty()) {
        const bool alike = std::ranges::count(directors, directors.front()) == std::ssize(directors);
        players["directors"] = alike ? directors.front() : fmt::format("{}", fmt::join(directors, " + "));
    }
    return players;
}

/// As in the papers: every stack that a wall shows is full.
bool isPublishedKind(const Board& goal)
{
    return std::ranges::all_of(
        goal.columns(), [&](Column column) { return isHidden(column) || goal.heightOf(column) == wallSide; });
}

std::string groupName(const Factors& factors, const std::set<std::string>& varying)
{
    std::vector<std::string> parts;
    for (const auto& [factor, level] : factors) {
        if (varying.contains(factor) || (varying.empty() && factor == "builder")) {
            const bool standsAlone = factor == "builder" && std::ranges::count_if(varying, namesPlayers) <= 1;
            parts.insert(namesPlayers(factor) ? parts.begin() : parts.end(),
                         standsAlone ? level : fmt::format("{}: {}", factor, level));
        }
    }
    return parts.empty() ? "all games" : fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

GameFacts GameFacts::of(const Transcript& transcript, const GameLabels& labels)
{
    const Header& header = transcript.header;
    const auto conditions = header.conditions();
    GameFacts facts{.id = header.id,
                    .game = header.game(),
                    .summary = summarise(transcript.game),
                    .conditions = {conditions.begin(), conditions.end()},
                    .factors = playersOf(header),
                    .builder = header.seats.contains(Seat::Builder)
                                   ? std::optional(header.seats.at(Seat::Builder).kind)
                                   : std::nullopt,
                    .isProbe = ProbeDesign::of(header).has_value(),
                    .fork = header.fork,
                    .experiment = header.experiment,
                    .study = header.study,
                    .probe = probeFactsOf(transcript, labels)};
    facts.factors.insert(conditions.begin(), conditions.end());
    // A Director game's start is a condition, and so no part of its item.
    const Json scenario = scenarioOf(header);
    facts.item = digestOf(dumpJson(header.game() == GameKind::Director ? scenario["goal"] : scenario), 16) +
                 std::to_string(static_cast<std::uint64_t>(header.seed()));
    facts.pairing = facts.item;
    if (const auto& study = header.study) {
        facts.pairing = study->key.empty() ? facts.item : study->key;
        facts.factors = study->levels;
        facts.factors.insert(
            {{"block", study->block},
             {"version", study->version},
             {std::string(nameOf(study->role)),
              header.seats.contains(study->role) ? playerWithSampling(header.seats.at(study->role)) : ""}});
    }
    if (facts.isProbe) {
        return facts;
    }
    facts.talk = talkFactsOf(transcript, labels);
    if (const auto* state = transcript.game.speakerGame()) {
        facts.allowsQuestions = state->setup().settings.allowsQuestions();
        facts.trials = trialFactsOf(transcript, labels);
        const bool knowsGoals = std::ranges::none_of(
            state->history(), [](const speaker::PastTrial& past) { return past.goal.isEmpty(); });
        facts.regret =
            knowsGoals ? std::optional(rationalScore(*state) - *facts.summary.score) : std::nullopt;
    } else if (const auto* table = transcript.game.directorGame()) {
        facts.actions = actionFactsOf(transcript, labels);
        facts.conditions["goal"] = isPublishedKind(table->goal()) ? "full" : "partial";
        facts.conditions["begins"] =
            table->setup().start.isEmpty() && table->setup().settings.start != director::Start::Random
                ? "empty"
                : "part-built";
    }
    return facts;
}

const TurnResult* GameFacts::resultOf(int turn) const
{
    if (turn >= 1 && turn <= std::ssize(trials)) {
        return &trials[turn - 1].result;
    }
    return turn >= 1 && turn <= std::ssize(actions) ? &actions[turn - 1].result : nullptr;
}

std::string describeSharedPlayers(const GameSet& games)
{
    std::vector<std::string> shared;
    for (const auto& entry : games.front()->factors) {
        if (namesPlayers(entry.first) && std::ranges::all_of(games, [&](const GameFacts* game) {
                return std::ranges::count(game->factors, entry) > 0;
            })) {
            shared.push_back(fmt::format("{}: {}", capitalised(entry.first), entry.second));
        }
    }
    return fmt::format("{}{}{}", counted(games.size(), "finished game"), shared.empty() ? "" : " · ",
                       fmt::join(shared, " · "));
}

std::vector<GameGroup> groupsOf(const GameSet& games, const std::vector<std::string>& ignored)
{
    std::vector<GameGroup> groups;
    std::map<Factors, std::size_t> places;
    std::map<std::string, std::set<std::string>> levels;
    for (const GameFacts* game : games) {
        Factors factors = game->factors;
        std::ranges::for_each(ignored, [&](const std::string& factor) { factors.erase(factor); });
        const auto [place, isNew] = places.try_emplace(factors, groups.size());
        if (isNew) {
            std::ranges::for_each(factors,
                                  [&](const auto& entry) { levels[entry.first].insert(entry.second); });
            groups.push_back({{}, std::move(factors)});
        }
        groups[place->second].games.push_back(game);
    }
    std::set<std::string> varying;
    for (const auto& [factor, own] : levels) {
        if (own.size() > 1) {
            varying.insert(factor);
        }
    }
    std::map<std::string, int> namesakes;
    for (GameGroup& group : groups) {
        group.name = groupName(group.factors, varying);
        const int count = ++namesakes[group.name];
        group.name += count > 1 ? fmt::format(" #{}", count) : "";
    }
    return groups;
}

} // namespace tacit
