#include "exchange/table_preview.h"

namespace tacit {

TablePreview TablePreview::of(const QString& path, const ColumnChoice& choice)
{
    constexpr std::size_t shownRows = 100;
    const SourceFile file = SourceFile::read(path, choice);
    if (file.tables.empty()) {
        file.refuseAsUnknown();
    }
    const CsvTable& table = *std::ranges::max_element(file.tables, {}, [&](const CsvTable& own) {
        const ColumnGuess guess = ColumnGuess::of(own, choice);
        const bool hasTalk = !guess[ColumnRole::Speaker].empty() || !guess[ColumnRole::Text].empty();
        // A sheet that is in doubt is the one to ask about.
        return std::tuple(hasTalk, !guess.doubts.empty(), own.rows().size());
    });
    TablePreview preview{
        file.tables.size() > 1 ? table.sheetName() : "", table.names(), {}, ColumnGuess::of(table, choice)};
    for (const CsvRow& row : std::span(table.rows()).first(std::min(shownRows, table.rows().size()))) {
        std::ranges::transform(
            table.names(), std::back_inserter(preview.rows.emplace_back()),
            [&](const std::string& name) { return shortened(onOneLine(table.text(row, name)), 200); });
    }
    if (preview.guess.doubts.empty()) {
        preview.trial = ImportTrial::of(file);
    }
    return preview;
}

std::string TablePreview::summary() const
{
    constexpr std::size_t mostNamed = 6;
    if (trial.games == 0) {
        return {};
    }
    return fmt::format(
        "{} with {}, by {}.{}", counted(trial.games, "dialogue"), counted(trial.utterances, "utterance"),
        trial.speakers.size() > mostNamed ? counted(trial.speakers.size(), "speaker")
                                          : shortened(listed(trial.speakers, "and"), 200),
        trial.labels > 0 ? fmt::format(" The table also has {}.", counted(trial.labels, "label")) : "");
}

std::vector<QStringList> tablesAmong(const QStringList& paths)
{
    std::map<std::vector<std::string>, QStringList> groups;
    for (const QString& path : paths) {
        try {
            if (const SourceFile file = SourceFile::read(path); file.format == FileFormat::DialogueTable) {
                groups[file.tables.front().names()] << path;
            }
        } catch (const InputError&) {
            // The import itself reports it.
        }
    }
    std::vector<QStringList> all;
    std::ranges::copy(groups | std::views::values, std::back_inserter(all));
    return all;
}

} // namespace tacit
