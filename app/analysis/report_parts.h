#pragma once

#include "analysis/figure.h"
#include "analysis/groups.h"

#include <variant>

namespace tacit {

struct Datum {
    /// A row of bars, or for lines a number along the bottom.
    std::string category;
    std::string series;
    Figure figure;
    /// It comes from a paper or from arithmetic, and has no cases.
    bool isReference = false;
};

struct Chart {
    enum class Form : std::uint8_t { Bars, Lines };

    std::string title;
    /// In plain words, to stand above it.
    std::string finding;
    Scale scale = Scale::Share;
    std::vector<Datum> data;
    /// The method and its limits, to stand below it.
    std::string note;
    Form form = Form::Bars;
    /// For lines: what the numbers along the bottom count.
    std::string across;
    /// The ends of a scale that has its own, such as 1 to 7. Otherwise the axis fits the figures.
    std::optional<Range> axis;
};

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
