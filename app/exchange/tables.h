#pragma once

#include "library/game_folder.h"

namespace tacit {

enum class Table : std::uint8_t { Games, Turns, Utterances, Labels, Participants };
constexpr auto namesOf(Table /*tag*/)
{
    return nameList("games", "turns", "utterances", "labels", "participants");
}

/// Writes one tidy table as CSV, a line at a time. Files that fail on the way join the folder's errors.
void writeTable(Table table, GameFolder& folder, const std::function<void(std::string_view)>& write);

} // namespace tacit
