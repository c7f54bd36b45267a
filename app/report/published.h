#pragma once

#include "report/report_parts.h"

namespace tacit {

/// Adds to the chart each published figure of this measure whose conditions hold in every game of some group.
/// Returns the added figures for the JSON report. Throws InputError if resources/published.json is broken.
Json addPublished(Chart& chart, const std::string& measure, const std::string& series,
                  const std::vector<GameGroup>& groups);

/// How many figures the file holds. Throws InputError.
std::size_t countPublished(const QString& path);

} // namespace tacit
