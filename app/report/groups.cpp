#include "report/groups.h"
#include "players/plain_words.h"

namespace tacit {
namespace {

/// Returns the factors that have several levels, and those other than roles that only some groups have.
std::set<std::string> factorsThatTellApart(const std::vector<GameGroup>& groups)
{
    std::map<std::string, std::pair<std::set<std::string>, std::size_t>> met;
    for (const GameGroup& group : groups) {
        for (const auto& [factor, level] : group.factors) {
            met[factor].first.insert(level);
            ++met[factor].second;
        }
    }
    std::set<std::string> varying;
    for (const auto& [factor, own] : met) {
        if (own.first.size() > 1 || (own.second < groups.size() && !isRole(factor))) {
            varying.insert(factor);
        }
    }
    return varying;
}

std::string groupName(const GameGroup& group, std::set<std::string> varying, bool isPlain)
{
    std::erase_if(varying,
                  [&](const std::string& own) { return group.begun.front()->implied.contains(own); });
    std::vector<std::string> parts;
    const GameFacts& first = *group.begun.front();
    for (const auto& entry : group.factors) {
        if (const std::string& factor = entry.first; varying.contains(factor)) {
            const std::string level = first.shownLevelOf(factor);
            const bool standsAlone = factor == "builder" && std::ranges::count_if(varying, isRole) <= 1;
            const bool isSetting = isPlain && !isRole(factor) && first.settings.contains(factor);
            const std::string part =
                isSetting ? plainCondition(factor, level) : fmt::format("{}: {}", factor, level);
            parts.insert(isRole(factor) ? parts.begin() : parts.end(), standsAlone ? level : part);
        }
    }
    if (parts.empty()) {
        return group.factors.contains("builder") ? first.shownLevelOf("builder") : "all games";
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

Losses Losses::of(const GameSet& games)
{
    Losses losses;
    for (const GameFacts* game : games) {
        losses.lostGames += static_cast<int>(!game->isFinished);
        losses.repeatedCalls += game->repeatedCalls;
    }
    return losses;
}

std::string Losses::text() const
{
    return (lostGames > 0 ? counted(lostGames, "game") + " lost" : "") +
           (lostGames > 0 && repeatedCalls > 0 ? ", " : "") +
           (repeatedCalls > 0 ? counted(repeatedCalls, "call") + " repeated" : "");
}

std::string Losses::beside(const std::string& name) const
{
    return any() ? fmt::format("{} [{}]", name, text()) : name;
}

Json toJson(const Losses& losses)
{
    return {{"lost_games", losses.lostGames}, {"repeated_calls", losses.repeatedCalls}};
}

Json toJson(const GameGroup& group)
{
    Json json = toJson(group.losses);
    json.update({{"name", group.name}, {"factors", group.factors}, {"games", group.games.size()}});
    return json;
}

std::string describeSharedPlayers(const GameSet& games)
{
    std::vector<std::string> parts{counted(finishedAmong(games).size(), "finished game")};
    for (const auto& entry : games.front()->factors) {
        if (isRole(entry.first) && std::ranges::all_of(games, [&](const GameFacts* game) {
                const auto own = game->factors.find(entry.first);
                return own != game->factors.end() && own->second == entry.second;
            })) {
            parts.push_back(
                fmt::format("{}: {}", capitalised(entry.first), games.front()->shownLevelOf(entry.first)));
        }
    }
    const Losses losses = Losses::of(games);
    return fmt::format("{}{}", fmt::join(parts, " · "),
                       losses.any()
                           ? fmt::format(". {}. A lost game was begun and not finished. A repeated call "
                                         "followed a reply that was cut short, as by a token cap.",
                                         losses.text())
                           : "");
}

std::vector<GameGroup> groupsOf(const GameSet& games, const std::vector<std::string>& ignored)
{
    std::vector<GameGroup> groups;
    std::map<Factors, std::size_t> places;
    for (const GameFacts* game : games) {
        Factors factors = game->factors;
        std::ranges::for_each(ignored, [&](const std::string& factor) { factors.erase(factor); });
        const auto [place, isNew] = places.try_emplace(factors, groups.size());
        if (isNew) {
            groups.push_back({{}, std::move(factors)});
        }
        groups[place->second].begun.push_back(game);
    }
    const std::set<std::string> varying = factorsThatTellApart(groups);
    std::map<std::string, int> namesakes;
    for (GameGroup& group : groups) {
        group.name = groupName(group, varying, false);
        const int count = ++namesakes[group.name];
        const std::string number = count > 1 ? fmt::format(" #{}", count) : "";
        group.name += number;
        group.plainName = plainPlayers(groupName(group, varying, true)) + number;
        group.games = finishedAmong(group.begun);
        group.losses = Losses::of(group.begun);
    }
    return groups;
}

} // namespace tacit
