#pragma once

#include "experiments/run_plan.h"
#include "studies/study.h"

namespace tacit {

struct StudyGame {
    /// The participant and the experimenter sit in it as people.
    GameRequest request;
    int item = 0;
    Seat role = Seat::Speaker;
    int turnSeconds = 0;
    int gameMinutes = 0;
    bool isPractice = false;

    /// The seats that the experimenter plays.
    std::vector<Seat> handPlayedSeats() const;
    /// With a stand-in in the participant's seat, rule players take the experimenter's. Throws InputError.
    PlannedGame planned(const std::optional<PlayerSpec>& standIn = {}) const;
};

struct StudyStep {
    struct Text {
        std::string text;
    };
    struct Tutorial {};

    /// For the participant, so it names no condition.
    std::string title;
    std::variant<Text, Tutorial, StudyGame, Questionnaire> content;
    /// The block that it belongs to or follows, and the conditions that hold then.
    std::string block;
    Factors levels;
};

/// What the participants of one cell go through, between their consent and the debrief.
struct Schedule {
    std::string cell;
    std::vector<StudyStep> steps;

    /// For the experimenter: a numbered line for each step.
    std::string text() const;
};

} // namespace tacit
