#pragma once

#include "world/board.h"

namespace tacit {

/// The color of the block that the tutorial's wall hides, and the colors that a participant chooses from.
inline constexpr Color tutorialColor = Color::Yellow;
inline constexpr std::array tutorialChoices{Color::Red, Color::Green, tutorialColor, Color::Purple};

/// Returns a board with a wall that hides one block from the front.
Board tutorialBoard();

} // namespace tacit
