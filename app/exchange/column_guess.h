#pragma once

#include "exchange/source_file.h"

namespace tacit {

/// The names that people give to a column with this role, the surest first.
std::span<const std::string_view> usualNamesOf(ColumnRole role);
/// Returns the column that numbers a dialogue's utterances or turns, or an empty name.
std::string orderColumnOf(const CsvTable& table);

/// Which columns of a table hold a dialogue.
struct ColumnGuess {
    /// The name is empty where no column has the role.
    std::map<ColumnRole, std::string> names;
    /// For each role that the user has to settle, a sentence that says why.
    std::map<ColumnRole, std::string> doubts;

    /// Takes what the user has chosen, and guesses the rest only where one column fits best.
    static ColumnGuess of(const CsvTable& table, const ColumnChoice& choice);
    const std::string& operator[](ColumnRole role) const { return names.at(role); }
};

} // namespace tacit
