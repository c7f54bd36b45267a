#pragma once

#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "experiments/pending_games.h"

namespace tacit::cli {

/// The options shared by the commands that play a run plan: `run`, `audit`, `fork` and `study`.
struct RunPlanOptions {
    std::string out;
    int jobs = 1;
    bool onlyEstimate = false;
    PlayerOptions players;
    /// Only the `run` command offers `--reader`.
    ReaderOptions reader;

    void addTo(CLI::App& command);
    /// Prints the cost estimate, and then plays the games that the folder lacks, unless `onlyEstimate` is
    /// set.
    Exit play(const RunPlan& runPlan, Listing listing, Shard shard = {}) const;
};

} // namespace tacit::cli
