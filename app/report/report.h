#pragma once

#include "library/game_folder.h"
#include "report/advice.h"
#include "report/report_parts.h"

namespace tacit {

/// The results for a folder of games: every measure that the games allow, and a list of those that cannot be
/// computed. `sections` is for people, and `json` for programs.
struct Report {
    std::string title;
    /// The games that `Observed::game` is an index into.
    std::vector<GameListing> games;
    std::vector<ReportSection> sections;
    Json json;
    /// For each dialogue with no board and each speaker game, under its index, the start of each of its
    /// turns.
    std::map<int, std::vector<std::string>> turnWords;
};

/// Computes the report. The folder's games need not have been read yet, and those that cannot be read join
/// its errors. Throws InputError if a resource is broken.
Report reportOn(GameFolder& folder, const Thresholds& thresholds, const KeepGoing& keepGoing = {});

/// Returns the findings and tables as plain text for a terminal.
std::string reportText(const Report& report);
/// Returns the report as one HTML page that needs no other file.
std::string reportHtml(const Report& report);

} // namespace tacit
