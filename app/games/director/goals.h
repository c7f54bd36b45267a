#pragma once

#include "games/director/settings.h"
#include "world/dice.h"

namespace tacit::director {

/// A structure to build, from a file or from the generator.
struct Goal {
    std::string id;
    Board board;
    /// Whether the players are told that the two hidden stacks are empty.
    bool hiddenCellsEmpty = false;
    /// What a scenario file sets out before the first turn.
    std::optional<Board> start;
    bool operator==(const Goal&) const = default;
};

Goal generateGoal(Level level, Seed seed);
/// The part of the goal that stands before the first turn, with whatever holds it up.
Board startingBoard(const Board& goal, Start start, Seed seed);
/// Why a team could fail however well it talks, one sentence each. Empty if the goal can be won.
std::vector<std::string> obstaclesToWinning(const Goal& goal, const Board& start, const Settings& settings);

} // namespace tacit::director
