#pragma once

#include "match/seat_view.h"
#include "ui/scene/scene_view.h"

namespace tacit::ui {

/// Makes the overlay that names the seats round a table, or the front of a grid.
Overlay seatOverlay(const StageView& view, bool letters, const Phrases& phrases = Phrases::standard());

/// Makes the overlay of a game as a conversation: a pawn and a card at each seat, the words of `line` at its
/// seat, and a note on a move that failed. `line` is the latest line, or a reply that is still arriving.
Overlay tableOverlay(const SeatView& view, const std::optional<DialogueLine>& line, bool letters);
/// Returns the ghost of the move that has just been refused, if there is one.
std::vector<Ghost> refusedGhosts(const SeatView& view);
/// Returns the rings that show where the goal differs from the move that has just been made.
std::vector<CellMark> goalMarks(const SeatView& view);
/// Returns the view that a seat has whatever the goal is. A study's participant keeps it, as in a browser.
Pose fixedPose(const StageView& view);
/// Returns the view of the game with which any other screen opens.
Pose openingPose(const StageView& view);

} // namespace tacit::ui
