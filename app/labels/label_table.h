#pragma once

#include "labels/label_file.h"

namespace tacit {

/// One row of a table of labels.
struct LabelRow {
    /// The row's line in the file, or 0 if the label did not come from a table.
    std::size_t line = 0;
    /// The game's id, or empty if the table does not give it.
    std::string game;
    LabelSource source;
    /// The value cell, in lower case and with a number in its plainest form. It names the label's verdict,
    /// unless the table has categories of its own.
    std::string category;
    /// The record's time is null if the table gives none.
    LabelRecord record;
};

/// The labels that were read from a CSV table.
struct LabelTable {
    std::vector<LabelRow> rows;
    /// Counts the cells that were taken to hold no label, by their text, such as "NA".
    std::map<std::string, int> missing;
};

/// Reads a CSV table with the columns utterance_id and annotator, and either maxim and value or a column for
/// each maxim. An empty value, or one such as NA, is no label. A bad row is named in `errors` and left out.
/// If no row says "kept" or "flouted", the values are taken as the table's own categories, and a record whose
/// value is not a verdict has no label. Throws InputError.
LabelTable readLabelTable(const QString& path, std::string_view text, std::vector<std::string>& errors);

/// Writes spans as a table holds them, such as "3-9;12-15".
std::string spansText(const std::vector<CharacterSpan>& spans);

} // namespace tacit
