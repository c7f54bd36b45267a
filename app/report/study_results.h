#pragma once

#include "record/participant.h"
#include "report/report_parts.h"

namespace tacit {

/// Who took part, how the conditions and the answers came out, and people against models on the same items.
ReportPart studyResults(const std::vector<Participant>& participants, const GameSet& games);

} // namespace tacit
