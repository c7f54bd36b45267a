#pragma once

#include "library/game_folder.h"
#include "report/advice.h"
#include "report/report_parts.h"

namespace tacit {

/// Every measure that a folder's games allow, and what they do not.
struct Report {
    std::string title;
    /// Those that a figure's cases point to.
    std::vector<GameListing> games;
    std::vector<ReportSection> sections;
    Json json;
};

/// The folder may be unread. Games that cannot be read join the folder's errors. Throws InputError if a
/// resource is broken.
Report reportOn(GameFolder& folder, const Thresholds& thresholds, const KeepGoing& keepGoing = {});

/// The findings and tables, for a terminal.
std::string reportText(const Report& report);
/// One page that needs no other file.
std::string reportHtml(const Report& report);

} // namespace tacit
