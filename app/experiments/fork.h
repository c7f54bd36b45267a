#pragma once

#include "experiments/run_plan.h"

namespace tacit {

/// A place where a game can be left: the start of a turn, or an utterance.
struct ForkPoint {
    /// The events before it.
    std::size_t kept = 0;
    int turn = 0;
    /// The one that comes next in the parent.
    std::optional<Utterance> utterance;
};

/// None for a dialogue, which has no rules to play on by.
std::vector<ForkPoint> forkPointsOf(const Transcript& transcript);

struct ForkRequest {
    ForkPoint point;
    /// The words of the point's utterance. Without them, its seat's player speaks again.
    std::optional<std::string> words;
    /// A seat that is not named keeps its player, or in an imported game gets a rule player.
    Seating seats;
    ModelOptions options;
    int games = 1;
};

/// Throws InputError.
RunPlan forksOf(const Transcript& parent, const ForkRequest& request);

} // namespace tacit
