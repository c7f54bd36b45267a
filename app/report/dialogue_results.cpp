#include "base/setting.h"
#include "report/topics.h"

namespace tacit {

namespace {

constexpr std::size_t mostLevels = 12;

/// One utterance of a dialogue that has no board.
struct TalkLine {
    const GameFacts* game = nullptr;
    const Utterance* said = nullptr;

    std::string valueIn(const std::optional<std::string>& column) const
    {
        const auto cell = column ? said->columns.find(*column) : said->columns.end();
        return !column ? said->speaker : (cell == said->columns.end() ? "" : cell->second);
    }
};

/// The levels of the speaker or of one column, in their order, with the utterances of each.
using TalkLevels = std::vector<std::pair<std::string, std::vector<TalkLine>>>;

/// Cuts numbers with many values at their quartiles.
TalkLevels rangesOf(const TalkLevels& numbers, std::size_t total)
{
    constexpr std::size_t parts = 4;
    TalkLevels ranges;
    std::string first;
    std::size_t before = 0;
    for (const auto& [value, lines] : numbers) {
        if (before * parts >= ranges.size() * total) {
            ranges.emplace_back();
            first = value;
        }
        ranges.back().first = value == first ? value : fmt::format("{} to {}", first, value);
        ranges.back().second.insert(ranges.back().second.end(), lines.begin(), lines.end());
        before += lines.size();
    }
    return ranges;
}

/// Returns nothing for a column that is the same everywhere, or nearly always different.
TalkLevels levelsOfTalk(const std::vector<TalkLine>& lines, const std::optional<std::string>& column)
{
    std::map<std::string, std::vector<TalkLine>> byValue;
    std::ranges::for_each(lines,
                          [&](const TalkLine& line) { byValue[line.valueIn(column)].push_back(line); });
    std::vector<TalkLine> blank = std::move(byValue[""]);
    byValue.erase("");
    TalkLevels levels(byValue.begin(), byValue.end());
    const std::size_t filled = lines.size() - blank.size();
    const auto numberOf = [](const auto& level) { return parseNumber<double>(level.first); };
    const bool isOfNumbers =
        column && std::ranges::all_of(levels, [&](const auto& level) { return numberOf(level).has_value(); });
    if (isOfNumbers) {
        std::ranges::stable_sort(levels, {}, numberOf);
        levels = levels.size() > mostLevels ? rangesOf(levels, filled) : levels;
    } else if (column && filled > 3 && 5 * levels.size() > 4 * filled) {
        return {};
    } else if (levels.size() > mostLevels) {
        std::ranges::stable_sort(levels, std::greater{},
                                 [](const auto& level) { return level.second.size(); });
        auto& [name, rest] = levels[mostLevels - 1];
        name = fmt::format("The {} others", levels.size() - mostLevels + 1);
        for (const auto& level : std::span(levels).subspan(mostLevels)) {
            rest.insert(rest.end(), level.second.begin(), level.second.end());
        }
        levels.resize(mostLevels);
    }
    if (!blank.empty()) {
        levels.emplace_back("(empty)", std::move(blank));
    }
    return column && levels.size() < 2 ? TalkLevels() : levels;
}

void addRatesOfTalk(const TalkLevels& levels, const std::optional<std::string>& column,
                    const LabelSource& source, ReportSection& section, Json& json)
{
    const std::string by = column.value_or("speaker");
    Chart chart{.title = "Flouts by " + by,
                .note =
                    "The share of sure labels that are flouts. Choose a figure to see the turns behind it.",
                .across = capitalised(by),
                .measure = "Utterances that flout the maxim",
                .unit = "dialogue"};
    TextTable table{"Labels by " + by, {capitalised(by), "Utterances", "Labelled", "With an unsure maxim"}};
    for (const auto& [level, lines] : levels) {
        std::set<const Utterance*> labelled;
        std::set<const Utterance*> doubtful;
        for (const Maxim maxim : allOf<Maxim>()) {
            VerdictCounts counts;
            Cases cases;
            for (const auto& [game, said] : lines) {
                const auto own = game->verdicts.find(source);
                const auto verdict = own == game->verdicts.end()
                                         ? std::nullopt
                                         : own->second[said->number - 1].at(static_cast<std::size_t>(maxim));
                if (!verdict) {
                    continue;
                }
                counts.add(*verdict);
                labelled.insert(said);
                if (verdict == Verdict::Unsure) {
                    doubtful.insert(said);
                } else {
                    cases.push_back(caseOf(*game, said->number, verdict == Verdict::Flouted));
                }
            }
            const int unlabelled = static_cast<int>(lines.size()) - counts.total();
            chart.data.push_back({shortened(onOneLine(level), 40), capitalised(nameOf(maxim)),
                                  shareOf(cases, "no label is sure")});
            json.push_back({{"source", source.source},
                            {"annotator", source.annotator},
                            {"by", by},
                            {"level", level},
                            {"maxim", nameOf(maxim)},
                            {"utterances", lines.size()},
                            {"kept", counts.kept},
                            {"flouted", counts.flouted},
                            {"unsure", counts.unsure},
                            {"unlabelled", unlabelled},
                            {"rate", toJson(chart.data.back().figure)}});
            json.back().update(toJson(FloutBounds::of(counts, unlabelled)));
        }
        table.rows.push_back({shortened(onOneLine(level), 60), std::to_string(lines.size()),
                              std::to_string(labelled.size()), std::to_string(doubtful.size())});
    }
    const Datum& highest = *std::ranges::max_element(
        chart.data, {}, [](const Datum& datum) { return datum.figure.estimate.value; });
    if (highest.figure.estimate.value > 0.0) {
        chart.finding = fmt::format(
            "The highest flout rate was that of {} for “{}”: {} (n = {}).", highest.series, highest.category,
            quotedText(highest.figure.estimate, Scale::Share), highest.figure.estimate.n);
        std::vector<std::string> ties;
        for (const Datum& other : chart.data) {
            if (&other != &highest && other.figure.estimate.value == highest.figure.estimate.value) {
                ties.push_back(fmt::format("{} for “{}”", other.series, other.category));
            }
        }
        chart.finding +=
            ties.empty() ? "" : fmt::format(" It was as high for {}.", shortened(listed(ties, "and"), 300));
    }
    section.blocks.insert(section.blocks.end(), {std::move(chart), std::move(table)});
}

} // namespace

ReportPart dialogueResults(const GameSet& dialogues)
{
    std::vector<TalkLine> lines;
    std::set<std::optional<std::string>> columns{std::nullopt};
    std::set<LabelSource> sources;
    for (const GameFacts* game : dialogues) {
        for (const Utterance& said : game->lines) {
            lines.push_back({game, &said});
            std::ranges::copy(said.columns | std::views::keys, std::inserter(columns, columns.end()));
        }
        for (const auto& [source, given] : game->verdicts) {
            if (!source.isGrammar() && !game->lines.empty()) {
                sources.insert(source);
            }
        }
    }
    ReportPart part;
    part.json = Json::array();
    if (!lines.empty() && sources.empty()) {
        part.lacking.emplace_back("Flout rates of talk with no board: nobody has labelled it. Label it under "
                                  "Annotate, or have a model judge it in the Library.");
    }
    for (const auto& [source, name] : plainNamesOf(sources)) {
        ReportSection section{"Conversations, by " + name};
        section.blocks.emplace_back(fmt::format("{} with {}. {}", counted(dialogues.size(), "dialogue"),
                                                counted(lines.size(), "utterance"), explainSource(source)));
        for (const auto& column : columns) {
            if (const TalkLevels levels = levelsOfTalk(lines, column); !levels.empty()) {
                addRatesOfTalk(levels, column, source, section, part.json);
            }
        }
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
