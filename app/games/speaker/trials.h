#pragma once

#include "game/turn_result.h"
#include "games/speaker/settings.h"
#include "games/speaker/stimulus.h"

namespace tacit::speaker {

struct Trial {
    std::string speakerName;
    /// Absent where the speaker chooses their own words.
    std::optional<SpeakerType> speakerType;
    Stimulus stimulus;
    bool operator==(const Trial&) const = default;
};

/// A game's trials. With no list they are generated; with two, each speaker draws on a different one.
/// The error says what a list lacks.
tl::expected<std::vector<Trial>, std::string> planTrials(const Settings& settings,
                                                         const std::vector<StimulusList>& lists, Seed seed);
/// One stimulus, given by a speaker who could have meant it.
Trial singleTrial(const Stimulus& stimulus, const Settings& settings);

} // namespace tacit::speaker
