#pragma once

#include "report/report_parts.h"

namespace tacit {

/// Takes out whatever would be drawn empty: figures that are undefined, and then the charts, columns, tables
/// and sections that have nothing left. A chart's note says what it leaves out. Returns a sentence for each
/// chart that went.
std::vector<std::string> dropWhatIsEmpty(std::vector<ReportSection>& sections);

} // namespace tacit
