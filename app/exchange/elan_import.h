#pragma once

#include "exchange/imported_game.h"
#include "library/game_folder.h"

namespace tacit {

/// Imports an ELAN file. If Tacit exported it from a game of the folder, only its new and changed labels are
/// taken. Otherwise it becomes a dialogue, with a speaker for each top tier. Throws InputError.
void importElan(const ImportJob& job, GameFolder& folder);

} // namespace tacit
