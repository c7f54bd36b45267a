#include "base/csv.h"

#include "base/names.h"
#include "base/text.h"
#include "base/text_file.h"

#include <csv.h>
#include <fmt/format.h>

#include <QScopeGuard>

namespace tacit {
namespace {

struct ParsedRows {
    std::vector<CsvRow> rows;
    CsvRow open;
    bool endsInsideQuotes = false;
};

ParsedRows parseRows(std::string_view text, char delimiter)
{
    const auto onCell = [](void* data, std::size_t size, void* target) {
        static_cast<ParsedRows*>(target)->open.cells.emplace_back(
            size == 0 ? "" : static_cast<const char*>(data), size);
    };
    const auto onRow = [](int, void* target) {
        auto& parsed = *static_cast<ParsedRows*>(target);
        CsvRow row = std::exchange(parsed.open, {});
        if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); })) {
            parsed.rows.push_back(std::move(row));
        }
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, delimiter);
    csv_set_space_func(&parser, [](unsigned char byte) { return static_cast<int>(byte == ' '); });
    ParsedRows parsed;
    std::size_t lineNumber = 0;
    // The text is fed line by line, because libcsv does not count lines.
    for (const std::string_view line : split(text, '\n')) {
        ++lineNumber;
        parsed.open.line = parsed.open.line == 0 ? lineNumber : parsed.open.line;
        csv_parse(&parser, line.data(), line.size(), onCell, onRow, &parsed);
        csv_parse(&parser, "\n", 1, onCell, onRow, &parsed);
    }
    parsed.endsInsideQuotes = parsed.open.line != 0;
    return parsed;
}

std::string columnKey(std::string_view name)
{
    std::string key = lowercased(toQString(name).simplified().toStdString());
    std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
    return key;
}

} // namespace

CsvTable::CsvTable(QString path, std::string_view text, std::span<const std::string_view> required)
    : m_path(std::move(path))
{
    constexpr std::size_t rowsToSearch = 20;
    std::vector<std::string_view> fewestMissing(required.begin(), required.end());
    std::size_t nearestLine = 1;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        ParsedRows parsed = parseRows(text, delimiter);
        for (std::size_t index = 0; index < std::min(rowsToSearch, parsed.rows.size()); ++index) {
            m_header.clear();
            std::ranges::transform(parsed.rows[index].cells, std::back_inserter(m_header), columnKey);
            std::vector<std::string_view> missing;
            std::ranges::copy_if(required, std::back_inserter(missing),
                                 [this](auto name) { return !hasColumn(name); });
            if (missing.size() < fewestMissing.size()) {
                fewestMissing = missing;
                nearestLine = parsed.rows[index].line;
            }
            if (!missing.empty()) {
                continue;
            }
            if (parsed.endsInsideQuotes) {
                throw InputError(m_path, atLine(parsed.open.line), "a quotation mark is never closed");
            }
            m_rows.assign(parsed.rows.begin() + static_cast<std::ptrdiff_t>(index) + 1, parsed.rows.end());
            // Tables that were joined end to end repeat their header.
            std::erase_if(m_rows, [&](const CsvRow& row) { return row.cells == parsed.rows[index].cells; });
            return;
        }
    }
    throw InputError(m_path, atLine(nearestLine), "the header has no column " + listed(fewestMissing));
}

std::optional<std::size_t> CsvTable::indexOf(std::string_view name) const
{
    const auto [key, isNew] = m_keys.try_emplace(std::string(name));
    key->second = isNew ? columnKey(name) : key->second;
    const auto found = std::ranges::find(m_header, key->second);
    return found == m_header.end() ? std::nullopt : std::optional<std::size_t>(found - m_header.begin());
}

std::string CsvTable::cell(const CsvRow& row, std::string_view column) const
{
    const auto index = indexOf(column);
    return index && *index < row.cells.size() ? toQString(row.cells[*index]).trimmed().toStdString()
                                              : std::string();
}

std::string CsvTable::text(const CsvRow& row, std::string_view column, bool keepSpaces) const
{
    const auto index = indexOf(column);
    std::string whole =
        keepSpaces && index && *index < row.cells.size() ? row.cells[*index] : cell(row, column);
    return whole.starts_with('\'') && inertText(whole.substr(1)) == whole ? whole.substr(1) : whole;
}

void CsvTable::requireWhole(const CsvRow& row) const
{
    for (std::size_t index = m_header.size(); index < row.cells.size(); ++index) {
        if (!trimmed(row.cells[index]).empty()) {
            throw InputError(
                m_path, atLine(row.line),
                "the row has more cells than the header. Put text that holds the separator in quotes");
        }
    }
}

void CsvTable::fail(const CsvRow& row, std::string_view column, const std::string& cause) const
{
    throw InputError(m_path, fmt::format("line {}, column {}", row.line, column), cause);
}

std::string inertText(std::string_view text)
{
    const std::string_view start = trimmed(text);
    const bool live =
        !start.empty() && std::string_view("=+-@'").find(start.front()) != std::string_view::npos;
    return (live ? "'" : "") + std::string(text);
}

std::string csvLine(std::span<const std::string> cells)
{
    std::string line;
    for (const std::string& cell : cells) {
        line += &cell == cells.data() ? "" : ",";
        if (cell.find_first_of(",;\"\r\n\t") == std::string::npos && trimmed(cell).size() == cell.size()) {
            line += cell;
            continue;
        }
        std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
        csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
        line += quoted;
    }
    return line + "\n";
}

} // namespace tacit
