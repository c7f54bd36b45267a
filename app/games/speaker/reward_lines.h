#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// Returns a line of JSON, with the prompt and the reward, for each reply of a speaker-game builder that can
/// be scored as a list of interpretations.
std::string rewardLines(const Transcript& transcript, const GameLabels& labels);

} // namespace tacit
