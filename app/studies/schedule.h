#pragma once

#include "experiments/run_plan.h"
#include "studies/study.h"

namespace tacit {

/// One game in a schedule. `role` is the participant's seat.
struct StudyGame {
    /// The request seats the participant and the experimenter as people.
    GameRequest request;
    int item = 0;
    Seat role = Seat::Speaker;
    int turnSeconds = 0;
    int gameMinutes = 0;
    bool isPractice = false;

    /// The seats that the experimenter plays.
    std::vector<Seat> handPlayedSeats() const;
    /// Plans the game. If a stand-in takes the participant's seat, rule players take the experimenter's
    /// seats. Throws InputError.
    PlannedGame planned(const std::optional<PlayerSpec>& standIn = {}) const;
};

/// One step of a participant's schedule: a text, the tutorial, a game or a questionnaire.
struct StudyStep {
    struct Text {
        std::string text;
    };
    struct Tutorial {};

    /// The participant sees the title, so it names no condition.
    std::string title;
    std::variant<Text, Tutorial, StudyGame, Questionnaire> content;
    /// The block that the step belongs to or follows, and the conditions that hold then.
    std::string block;
    Factors levels;
};

/// What the participants of one cell go through, between their consent and the debrief.
struct Schedule {
    std::string cell;
    /// The levels of the conditions between participants.
    Factors levels;
    std::vector<StudyStep> steps;
    std::size_t order = 0;
    int list = 0;

    /// Returns a numbered line for each step, as a preview for the experimenter.
    std::string text() const;
};

} // namespace tacit
