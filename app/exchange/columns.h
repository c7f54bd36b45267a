#pragma once

#include "base/json.h"

#include <set>

namespace tacit {

/// The CSV tables that a folder of games can be exported as.
enum class Table : std::uint8_t { Games, Turns, Utterances, Labels, Participants, Answers };
constexpr auto namesOf(Table /*tag*/)
{
    return nameList("games", "turns", "utterances", "labels", "participants", "answers");
}

/// One entry of the data dictionary.
struct NamedColumn {
    std::string name;
    /// The type is "text", "category", "integer", "number", "logical" (0 or 1) or "time".
    std::string_view type;
    std::string_view meaning;
};

/// Returns the table's fixed columns, and then one for each factor. The labels table has no factor columns.
std::vector<NamedColumn> columnsOf(Table table, const std::set<std::string>& factors = {});

} // namespace tacit
