#pragma once

#include "games/director/goal_file.h"
#include "games/speaker/stimulus_file.h"

namespace tacit {

/// The items of a file of either kind that the editor can change.
using Scenario = std::variant<speaker::StimulusList, std::vector<director::Goal>>;

/// Tells the kinds apart by content. Both throw InputError.
Scenario readScenario(const QString& path);
Scenario parseScenario(const QString& path, std::string_view text);

} // namespace tacit
