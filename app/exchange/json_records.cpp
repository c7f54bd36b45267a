#include "exchange/json_records.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "exchange/column_guess.h"

namespace tacit {

std::optional<std::string> keyAmong(const Json& object, std::span<const std::string_view> names)
{
    std::map<std::string, std::string> keys;
    for (auto field = object.begin(); object.is_object() && field != object.end(); ++field) {
        keys.emplace(columnKey(field.key()), field.key());
    }
    for (const std::string_view name : names) {
        if (const auto found = keys.find(columnKey(name)); found != keys.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

const Json* messageListOf(const Json& object)
{
    for (const char* key : {"messages", "chat_messages", "conversations", "conversation", "dialogue",
                            "dialog", "turns", "utterances", "chat", "segments"}) {
        const Json& list = itemsOf(fieldOf(object, key));
        if (std::ranges::any_of(list, [](const Json& message) {
                return keyAmong(message, usualNamesOf(ColumnRole::Speaker)).has_value();
            })) {
            return &list;
        }
    }
    return nullptr;
}

std::string cellOfJson(const Json& value)
{
    if (const auto name = keyAmong(value, nameList("name", "role", "id"))) {
        return cellOfJson(value[*name]);
    }
    return value.is_number() || value.is_boolean() ? dumpJson(value) : textOf(value);
}

Factors cellsOfRecord(const Json& object)
{
    Factors cells;
    for (auto field = object.begin(); object.is_object() && field != object.end(); ++field) {
        cells[field.key()] = cellOfJson(*field);
        const bool isDetail = field.key() == "meta" || field.key() == "metadata";
        for (auto inner = field->begin(); isDetail && field->is_object() && inner != field->end(); ++inner) {
            cells[field.key() + "." + inner.key()] = cellOfJson(*inner);
        }
        if (isDetail && field->is_object()) {
            cells.erase(field.key());
        }
    }
    return cells;
}

Json parseJsonLines(const QString& path, std::string_view text, std::vector<std::size_t>& lines)
{
    Json all = Json::array();
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty()) {
            continue;
        }
        auto value = parseJson(withoutPythonNumbers(line));
        if (!value) {
            throw InputError(path, fmt::format("line {}, column {}", number, value.error().column),
                             value.error().cause);
        }
        all.push_back(std::move(*value));
        lines.push_back(number);
    }
    return all;
}

Sheet sheetOfRecords(const QString& path, const Json& records, const std::vector<std::size_t>& lines)
{
    constexpr std::size_t mostFields = 1000;
    Sheet sheet{.path = path, .rows = {{}}, .rowName = lines.empty() ? "entry" : "line"};
    std::map<std::string, std::size_t> columns;
    for (const Json& record : records) {
        const std::size_t index = sheet.rows.size() - 1;
        CsvRow row{lines.empty() ? index + 1 : lines.at(index)};
        for (auto& [name, cell] : cellsOfRecord(record)) {
            const auto [column, isNew] = columns.try_emplace(name, columns.size());
            sheet.rows.front().cells.insert(sheet.rows.front().cells.end(), isNew ? 1 : 0, name);
            row.cells.resize(columns.size());
            row.cells[column->second] = std::move(cell);
        }
        if (columns.size() > mostFields) {
            throw InputError(path, "", "its entries are over the limit of 1,000 different fields");
        }
        row.cells.resize(std::max<std::size_t>(1, row.cells.size()));
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

} // namespace tacit
