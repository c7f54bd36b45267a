#pragma once

#include "library/game_folder.h"

namespace tacit {

struct ImportResult {
    /// The transcripts that were added.
    QStringList added;
    /// The transcripts of games that the folder had already.
    QStringList known;
    /// Those that it had only the beginning of.
    QStringList extended;
    /// Labels from tables, and label files from packets, that were new.
    int labels = 0;
    int labelFiles = 0;
    /// What was left out, each with its file, place and cause.
    std::vector<std::string> errors;
    /// Where a source has gaps, or differs from Tacit's reckoning.
    std::vector<std::string> warnings;

    /// "2 games added, 1 already there".
    std::string headline() const;
};

/// Adds games with their rule labels, and then labels, to a folder. It tells each file's format from its
/// content. Importing twice adds nothing. Throws StorageError.
ImportResult importFiles(const QStringList& paths, const QString& folder, const KeepGoing& keepGoing = {});
/// What a file of someone else's would add, without writing anything. Nothing if it is in no format that
/// can be imported. Throws InputError.
std::optional<std::string> describeImport(const QString& path);

} // namespace tacit
