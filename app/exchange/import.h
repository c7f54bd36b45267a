#pragma once

#include "exchange/source_file.h"
#include "library/game_folder.h"

namespace tacit {

/// What an import added to a folder, and what it left out.
struct ImportResult {
    /// The transcripts that were added.
    QStringList added;
    /// The transcripts of games that the folder had already.
    QStringList known;
    /// The transcripts that were brought up to date, because the folder had only the beginning of their game.
    QStringList extended;
    /// How many labels from tables were new, and how many label files.
    int labels = 0;
    int labelFiles = 0;
    /// What was left out, each with its file, place and cause.
    std::vector<std::string> errors;
    /// Where a source has gaps, or differs from Tacit's reckoning.
    std::vector<std::string> warnings;

    /// Returns text such as "2 games added, 1 game already there".
    std::string headline() const;
};

/// Adds games with their rule labels, and then labels, to a folder. It tells each file's format from its
/// content. Importing twice adds nothing. `choices` has what the user has said about any file's columns.
/// Throws StorageError.
ImportResult importFiles(const QStringList& paths, const QString& folder, const KeepGoing& keepGoing = {},
                         const std::map<QString, ColumnChoice>& choices = {});
/// What importing a file would add.
struct ImportTrial {
    std::size_t games = 0;
    std::size_t utterances = 0;
    std::size_t labels = 0;
    std::set<std::string> speakers;
    std::vector<std::string> errors;
    std::vector<std::string> warnings;

    /// Reads the games and labels of the file, and writes nothing.
    static ImportTrial of(const SourceFile& file);
};

/// Describes what importing a file would add, without writing anything. Returns nothing unless the file is a
/// packet, a table or another program's log. Throws InputError.
std::optional<std::string> describeImport(const QString& path);

} // namespace tacit
