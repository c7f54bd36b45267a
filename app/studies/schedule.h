#pragma once

#include "experiments/programme.h"
#include "studies/study.h"

namespace tacit {

struct StudyGame {
    /// The participant and the experimenter sit in it as people.
    GameOrder order;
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

/// A study that can be run.
struct CheckedStudy {
    Study study;
    /// One for each cell: the levels between participants, crossed with orders and lists.
    std::vector<Schedule> schedules;
    /// Of the file, the files that it names, and its partners.
    std::string version;
    std::vector<PlayerSpec> partners;

    /// Nothing if there is any problem. All are listed.
    static std::optional<CheckedStudy> check(const Json& json, const QString& path,
                                             std::vector<std::string>& problems);
    /// Throws InputError, with a line for each problem.
    static CheckedStudy load(const QString& path);

    /// What the consent page must add if typed text leaves this computer. Otherwise empty.
    std::string notice() const;
};

/// Orders in which each of n things stands at each place, and follows each other one, equally often.
std::vector<std::vector<int>> balancedOrders(int n);

/// Every game of the study once, with a model in the participant's seat. Throws InputError.
Programme standInProgramme(const CheckedStudy& checked, const PlayerSpec& standIn);

} // namespace tacit
