#pragma once

#include "labels/label_file.h"

namespace tacit {

/// One row of a table of labels.
struct LabelRow {
    /// 0 if it is not from a table.
    std::size_t line = 0;
    /// Empty if the table does not say.
    std::string game;
    LabelSource source;
    /// In lower case, and a number in its plainest form. It is the label's value, unless the table has
    /// categories of its own.
    std::string category;
    /// Its time is null if the table has none.
    LabelRecord record;
};

struct LabelTable {
    std::vector<LabelRow> rows;
    /// How many cells were taken as holding no label, by what they hold.
    std::map<std::string, int> missing;
};

/// A table with the columns utterance_id and annotator, and either maxim and value or one for each maxim.
/// An empty value, or one such as NA, is no label. A bad row is named in `errors` and left out. If no row has
/// a value of the codebook, the values are taken as categories, and the records have no label. Throws
/// InputError.
LabelTable readLabelTable(const QString& path, std::string_view text, std::vector<std::string>& errors);

/// "3-9;12-15".
std::string spansText(const std::vector<CharacterSpan>& spans);

} // namespace tacit
