#pragma once

#include "experiments/experiment.h"
#include "experiments/run_plan.h"

namespace tacit {

/// Plans a game for every cell of the design with every item and seed. The cells take turns, so a run that
/// stops early is still balanced. Throws InputError.
RunPlan runPlanOf(const Experiment& experiment);

} // namespace tacit
