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
/// The same for the text of the file at `path`.
Scenario parseScenario(const QString& path, std::string_view text);

} // namespace tacit
