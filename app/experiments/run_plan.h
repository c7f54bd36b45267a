#pragma once

#include "match/match.h"

namespace tacit {

inline constexpr int mostGamesInARun = 1'000'000;

/// A numbered set of games: an experiment, an audit, or the forks of one position.
struct RunPlan {
    std::string title;
    /// All that decides the games, part by part. A folder holds one design only. Null for games that are
    /// always played anew.
    Json design;
    int size = 0;
    /// With a new id each time. May throw InputError.
    std::function<PlannedGame(int job)> game;
    /// Jobs that stand for others in a cost estimate, each with how many.
    std::vector<std::pair<int, int>> samples;
    /// Everyone who takes a seat in any game.
    std::vector<PlayerSpec> players;
    /// The model that then labels the first utterance of each job below `judgedJobs`.
    std::optional<ModelProfile> judge;
    int judgedJobs = 0;

    /// Of the design.
    std::string digest() const;
};

/// What decides how a player plays, for a design. Its address, limits and prices do not, so they can be
/// mended between runs. Throws InputError.
Json identityOf(const PlayerSpec& player);

} // namespace tacit
