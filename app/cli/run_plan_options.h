#pragma once

#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "experiments/pending_games.h"

namespace tacit::cli {

/// What `run`, `audit` and `fork` have in common.
struct RunPlanOptions {
    std::string out;
    int jobs = 1;
    bool onlyEstimate = false;
    PlayerOptions players;
    /// Only `run` offers it.
    ReaderOptions reader;

    void addTo(CLI::App& command);
    /// Says what it will take, and then plays what the folder lacks.
    Exit play(const RunPlan& runPlan, Listing listing, Shard shard = {}) const;
};

} // namespace tacit::cli
