#pragma once

#include "experiments/run_plan.h"

namespace tacit {

/// The model calls and the money that a run plan will take. Each array holds the least and the most.
/// Reminders and retries come on top.
struct CostEstimate {
    int games = 0;
    std::array<double, 2> calls{};
    /// The cost in US dollars. It leaves out the models in `unpriced`, which have no prices.
    std::array<double, 2> cost{};
    std::set<std::string> unpriced;

    std::string text() const;
};

/// Has rule players play the plan's sample jobs, to measure the sizes of the real prompts. Throws InputError.
CostEstimate estimateCost(const RunPlan& runPlan, const std::optional<ModelProfile>& reader = {});

} // namespace tacit
