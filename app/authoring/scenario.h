#pragma once

#include "games/director/goal_file.h"
#include "games/speaker/stimulus_file.h"

namespace tacit {

/// The items of a scenario file that the editor can change: a speaker game's stimuli, or a Director game's
/// goals.
using Scenario = std::variant<speaker::StimulusList, std::vector<director::Goal>>;

/// Both functions tell the kind of scenario from its content, and throw InputError.
Scenario readScenario(const QString& path);
Scenario parseScenario(const QString& path, std::string_view text);

} // namespace tacit
