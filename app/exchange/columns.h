#pragma once

#include "formats/json.h"

namespace tacit {

enum class Table : std::uint8_t { Games, Turns, Utterances, Labels, Participants, Answers };
constexpr auto namesOf(Table /*tag*/)
{
    return nameList("games", "turns", "utterances", "labels", "participants", "answers");
}

/// One entry of the data dictionary.
struct TableColumn {
    std::string_view name;
    /// "text", "category", "integer", "number", "logical" (0 or 1) or "time".
    std::string_view type;
    std::string_view meaning;
};

std::span<const TableColumn> columnsOf(Table table);

} // namespace tacit
