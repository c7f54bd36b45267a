#pragma once

#include "cli/commands.h"
#include "labels/model_judge.h"
#include "match/batch.h"

namespace tacit::cli {

void addJobsOption(CLI::App& command, int& jobs, std::string_view what = "games");
/// What goes to standard output.
enum class Listing : std::uint8_t { EachGame, None };

inline constexpr std::string_view resumeAdvice = "Go on with: tacit-cli resume DIR";

/// `advice` says how to go on with games that are interrupted.
Exit runBatch(Batch& batch, int jobs, Listing listing = Listing::EachGame,
              std::string_view advice = resumeAdvice);

/// Until it is done or fails.
Exit runJudge(ModelJudge& judge);

} // namespace tacit::cli
