#pragma once

#include "base/csv.h"
#include "base/json.h"
#include "record/header.h"

namespace tacit {

// These functions find talk in other programs' JSON, whose fields have many names.

/// Returns the object's spelling of the first of these fields that it has.
std::optional<std::string> keyAmong(const Json& object, std::span<const std::string_view> names);
/// Returns the object's list of messages, or null if it has none.
const Json* messageListOf(const Json& object);
/// Returns a value as a cell would hold it. A person, such as {"name": "Ana"}, is given by name.
std::string cellOfJson(const Json& value);
/// Returns the object's plain fields as cells, with those of an object inside it such as "meta".
Factors cellsOfRecord(const Json& object);
/// Returns the values of JSON Lines as a list, and adds the line of each to `lines`. Throws InputError.
Json parseJsonLines(const QString& path, std::string_view text, std::vector<std::size_t>& lines);
/// Lays a list of objects out as a table. `lines` is empty unless they came from JSON Lines.
Sheet sheetOfRecords(const QString& path, const Json& records, const std::vector<std::size_t>& lines);

} // namespace tacit
