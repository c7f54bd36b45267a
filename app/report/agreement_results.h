#pragma once

#include "library/game_folder.h"
#include "report/report_parts.h"

namespace tacit {

/// How well the folder's annotators agree. Its labels are read only if it `hasPeople` among them.
ReportPart agreementResults(const GameFolder& folder, bool hasPeople);

} // namespace tacit
