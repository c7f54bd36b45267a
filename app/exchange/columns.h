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
    std::string meaning;
};

/// The columns that depend on what was run.
struct DesignColumns {
    std::set<std::string> factors;
    /// The participants table has one for each optional consent box, and for each question that was asked
    /// once.
    std::vector<NamedColumn> ofParticipant;
    /// The utterances table has one for each further column of an imported dialogue.
    std::set<std::string> imported;
};

/// Returns the table's fixed columns, and then those of the design.
std::vector<NamedColumn> columnsOf(Table table, const DesignColumns& design = {});

} // namespace tacit
