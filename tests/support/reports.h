#pragma once

#include "experiments/pending_games.h"
#include "report/report.h"
#include "support/fixtures.h"

namespace tacit::test {

/// Plays what the folder lacks, and then lets any judge label it.
void playRunPlan(const RunPlan& runPlan, const QString& folder, Shard shard = {});
Report reportOf(const QString& folder, const Thresholds& thresholds = {});
/// The estimate's value at a JSON pointer.
double valueAt(const Json& json, const std::string& pointer);

/// The charts of each section whose title starts so.
std::vector<Chart> chartsIn(const Report& report, std::string_view title);

} // namespace tacit::test
