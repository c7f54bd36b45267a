#pragma once

#include "analysis/report_parts.h"
#include "record/participant.h"

namespace tacit {

/// A chart for each rating and choice that these participants of one version answered. A question that was
/// asked after several blocks or conditions has a bar for each. The same figures go into `json`.
std::vector<Chart> answerCharts(const std::vector<const Participant*>& participants, Json& json);

} // namespace tacit
