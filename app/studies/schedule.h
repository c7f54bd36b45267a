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
    /// The seats of a group's members, in their order. It is empty if each participant plays on their own.
    std::vector<Seat> groupSeats;
    /// The player who takes the seat of a member who has left, if the study has that rule.
    std::optional<PlayerSpec> replacement;

    /// Returns the seat of the member who has this place in their group.
    Seat seatAt(std::size_t place) const { return groupSeats.empty() ? role : groupSeats.at(place); }

    /// The seats that the experimenter plays.
    std::vector<Seat> handPlayedSeats() const;
    /// Plans the game. If a stand-in takes the participants' seats, rule players take the experimenter's
    /// seats. Throws InputError.
    PlannedGame planned(const std::optional<PlayerSpec>& standIn = {}) const;
};

/// One step of a participant's schedule: a text, the tutorial, the lobby, a game or a questionnaire.
struct StudyStep {
    struct Text {
        /// There is one text for everyone, or one for each member of a group. A member's may be empty.
        std::vector<std::string> texts;

        const std::string& at(std::size_t place) const { return texts.at(texts.size() == 1 ? 0 : place); }
    };
    struct Tutorial {};
    /// Here a participant waits for a group. The steps before it are the same in every cell.
    struct Lobby {};

    /// The participant sees the title, so it names no condition.
    std::string title;
    std::variant<Text, Tutorial, Lobby, StudyGame, Questionnaire> content;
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

    /// Returns how many participants go through it together.
    std::size_t groupSize() const;
    /// Returns a member's seat in the first game that the group plays together, or else in the first that
    /// counts.
    Seat roleAt(std::size_t place) const;

    /// Returns a numbered line for each step, as a preview for the experimenter.
    std::string text() const;
};

} // namespace tacit
