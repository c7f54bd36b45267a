#pragma once

#include "report/level_comparison.h"

namespace tacit {

/// Charts how many participants the next study needs to find differences of several sizes in each measure,
/// from how much the participants of this one varied. `json` gets the same figures as a list.
std::vector<ReportBlock> nextStudyBlocks(const std::vector<Spread>& spreads, Json& json);

} // namespace tacit
