#pragma once

#include "library/game_folder.h"

namespace tacit {

/// Adds the current grammar's labels to the folder's games where they are missing, and returns the number of
/// utterances labelled. Earlier labels stay. A failure to write a game's labels is added to the folder's
/// errors.
int relabelByGrammar(GameFolder& folder, const KeepGoing& keepGoing = {});

} // namespace tacit
