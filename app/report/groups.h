#pragma once

#include "report/game_facts.h"

namespace tacit {

/// Counts the games of a set that were not finished, and the calls that were repeated after a reply was cut
/// short. A token cap strikes long replies, which are not like the others, so a figure with losses may be
/// biased.
struct Losses {
    int lostGames = 0;
    int repeatedCalls = 0;

    static Losses of(const GameSet& games);
    bool any() const { return lostGames > 0 || repeatedCalls > 0; }
    /// Returns text such as "2 games lost, 5 calls repeated".
    std::string text() const;
    /// Returns the name, followed by `text()` in brackets if there is any loss.
    std::string beside(const std::string& name) const;
};

Json toJson(const Losses& losses);

/// The games that have the same level of every factor, and so are averaged together.
struct GameGroup {
    /// The name is made of the levels that set the group apart from the others.
    std::string name;
    Factors factors;
    /// The finished games, which the group's figures cover. There may be none.
    GameSet games;
    /// All games of the group, finished or not.
    GameSet begun;
    Losses losses;
    /// The name as a screen words it. `name` is for programs.
    std::string plainName;

    /// Returns the name with any losses, as charts and findings show it.
    std::string label() const { return losses.beside(plainName); }
};

/// Returns the group's name, factors and counts, without its games.
Json toJson(const GameGroup& group);

/// A sentence on the players whom all the games share, since groups are named only by what differs.
std::string describeSharedPlayers(const GameSet& games);

/// Splits games into groups, which come in the order of their first games. The `ignored` factors do not split
/// groups.
std::vector<GameGroup> groupsOf(const GameSet& games, const std::vector<std::string>& ignored = {});

} // namespace tacit
