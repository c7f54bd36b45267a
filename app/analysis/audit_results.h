#pragma once

#include "analysis/advice.h"
#include "analysis/report_parts.h"

namespace tacit {

/// One audit for each player that was probed.
ReportPart auditResults(const GameSet& probes, const Thresholds& thresholds);

} // namespace tacit
