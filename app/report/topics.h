#pragma once

#include "report/report_parts.h"

/// The topics of a report that have no header of their own. Each function is given the games that belong to
/// its topic, which may be none, and its figures cover the finished ones.
namespace tacit {

/// How often each maxim is flouted, by each source of labels.
ReportPart floutResults(const GameSet& games);

/// Flout rates of talk that has no board, by speaker and by each column that came with it.
ReportPart dialogueResults(const GameSet& dialogues);

/// Compares forks with the games that they were forked from, which are looked up in `all`.
ReportPart forkResults(const GameSet& forks, const GameSet& all);

} // namespace tacit
