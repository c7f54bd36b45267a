#pragma once

#include "players/playable_game.h"

namespace tacit::test {

/// A third game, which exists only in the tests. In each round the speaker sees a tower in the middle of the
/// grid and describes it, and the builder scores a point by building just that. It is the least that a game
/// needs, and so the one to copy. The first call registers it, and every call writes its prompts.
const PlayableGame& towerGame();

} // namespace tacit::test
