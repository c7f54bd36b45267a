#pragma once

#include "cli/commands.h"
#include "match/batch.h"

namespace tacit::cli {

void addJobsOption(CLI::App& command, int& jobs);
/// Plays the games, and prints a line for each.
Exit runBatch(Batch& batch, int jobs);

} // namespace tacit::cli
