#pragma once

#include "record/participant.h"
#include "record/transcript.h"

#include <span>

namespace tacit {

/// What one game of a study adds to its participant's score and time.
struct PlayedGame {
    int step = 0;
    /// The points of a speaker game, or the gain of a Director game in hundredths. Practice has none.
    int points = 0;
    /// The last moment on record before each time that the game stopped or ended.
    std::vector<QDateTime> stops;
    /// When a stand-in takes a seat, the game goes on as a fork. Of a step's games, the one with the most
    /// stand-ins is the last.
    int standIns = 0;
    /// The keys of the participants whose score and time it adds to.
    std::set<std::string> players;

    /// The transcript must be of a study's game.
    static PlayedGame of(const Transcript& transcript);
};

/// How long a participant took, and what they earned.
struct Earnings {
    /// The time from consent to the last step, without breaks.
    double minutes = 0;
    /// The score is absent if they began no game, and the bonus also if the study has no pay.
    std::optional<int> score;
    std::optional<double> bonus;
    /// The base with the bonus, for someone who finished. Others get what the study sets for them, if
    /// anything.
    std::optional<double> payment;

    /// Of two games for one step, only the first that is given counts.
    static Earnings of(const Participant& participant, std::span<const PlayedGame> games);
};

} // namespace tacit
