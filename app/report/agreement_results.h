#pragma once

#include "library/game_folder.h"
#include "report/report_parts.h"

namespace tacit {

/// Reports how well the folder's annotators agree. The labels are read only with `hasPeople`, which says that
/// a person has labelled some game.
ReportPart agreementResults(const GameFolder& folder, bool hasPeople);

} // namespace tacit
