#pragma once

#include "base/csv.h"
#include "labels/codebook.h"
#include "labels/label_file.h"

namespace tacit {

/// One label, as a table or another program's file gives it.
struct LabelRow {
    /// Where it stands in its file, such as "line 3".
    std::string place;
    /// The game's id, or empty if the table does not give it.
    std::string game;
    LabelSource source;
    /// The value, in lower case, with a number in its plainest form and several choices in order. For a maxim
    /// it names the label's verdict, unless the table has categories of its own.
    std::string category;
    /// The record's time is null if the table gives none. It has no label if the value does not fit its
    /// dimension.
    LabelRecord record;
};

/// The labels that were read from a table.
struct LabelTable {
    std::vector<LabelRow> rows;
    /// Counts the cells that were taken to hold no label, by their text, such as "NA".
    std::map<std::string, int> missing;
    /// Says how a table was understood whose layout is not Tacit's own.
    std::vector<std::string> notes;
};

/// The names by which a table of labels calls its columns.
std::vector<std::string_view> labelColumnNames();
std::string utteranceColumnOf(const CsvTable& table);
std::string annotatorColumnOf(const CsvTable& table);
/// Returns the maxim or the codebook's dimension that a column is named after, if there is one.
std::optional<Dimension> knownDimension(std::string_view name);

/// Reads a table that has a row for each label, a column for each dimension, a column for each annotator, or
/// a column for each choice. An empty value, or one such as NA, is no label. A bad row is named in `errors`
/// and left out. If no maxim is "kept" or "flouted", the values are taken as the table's own categories.
/// Throws InputError.
LabelTable readLabelTable(const QString& path, const CsvTable& table, std::vector<std::string>& errors);
/// Reads a text file or the first sheet of a workbook in the same way.
LabelTable readLabelTable(const QString& path, std::vector<std::string>& errors);

/// Whether the text stands for no value, as "" and "NA" do.
bool isMissingValue(std::string_view text);
/// Returns the form in which `LabelRow::category` holds this value.
std::string categoryOf(std::string_view value);
/// Returns the label that a value stands for, or says why it stands for none.
tl::expected<Label, std::string> labelFromValue(const Dimension& dimension, std::string_view value);
/// Returns a row without a place. `value` is as a cell would hold it.
LabelRow labelRowOf(const LabelSource& source, std::string_view dimension, std::string_view value);

/// Writes spans as a table holds them, such as "3-9;12-15".
std::string spansText(const std::vector<CharacterSpan>& spans);

} // namespace tacit
