#pragma once

#include "games/director/goals.h"
#include "games/speaker/stimulus.h"

#include <QString>

#include <variant>

namespace tacit {

using Scenario = std::variant<speaker::StimulusList, std::vector<director::Goal>>;

/// Reads Tacit's structure and stimulus files, CRAFT's structure lists and BWIM's stimulus lists,
/// telling them apart by content. Throws InputError.
Scenario readScenario(const QString& path);

} // namespace tacit
