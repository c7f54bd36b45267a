#pragma once

#include "analysis/report_parts.h"

/// The topics of a report. Each is given the finished games that belong to it, which may be none.
namespace tacit {

ReportPart speakerResults(const GameSet& games);
ReportPart directorResults(const GameSet& games);
/// How often each maxim is flouted, by each source of labels.
ReportPart floutResults(const GameSet& games);
/// Outcomes by the maxims of the words that they followed.
ReportPart theoremResults(const GameSet& games);
/// `all` holds the originals, where they are in the folder.
ReportPart forkResults(const GameSet& forks, const GameSet& all);

} // namespace tacit
