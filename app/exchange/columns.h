#pragma once

#include "base/json.h"

#include <set>

namespace tacit {

enum class Table : std::uint8_t { Games, Turns, Utterances, Labels, Participants, Answers };
constexpr auto namesOf(Table /*tag*/)
{
    return nameList("games", "turns", "utterances", "labels", "participants", "answers");
}

/// One entry of the data dictionary.
struct NamedColumn {
    std::string name;
    /// "text", "category", "integer", "number", "logical" (0 or 1) or "time".
    std::string_view type;
    std::string_view meaning;
};

/// The columns that every export has, and then one for each factor.
std::vector<NamedColumn> columnsOf(Table table, const std::set<std::string>& factors = {});

} // namespace tacit
