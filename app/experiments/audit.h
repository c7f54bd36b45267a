#pragma once

#include "experiments/run_plan.h"
#include "report/probe_design.h"

namespace tacit {

/// Says which builder an audit probes, and with which probes.
struct AuditRequest {
    static constexpr int mostPairs = 1000;

    PlayerSpec builder;
    /// The number of pairs of probes in each family. With fewer than 22, even a perfect record is too
    /// uncertain for the default thresholds.
    int pairs = 24;
    Seed seed{1};
    /// Files of the user's own situations.
    QStringList probes;
    /// Whether the same player also speaks in the probes' scenes, and judges their words.
    bool speaksAndJudges = true;
};

/// Plans the audit's games. The Quantity probes come first, since they matter most. Throws InputError.
RunPlan runPlanOf(const AuditRequest& request);

} // namespace tacit
