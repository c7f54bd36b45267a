#pragma once

#include "game/scenario_file.h"
#include "games/director/goals.h"

namespace tacit::director {

inline constexpr std::string_view structuresFormat = "tacit-structures";

/// Whether the file is Tacit's own list of structures, or could be CRAFT's.
bool holdsGoals(const ScenarioFile& file);
/// Reads the goals of a file that `holdsGoals` accepts. Throws InputError.
std::vector<Goal> goalsIn(const ScenarioFile& file);

} // namespace tacit::director
