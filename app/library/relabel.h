#pragma once

#include "library/game_folder.h"

namespace tacit {

/// Gives the folder's games the labels of today's grammar where they lack them, and returns for how many
/// utterances. Earlier labels stay. A game whose labels cannot be written joins the folder's errors.
int relabelByGrammar(GameFolder& folder, const KeepGoing& keepGoing = {});

} // namespace tacit
