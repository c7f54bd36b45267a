#pragma once

#include "charts/chart.h"
#include "report/groups.h"

#include <variant>

namespace tacit {

/// A table of a report, whose cells are already formatted as text.
struct TextTable {
    std::string title;
    std::vector<std::string> header;
    std::vector<std::vector<std::string>> rows;
    std::string note;
};

/// Text that a researcher can copy into a paper.
struct Passage {
    std::string title;
    std::string text;
};

/// One paragraph, passage, chart or table of a report.
using ReportBlock = std::variant<std::string, Passage, Chart, TextTable>;

struct ReportSection {
    std::string title;
    std::vector<ReportBlock> blocks;
};

/// One topic of a report, as JSON for programs and as sections for people.
struct ReportPart {
    Json json = Json::object();
    std::vector<ReportSection> sections;
    /// What cannot be computed, and why.
    std::vector<std::string> lacking;
    /// Sections that belong at the very end of the report.
    std::vector<ReportSection> closing;

    /// Takes over all of another part but its JSON, which it returns.
    Json absorb(ReportPart&& other);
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

/// Returns the chart's caption and note, followed by the reasons why any of its intervals are missing.
std::string fullNoteOf(const Chart& chart);

/// Names each source of labels for a heading, without its hash. Sources that would share a name are numbered.
std::map<LabelSource, std::string> plainNamesOf(const std::set<LabelSource>& sources);

/// Returns a sentence on the lowest and the highest figure of one series. It does not claim that they really
/// differ, and is empty if the series has no figure.
std::string spreadOf(const Chart& chart, const std::string& series, const std::string& subject);

/// Turns a name into a key of the JSON report: "wrong-color" becomes "wrong_color".
std::string jsonKey(std::string_view name);
/// Turns a name or a key into a heading: "wrong-color" becomes "Wrong color".
std::string wordsOf(std::string_view name);

} // namespace tacit
