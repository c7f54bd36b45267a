#pragma once

#include "record/participant.h"
#include "report/report_parts.h"

namespace tacit {

/// A chart for each rating and choice that these participants of one version answered. A question that was
/// asked after several blocks or conditions has a bar for each. The same figures go into `json`.
std::vector<Chart> answerCharts(const std::vector<const Participant*>& participants, Json& json);

} // namespace tacit
