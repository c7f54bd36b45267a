#pragma once

#include "report/advice.h"
#include "report/report_parts.h"

namespace tacit {

/// Reports one audit for each player that was probed.
ReportPart auditResults(const GameSet& probes, const Thresholds& thresholds);

} // namespace tacit
