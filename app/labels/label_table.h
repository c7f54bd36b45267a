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
    /// In lower case. It is the label's value, unless the table has categories of its own.
    std::string category;
    /// Its time is null if the table has none.
    LabelRecord record;
};

/// A table with the columns utterance_id and annotator, and either maxim and value or one for each maxim.
/// An empty value is no label. A bad row is named in `errors` and left out. If no row has a value of the
/// codebook, the values are taken as categories, and the records have no label. Throws InputError.
std::vector<LabelRow> readLabelTable(const QString& path, std::string_view text,
                                     std::vector<std::string>& errors);

/// "3-9;12-15".
std::string spansText(const std::vector<CharacterSpan>& spans);

} // namespace tacit
