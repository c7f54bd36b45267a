#include "exchange/export.h"

#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "exchange/tables.h"
#include "games/speaker/reward_lines.h"

namespace tacit {
namespace {

void exportTables(GameFolder& folder, const QString& out, const KeepGoing& keepGoing)
{
    constexpr auto all = allOf<Table>();
    const TidyTables tidy(folder, {all.begin(), all.end()}, keepGoing);
    if (!tidy.isWhole()) {
        return;
    }
    // Excel takes a CSV file for UTF-8 only if it starts with a byte order mark.
    const std::string mark = "\uFEFF";
    for (const Table table : all) {
        saveText(pathInside(out, toQString(nameOf(table)) + ".csv"), mark + tidy.text(table));
    }
    saveText(pathInside(out, "dictionary.csv"), mark + tidy.dictionary());
    for (const QString script : {"load.R", "analysis.R"}) {
        saveText(pathInside(out, script), readText(resourcePath("export/" + script)));
    }
}

} // namespace

void exportGames(ExportFormat format, GameFolder& folder, const QString& out, const KeepGoing& keepGoing)
{
    if (format == ExportFormat::Csv) {
        exportTables(folder, out, keepGoing);
        return;
    }
    std::string lines;
    Json games = Json::array();
    const auto add = [&](const Transcript& transcript) {
        const GameLabels labels = folder.labelsOf(transcript.header.id);
        if (format == ExportFormat::Elan) {
            saveText(pathInside(out, toQString(transcript.header.id.text) + ".eaf"),
                     elanDocument(transcript, labels));
        } else if (format == ExportFormat::Jsonl) {
            lines += utteranceLines(transcript, labels);
        } else if (format == ExportFormat::Rewards) {
            lines += rewardLines(transcript, labels);
        } else {
            games.push_back(replayData(transcript, labels));
        }
    };
    if (folder.forEachGame(add, keepGoing) && format != ExportFormat::Elan) {
        saveText(out, format == ExportFormat::Html ? replayPage(games) : lines);
    }
}

} // namespace tacit
