#pragma once

#include "players/playable_game.h"

namespace tacit::speaker {

/// The speaker game, after Build What I Mean: one instruction and at most one question in each trial.
const PlayableGame& game();

} // namespace tacit::speaker
