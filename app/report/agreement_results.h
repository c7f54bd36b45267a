#pragma once

#include "library/game_folder.h"
#include "report/agreement.h"
#include "report/report_parts.h"

namespace tacit {

/// Reports how well the folder's annotators agree. The labels are read only with `hasPeople`, which says that
/// a person has labelled some game.
ReportPart agreementResults(const GameFolder& folder, bool hasPeople);

/// Words the name of a `DimensionAgreement::finerAlpha`, as in "Alpha, on kinds".
std::string wordsForAlpha(const std::string& name);
/// Sets a machine's precision and recall beside people's agreement with each other.
TextTable accuracyTable(const AgreementReport& report, const Comparison& comparison);

} // namespace tacit
