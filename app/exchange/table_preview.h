#pragma once

#include "exchange/column_guess.h"
#include "exchange/import.h"

namespace tacit {

/// What a user sees of a table of dialogue before importing it.
struct TablePreview {
    std::string sheet;
    std::vector<std::string> names;
    /// The first rows, each with a cell for each name.
    std::vector<std::vector<std::string>> rows;
    ColumnGuess guess;
    /// It is empty while the guess has doubts.
    ImportTrial trial;

    /// Throws InputError.
    static TablePreview of(const QString& path, const ColumnChoice& choice);
    /// Returns text such as "2 dialogues with 9 utterances, by Ana and Ben."
    std::string summary() const;
};

/// Returns those of the files that are tables of dialogue, in groups that have the same columns.
std::vector<QStringList> tablesAmong(const QStringList& paths);

} // namespace tacit
