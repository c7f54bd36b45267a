#pragma once

#include "report/report_parts.h"

namespace tacit {

/// Adds each published figure of this measure whose conditions all the games of some group have. Returns the
/// same for the JSON report. Throws InputError if resources/published.json is broken.
Json addPublished(Chart& chart, const std::string& measure, const std::string& series,
                  const std::vector<GameGroup>& groups);

/// How many figures the file holds. Throws InputError.
std::size_t countPublished(const QString& path);

} // namespace tacit
