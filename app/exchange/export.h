#pragma once

#include "library/game_folder.h"

namespace tacit {

enum class ExportFormat : std::uint8_t { Csv, Jsonl, Elan, Html, Rewards };
constexpr auto namesOf(ExportFormat /*tag*/)
{
    return nameList("csv", "jsonl", "elan", "html", "rewards");
}

/// Whether the export is a folder of files, and not one file.
constexpr bool needsFolder(ExportFormat format)
{
    return format == ExportFormat::Csv || format == ExportFormat::Elan;
}

/// Writes the folder's games to `out`. Games that cannot be read join the folder's errors. No file is left
/// half written. Throws StorageError.
void exportGames(ExportFormat format, GameFolder& folder, const QString& out,
                 const KeepGoing& keepGoing = {});

/// Returns one JSON line for each utterance, which holds its situation, ids and labels.
std::string utteranceLines(const Transcript& transcript, const GameLabels& labels);
/// Returns the game and its labels as an ELAN 3.0 document.
std::string elanDocument(const Transcript& transcript, const GameLabels& labels);
/// What the HTML replay shows of one game.
Json replayData(const Transcript& transcript, const GameLabels& labels);
/// Returns an HTML page that needs no other file. `games` is an array of `replayData`. Throws InputError if
/// the page's template cannot be read.
std::string replayPage(const Json& games);

} // namespace tacit
