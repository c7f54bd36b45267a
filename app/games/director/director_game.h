#pragma once

#include "players/playable_game.h"

namespace tacit::director {

/// The Director game, after CRAFT: three Directors each see one wall of the goal, and guide one Builder.
const PlayableGame& game();

} // namespace tacit::director
