#pragma once

#include "experiments/run_plan.h"

namespace tacit {

/// What a run plan will take, from the least to the most. Reminders and retries come on top.
struct CostEstimate {
    int games = 0;
    std::array<double, 2> calls{};
    /// In US dollars, over the models that have prices.
    std::array<double, 2> cost{};
    std::set<std::string> unpriced;

    std::string text() const;
};

/// Rule players rehearse the samples, which gives the sizes of the real prompts. Throws InputError.
CostEstimate estimateCost(const RunPlan& runPlan, const std::optional<ModelProfile>& reader = {});

} // namespace tacit
