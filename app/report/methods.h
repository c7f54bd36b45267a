#pragma once

#include "report/report_parts.h"
#include "report/study_design.h"

namespace tacit {

// These functions write a methods paragraph from the records of what was run, and not from what was planned.

/// `everyone` consented to one version of a study, and `analysed` are those of them whom the figures cover.
/// `games` are all of theirs, with practice.
std::string methodsOfStudy(const std::vector<const Participant*>& everyone,
                           const std::vector<const Participant*>& analysed, const GameSet& games,
                           const StudyDesign& design);

/// Writes a paragraph for each experiment among the games. The JSON is a list of them.
ReportPart methodsOfExperiments(const GameSet& games);

} // namespace tacit
