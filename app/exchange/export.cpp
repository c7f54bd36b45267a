#include "exchange/export.h"

#include "exchange/tables.h"
#include "formats/data_files.h"
#include "formats/storage.h"
#include "formats/text_file.h"

namespace tacit {
namespace {

void exportTables(GameFolder& folder, const QString& out, const KeepGoing& keepGoing)
{
    std::map<Table, std::string> tables;
    const std::vector<Participant> participants = folder.participants();
    for (const Table table : allOf<Table>()) {
        tables[table] = headerLine(table) + tableLines(table, participants);
    }
    const auto addRows = [&](const Transcript& transcript) {
        for (auto& [table, text] : tables) {
            text += tableLines(table, transcript, folder);
        }
    };
    if (!folder.forEachGame(addRows, keepGoing)) {
        return;
    }
    for (const auto& [table, text] : tables) {
        saveText(pathInside(out, toQString(nameOf(table)) + ".csv"), text);
    }
    saveText(pathInside(out, "dictionary.csv"), dataDictionary());
    saveText(pathInside(out, "load.R"), readText(resourcePath("export/load.R")));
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
            lines += rewardLines(transcript, folder.labelsOf(transcript.header.id));
        } else {
            games.push_back(replayData(transcript, labels));
        }
    };
    if (folder.forEachGame(add, keepGoing) && format != ExportFormat::Elan) {
        saveText(out, format == ExportFormat::Html ? replayPage(games) : lines);
    }
}

} // namespace tacit
