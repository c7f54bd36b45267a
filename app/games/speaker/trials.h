#pragma once

#include "game/turn_result.h"
#include "games/speaker/settings.h"
#include "games/speaker/stimulus.h"

namespace tacit::speaker {

/// Holds one round of the speaker game: a stimulus, and the speaker who gives it.
struct Trial {
    std::string speakerName;
    /// The type is absent where the speaker chooses their own words.
    std::optional<SpeakerType> speakerType;
    Stimulus stimulus;
    bool operator==(const Trial&) const = default;
};

/// Plans a game's trials. With no list they are generated; with two, each speaker draws on a different one.
/// The error says what a list lacks.
tl::expected<std::vector<Trial>, std::string> planTrials(const Settings& settings,
                                                         const std::vector<StimulusList>& lists, Seed seed);
/// Makes a trial of one stimulus, with a type of speaker who could have meant it.
Trial singleTrial(const Stimulus& stimulus, const Settings& settings);

} // namespace tacit::speaker
