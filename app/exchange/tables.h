#pragma once

#include "exchange/columns.h"
#include "library/game_folder.h"

/// The tidy tables, as CSV.
namespace tacit {

std::string headerLine(Table table);
/// One game's rows. Label files that cannot be read join the folder's errors.
std::string tableLines(Table table, const Transcript& transcript, GameFolder& folder);
/// The rows of a table that is about participants. None for the others.
std::string tableLines(Table table, const std::vector<Participant>& participants);
/// A row for each column of each table.
std::string dataDictionary();

} // namespace tacit
