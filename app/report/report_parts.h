#pragma once

#include "charts/chart.h"
#include "report/groups.h"

#include <variant>

namespace tacit {

struct TextTable {
    std::string title;
    std::vector<std::string> header;
    std::vector<std::vector<std::string>> rows;
    std::string note;
};

/// A string is a paragraph.
using ReportBlock = std::variant<std::string, Chart, TextTable>;

struct ReportSection {
    std::string title;
    std::vector<ReportBlock> blocks;
};

/// One topic of a report, for programs and for people.
struct ReportPart {
    Json json = Json::object();
    std::vector<ReportSection> sections;
    /// What cannot be computed, and why.
    std::vector<std::string> lacking;
};

inline Observed caseOf(const GameFacts& game, int turn, double value)
{
    return {game.index, turn, game.unit, value};
}

inline Observed caseOf(const GameFacts& game, int turn, bool holds)
{
    return caseOf(game, turn, holds ? 1.0 : 0.0);
}

/// One case for each game that has the value.
Cases casesOfGames(const GameSet& games,
                   const std::function<std::optional<double>(const GameFacts&)>& valueOf);

/// A chart's note, and why any of its figures or intervals is missing.
std::string noteWithReasons(const Chart& chart);

/// The least and the most of one series, as a sentence. It claims no difference.
std::string spreadOf(const Chart& chart, const std::string& series, const std::string& subject);

/// A name as a key of the JSON report.
std::string jsonKey(std::string_view name);
/// A name or a key as a heading: "Wrong color".
std::string wordsOf(std::string_view name);

} // namespace tacit
