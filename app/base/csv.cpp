#include "base/csv.h"

#include "base/names.h"
#include "base/text.h"
#include "base/text_file.h"

#include <csv.h>
#include <fmt/format.h>

#include <QRegularExpression>
#include <QScopeGuard>
#include <set>

namespace tacit {
namespace {

constexpr std::array separators{',', ';', '\t', '|'};
constexpr std::size_t rowsToSearch = 20;

/// Reads well-formed rows with libcsv, which is fed line by line because it does not count lines.
class StrictRows {
public:
    explicit StrictRows(char separator) : m_separator(separator) { start(); }
    StrictRows(const StrictRows&) = delete;
    StrictRows& operator=(const StrictRows&) = delete;
    ~StrictRows() { csv_free(&m_parser); }

    /// Returns false if a quotation mark stands where CSV allows none.
    bool feed(std::string_view line)
    {
        const auto onCell = [](void* data, std::size_t size, void* self) {
            static_cast<StrictRows*>(self)->m_cells.emplace_back(
                size == 0 ? "" : static_cast<const char*>(data), size);
        };
        const auto onRow = [](int, void* self) { static_cast<StrictRows*>(self)->m_isWhole = true; };
        m_isWhole = false;
        return csv_parse(&m_parser, line.data(), line.size(), onCell, onRow, this) == line.size() &&
               csv_parse(&m_parser, "\n", 1, onCell, onRow, this) == 1;
    }
    bool isWhole() const { return m_isWhole; }
    std::vector<std::string> take() { return std::exchange(m_cells, {}); }
    void reset()
    {
        csv_free(&m_parser);
        m_cells.clear();
        start();
    }

private:
    void start()
    {
        csv_init(&m_parser, CSV_REPALL_NL | CSV_STRICT);
        csv_set_delim(&m_parser, m_separator);
        csv_set_space_func(&m_parser, [](unsigned char byte) { return static_cast<int>(byte == ' '); });
    }

