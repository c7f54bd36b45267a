#pragma once

#include "report/level_comparison.h"
#include "report/study_design.h"

namespace tacit {

/// Charts each rating, number and choice that these participants of one version gave, by condition. A
/// question that was asked after several blocks has charts for each. The same figures go into `json`, and
/// `spreads` gets how much the ratings varied.
std::vector<ReportBlock> answerBlocks(const std::vector<const Participant*>& participants,
                                      const StudyDesign& design, Json& json, std::vector<Spread>& spreads);

} // namespace tacit
