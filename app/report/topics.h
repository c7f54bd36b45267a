#pragma once

#include "report/report_parts.h"

/// The topics of a report. Each is given the games that belong to it, which may be none. Its figures cover
/// the finished ones.
namespace tacit {

ReportPart speakerResults(const GameSet& begun);
ReportPart directorResults(const GameSet& begun);
/// How often each maxim is flouted, by each source of labels.
ReportPart floutResults(const GameSet& games);
/// Outcomes by the maxims of the words that they followed.
ReportPart theoremResults(const GameSet& begun);
/// `all` holds the originals, where they are in the folder.
ReportPart forkResults(const GameSet& forks, const GameSet& all);

} // namespace tacit
