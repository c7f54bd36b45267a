#pragma once

#include "library/game_folder.h"

namespace tacit {

struct SampleRequest {
    std::vector<std::string> annotators;
    /// Utterances in all.
    int size = 100;
    /// The share of them that every annotator gets. The rest are dealt out evenly.
    int overlapPercent = 20;
    Seed seed{1};
};

/// For each annotator, the numbers of their utterances in each game.
using Workload = std::map<GameId, std::set<int>>;

/// The same games and order give the same sample. Throws InputError.
std::vector<Workload> drawSample(const GameFolder& folder, const SampleRequest& request);

} // namespace tacit
