#pragma once

#include "game/scenario_file.h"
#include "games/speaker/stimulus.h"

namespace tacit::speaker {

inline constexpr std::string_view stimuliFormat = "tacit-stimuli";

/// Whether the file is Tacit's own list of stimuli, or could be one of BWIM's tables.
bool holdsStimuli(const ScenarioFile& file);
/// Reads the stimuli of a file that `holdsStimuli` accepts. Throws InputError.
StimulusList stimuliIn(const ScenarioFile& file);

/// One stimulus, as scenario files and transcripts hold it.
Json stimulusJson(const Stimulus& stimulus);
Stimulus stimulusFrom(const JsonNode& node);

} // namespace tacit::speaker
