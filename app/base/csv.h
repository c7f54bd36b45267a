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

/// The rows of a text file or of one sheet of a workbook, before its header is known. No row is blank.
struct Sheet {
    QString path;
    /// Only a workbook's sheets have names.
    std::string name;
    std::vector<CsvRow> rows;
    /// The line of a quotation mark that is never closed, or 0.
    std::size_t unclosedQuote = 0;
    /// What the rows' numbers count.
    const char* rowName = "line";

    /// Splits the text at whichever separator shows the most `known` names of columns, or else gives the most
    /// rows of one width.
    static Sheet of(const QString& path, std::string_view text, std::span<const std::string_view> known);
    /// Returns the most common number of cells in the first rows, and the share of them that have it.
    std::pair<std::size_t, double> usualWidth() const;
};

/// Returns a column's name without case, spaces, hyphens and underscores, which do not matter in it.
std::string columnKey(std::string_view name);

/// Reads a table in the forms that people save. It accepts commas, semicolons, tabs or bars between
/// cells, blank rows, and a title above the header.
class CsvTable {
public:
    /// The header is the first row that has all of `required`. Throws InputError if there is none.
    CsvTable(const QString& path, std::string_view text, std::span<const std::string_view> required);
    /// The header is the row with the most `known` names, or else the first that is as wide as the table.
    /// Throws InputError.
    CsvTable(Sheet sheet, std::span<const std::string_view> known);
    /// Takes every row as data, and names the columns "1", "2" and so on.
    static CsvTable withoutHeader(Sheet sheet);

    const std::vector<CsvRow>& rows() const { return m_sheet.rows; }
    const std::string& sheetName() const { return m_sheet.name; }
    /// The columns' names as the header spells them. A name that is empty or repeated is made unique.
    const std::vector<std::string>& names() const { return m_names; }
    /// Returns the header's spelling of the first of these columns that the table has, or an empty name.
    std::string firstOf(std::span<const std::string_view> names) const;
    /// Returns text such as "line 3" or "sheet Chat, row 3".
    std::string placeOf(const CsvRow& row) const;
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
    explicit CsvTable(Sheet sheet) : m_sheet(std::move(sheet)) {}
    void takeHeader(std::size_t index);
    void setNames(const std::vector<std::string>& names);
    std::optional<std::size_t> indexOf(std::string_view name) const;

    Sheet m_sheet;
    std::vector<std::string> m_names;
    std::vector<std::string> m_header;
    /// Caches the normalised form of each column name that has been looked up.
    mutable std::map<std::string, std::string> m_keys;
};

/// Text that a spreadsheet will not run: one apostrophe goes before a leading =, +, -, @ or apostrophe.
std::string inertText(std::string_view text);
/// Returns one CSV row with its line end. Cells are quoted where needed.
std::string csvLine(std::span<const std::string> cells);

} // namespace tacit
