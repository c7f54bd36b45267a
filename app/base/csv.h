#pragma once

#include "base/errors.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace tacit {

struct CsvRow {
    /// The line of the file on which the row starts. Lines are counted from 1.
    std::size_t line = 0;
    std::vector<std::string> cells;
};

/// Reads a CSV table in the forms that people save. It accepts commas, semicolons, tabs or bars between
/// cells, blank rows, and a title above the header.
class CsvTable {
public:
    /// The header is the first row that has all of `required`. Throws InputError if there is none.
    CsvTable(QString path, std::string_view text, std::span<const std::string_view> required);

    const std::vector<CsvRow>& rows() const { return m_rows; }
    /// Case, spaces and underscores in a column's name do not matter.
    bool hasColumn(std::string_view name) const { return indexOf(name).has_value(); }
    /// Returns the cell, trimmed. The result is empty if the table or the row lacks the column.
    std::string cell(const CsvRow& row, std::string_view column) const;
    /// Like `cell`, but removes the apostrophe that `inertText` puts in front. With `keepSpaces`, spaces that
    /// stood inside quotes are kept.
    std::string text(const CsvRow& row, std::string_view column, bool keepSpaces = false) const;
    /// Fails if the row has more cells than the header, as when a comma was not quoted.
    void requireWhole(const CsvRow& row) const;
    [[noreturn]] void fail(const CsvRow& row, std::string_view column, const std::string& cause) const;

private:
    std::optional<std::size_t> indexOf(std::string_view name) const;

    QString m_path;
    std::vector<std::string> m_header;
    std::vector<CsvRow> m_rows;
    /// Caches the normalised form of each column name that has been looked up.
    mutable std::map<std::string, std::string> m_keys;
};

/// Text that a spreadsheet will not run: one apostrophe goes before a leading =, +, -, @ or apostrophe.
std::string inertText(std::string_view text);
/// Returns one CSV row with its line end. Cells are quoted where needed.
std::string csvLine(std::span<const std::string> cells);

} // namespace tacit
