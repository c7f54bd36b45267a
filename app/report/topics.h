#pragma once

#include "report/report_parts.h"

/// The topics of a report. Each is given the games that belong to it, which may be none. Its figures cover
/// the finished ones.
namespace tacit {

/// How often each maxim is flouted, by each source of labels.
ReportPart floutResults(const GameSet& games);

/// `all` holds the originals, where they are in the folder.
ReportPart forkResults(const GameSet& forks, const GameSet& all);

} // namespace tacit
