#pragma once

#include "report/game_facts.h"

namespace tacit {

/// The games of a set that a figure lacks, or has only at the second attempt. A token cap strikes long
/// replies, which are not like the others, so such a figure may be biased.
struct Losses {
    int lostGames = 0;
    int repeatedCalls = 0;

    static Losses of(const GameSet& games);
    bool any() const { return lostGames > 0 || repeatedCalls > 0; }
    /// "2 games lost, 5 calls repeated".
    std::string text() const;
    /// The name, with that text in brackets if there is any loss.
    std::string beside(const std::string& name) const;
};

Json toJson(const Losses& losses);

/// Games with the same factors.
struct GameGroup {
    /// The levels that set it apart from the other groups.
    std::string name;
    Factors factors;
    /// The finished ones, which its figures cover. There may be none.
    GameSet games;
    /// With the unfinished ones too.
    GameSet begun;
    Losses losses;

    /// How charts and findings call it.
    std::string label() const { return losses.beside(name); }
};

/// Its name, factors and counts.
Json toJson(const GameGroup& group);

/// A sentence on the players whom all the games share, since groups are named only by what differs.
std::string describeSharedPlayers(const GameSet& games);

/// In the order of their first games. The `ignored` factors do not split groups.
std::vector<GameGroup> groupsOf(const GameSet& games, const std::vector<std::string>& ignored = {});

} // namespace tacit