    char m_separator;
    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    bool m_isWhole = false;
};

/// Matches one cell of a line in which quotation marks are part of the words, unless they enclose the cell.
QRegularExpression typedCellPattern(char separator)
{
    return QRegularExpression(
        QString(R"re((?:^|\G[%1])(?: *"((?:[^"]|"")*+)" *(?=[%1]|$)|([^%1]*)))re").arg(separator));
}

std::vector<std::string> typedCells(std::string_view line, const QRegularExpression& pattern)
{
    std::vector<std::string> cells;
    for (const auto& match : pattern.globalMatch(toQString(line))) {
        cells.push_back((match.hasCaptured(1) ? match.captured(1).replace("\"\"", "\"") : match.captured(2))
                            .toStdString());
    }
    return cells;
}

std::size_t countFilled(const CsvRow& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

Sheet parseRows(const QString& path, std::string_view text, char separator)
{
    const std::vector<std::string_view> lines = split(text, '\n');
    const QRegularExpression typed = typedCellPattern(separator);
    StrictRows parser(separator);
    Sheet sheet{path};
    // Programs that write tabs seldom quote. If the first and the last line of a quoted cell each look like
    // a whole row, the marks are people's own.
    const auto isWholeRow = [&](std::size_t line) {
        return separator == '\t' && !sheet.rows.empty() &&
               std::ranges::count(lines[line], separator) + 1 == std::ssize(sheet.rows.back().cells);
    };
    for (std::size_t first = 0; first < lines.size(); ++first) {
        std::size_t last = first;
        bool isSound = parser.feed(lines[last]);
        while (isSound && !parser.isWhole() && last + 1 < lines.size()) {
            isSound = parser.feed(lines[++last]);
        }
        if (isSound && !parser.isWhole() && !isWholeRow(first)) {
            sheet.unclosedQuote = first + 1;
            break;
        }
        CsvRow row{first + 1};
        if (isSound && parser.isWhole() && (last == first || !isWholeRow(first) || !isWholeRow(last))) {
            row.cells = parser.take();
            first = last;
        } else {
            parser.reset();
            row.cells = typedCells(lines[first], typed);
        }
        if (countFilled(row) > 0) {
            sheet.rows.push_back(std::move(row));
        }
    }
    return sheet;
}

/// Returns the first of the top rows that has the most of these names, and how many it has.
std::pair<std::size_t, std::size_t> rowWithMostOf(const Sheet& sheet, std::span<const std::string_view> names)
{
    std::set<std::string> keys;
    std::ranges::transform(names, std::inserter(keys, keys.end()), columnKey);
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t index = 0; index < std::min(rowsToSearch, sheet.rows.size()); ++index) {
        std::set<std::string> found;
        for (const std::string& cell : sheet.rows[index].cells) {
            if (std::string key = columnKey(cell); keys.contains(key)) {
                found.insert(std::move(key));
            }
        }
        best = found.size() > best.second ? std::pair(index, found.size()) : best;
    }
    return best;
}

} // namespace

std::string columnKey(std::string_view name)
{
    std::string key = toQString(name).simplified().toLower().toStdString();
    std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
    return key;
}

Sheet Sheet::of(const QString& path, std::string_view text, std::span<const std::string_view> known)
{
    constexpr std::size_t head = 1 << 18;
    const char separator = std::ranges::max(separators, {}, [&](char tried) {
        const Sheet start = parseRows(path, text.substr(0, head), tried);
        const auto [width, share] = start.usualWidth();
        const auto [header, named] = rowWithMostOf(start, known);
        return std::tuple(named > 0 && start.rows[header].cells.size() > 1 ? named : 0, width > 1 ? share : 0,
                          width);
    });
    return parseRows(path, text, separator);
}

std::pair<std::size_t, double> Sheet::usualWidth() const
{
    const std::size_t looked = std::min<std::size_t>(rows.size(), 50);
    std::map<std::size_t, int> counts;
    std::ranges::for_each(std::span(rows).first(looked),
                          [&](const CsvRow& row) { ++counts[row.cells.size()]; });
    if (counts.empty()) {
        return {};
    }
    const auto usual = std::ranges::max_element(
        counts, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    return {usual->first, usual->second / static_cast<double>(looked)};
}

CsvTable::CsvTable(const QString& path, std::string_view text, std::span<const std::string_view> required)
    : m_sheet(Sheet::of(path, text, required))
{
    const std::size_t header = rowWithMostOf(m_sheet, required).first;
    const std::size_t line = m_sheet.rows.empty() ? 1 : m_sheet.rows[header].line;
    takeHeader(header);
    std::vector<std::string_view> missing;
    std::ranges::copy_if(required, std::back_inserter(missing),
                         [this](auto name) { return !hasColumn(name); });
    if (!missing.empty()) {
        throw InputError(path, atLine(line), "the header has no column " + listed(missing));
    }
}

CsvTable::CsvTable(Sheet sheet, std::span<const std::string_view> known) : m_sheet(std::move(sheet))
{
    const auto top = std::span(m_sheet.rows).first(std::min(rowsToSearch, m_sheet.rows.size()));
    const auto [named, count] = rowWithMostOf(m_sheet, known);
    const std::size_t least = std::max<std::size_t>(2, (m_sheet.usualWidth().first + 1) / 2);
    const auto wide = std::ranges::find_if(top, [&](const CsvRow& row) { return countFilled(row) >= least; });
    // One known word may be data, such as a speaker who is called "user".
    takeHeader(count > 1 || wide == top.end() ? named : wide - top.begin());
}

CsvTable CsvTable::withoutHeader(Sheet sheet)
{
    CsvTable table(std::move(sheet));
    std::vector<std::string> numbers;
    while (numbers.size() < table.m_sheet.usualWidth().first) {
        numbers.push_back(std::to_string(numbers.size() + 1));
    }
    table.setNames(numbers);
    return table;
}

void CsvTable::setNames(const std::vector<std::string>& names)
{
    if (m_sheet.unclosedQuote > 0) {
        throw InputError(m_sheet.path, atLine(m_sheet.unclosedQuote), "a quotation mark is never closed");
    }
    std::set<std::string> taken;
    for (const std::string& given : names) {
        std::string name = toQString(given).simplified().toStdString();
        if (columnKey(name).empty() || taken.contains(columnKey(name))) {
            name = trimmed(fmt::format("{} (column {})", name, m_names.size() + 1));
        }
        taken.insert(m_header.emplace_back(columnKey(name)));
        m_names.push_back(std::move(name));
    }
}

void CsvTable::takeHeader(std::size_t index)
{
    std::vector<CsvRow>& rows = m_sheet.rows;
    const std::vector<std::string> header = rows.empty() ? std::vector<std::string>() : rows[index].cells;
    setNames(header);
    // Under its header, Qualtrics puts the questions and then a row of ids.
    for (std::size_t below = std::min(index + 3, rows.size()); below-- > index + 1;) {
        if (rows[below].cells.front().starts_with(R"({"ImportId")")) {
            index = below;
        }
    }
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(index + 1, rows.size())));
    // Tables that were joined end to end repeat their header.
    std::erase_if(rows, [&](const CsvRow& row) { return row.cells == header; });
}

std::string CsvTable::firstOf(std::span<const std::string_view> names) const
{
    const auto found = std::ranges::find_if(names, [this](std::string_view name) { return hasColumn(name); });
    return found == names.end() ? "" : m_names[*indexOf(*found)];
}

std::string CsvTable::placeOf(const CsvRow& row) const
{
    return fmt::format("{}{} {}", m_sheet.name.empty() ? "" : "sheet " + m_sheet.name + ", ", m_sheet.rowName,
                       row.line);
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
                m_sheet.path, placeOf(row),
                "the row has more cells than the header. Put text that holds the separator in quotes");
        }
    }
}

void CsvTable::fail(const CsvRow& row, std::string_view column, const std::string& cause) const
{
    throw InputError(m_sheet.path, fmt::format("{}, column {}", placeOf(row), column), cause);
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
