#pragma once

#include "cli/commands.h"
#include "labels/model_judge.h"
#include "match/batch.h"

namespace tacit::cli {

// These functions run a batch of games or a judge to its end, and report on it in the terminal.

void addJobsOption(CLI::App& command, int& jobs, std::string_view what = "games");
/// Whether a line for each game is printed to standard output.
enum class Listing : std::uint8_t { EachGame, None };

inline constexpr std::string_view resumeAdvice = "Go on with: tacit-cli resume DIR";

/// Plays the batch, `jobs` games at a time. `advice` is printed if games are interrupted, and says how to go
/// on with them.
Exit runBatch(Batch& batch, int jobs, Listing listing = Listing::EachGame,
              std::string_view advice = resumeAdvice);

/// Runs the judge until it is done or fails.
Exit runJudge(ModelJudge& judge);

} // namespace tacit::cli
