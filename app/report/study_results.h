#pragma once

#include "record/participant.h"
#include "report/report_parts.h"

namespace tacit {

/// Returns the participants whose data a report uses: real ones who finished and are not excluded. If there
/// are only rehearsals, they count instead, so that a dry run can try the analysis out.
std::vector<const Participant*> countedAmong(const std::vector<Participant>& participants);

/// Who took part, how the conditions and the answers came out, and people against models on the same items.
ReportPart studyResults(const std::vector<Participant>& participants, const GameSet& games);

} // namespace tacit
