#pragma once

#include "match/match.h"

namespace tacit {

inline constexpr int mostGamesInARun = 1'000'000;

/// A numbered set of games to play: an experiment, an audit, or the forks of one position. Each planned game
/// is called a job, and jobs are counted from 0.
struct RunPlan {
    std::string title;
    /// Everything that decides which games are played, as a JSON object. A folder holds one design only. It
    /// is null for games that are always played anew, such as forks.
    Json design;
    int size = 0;
    /// Makes a job's game, which gets a new id on each call. It may throw InputError.
    std::function<PlannedGame(int job)> game;
    /// The jobs that a cost estimate measures, each with the number of jobs that it stands for.
    std::vector<std::pair<int, int>> samples;
    /// Everyone who takes a seat in any game.
    std::vector<PlayerSpec> players;
    /// The model that labels the first utterance of each job below `judgedJobs`, once the games are played.
    std::optional<ModelProfile> judge;
    int judgedJobs = 0;
    /// Makes this plan with the first release's defaults, for a folder that was begun with that release.
    std::function<RunPlan()> asInFirstRelease;

    /// Returns a hash of `design`, by which a transcript names the plan that it belongs to.
    std::string digest() const;
};

/// Returns what decides how a player plays, for use in a design. Its address, limits and prices are left out,
/// so that they can be changed between runs. Throws InputError.
Json identityOf(const PlayerSpec& player);

} // namespace tacit
