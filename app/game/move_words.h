#pragma once

#include "base/phrases.h"
#include "game/stage_view.h"

namespace tacit {

/// Describes a move at the Directors' table, as in "a small red piece at the left of your wall, bottom
/// layer". A seated viewer is told the place in their own frame, and a spectator in the Builder's.
std::string moveWords(const Move& move, const Board& before, Viewer viewer, Frame frame,
                      const Phrases& phrases);

/// Returns `moveWords` as a request: "Place a small red piece…".
std::string requestWords(const Move& move, const Board& before, Viewer viewer, Frame frame,
                         const Phrases& phrases);

} // namespace tacit
