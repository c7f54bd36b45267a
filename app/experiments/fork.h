#pragma once

#include "experiments/run_plan.h"

namespace tacit {

/// A place where a fork can branch off a game: the start of a turn, or just before an utterance.
struct ForkPoint {
    /// How many of the parent's events the fork keeps.
    std::size_t kept = 0;
    int turn = 0;
    /// The utterance that comes next in the parent. It is absent at the start of a turn.
    std::optional<Utterance> utterance;
};

/// Returns every place where the game can be forked. A dialogue has none, since it has no rules to play on
/// by.
std::vector<ForkPoint> forkPointsOf(const Transcript& transcript);

/// Says where to fork a game, what to change, and how many forks to play.
struct ForkRequest {
    ForkPoint point;
    /// New words for the utterance at the point. Without them, the player in that seat speaks again.
    std::optional<std::string> words;
    /// A seat that is not named keeps its player, or in an imported game gets a rule player.
    Seating seats;
    ModelOptions options;
    int games = 1;
};

/// Plans the forks that the request asks for. Throws InputError.
RunPlan forksOf(const Transcript& parent, const ForkRequest& request);

} // namespace tacit
