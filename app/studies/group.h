#pragma once

#include "match/match.h"
#include "studies/study_folder.h"

namespace tacit {

/// Holds the participants who go through a study together, and opens the games that they share. Each member's
/// `ParticipantSession` shares it, tells it how far that member is, and asks it again whenever it has
/// changed. All that it knows can be read from the members' records and the transcripts, so it has no file of
/// its own.
class Group : public QObject {
    Q_OBJECT
public:
    /// What a member finds at a game that the group plays together.
    struct Meeting {
        enum class State : std::uint8_t { Waiting, Playing, Played, BrokenUp };

        State state = State::Waiting;
        std::shared_ptr<Match> match;
        /// Whether this call opened the match.
        bool isNew = false;
        bool hasStandIn = false;
    };

    /// Brings together again the group of a `grouping`. A member who is not in the roster has withdrawn.
    Group(StudyFolder folder, Grouping grouping, const Roster& roster);
    /// Makes a new group of these participants in a cell, and draws their seats.
    static std::shared_ptr<Group> form(const StudyFolder& folder, const Schedule& schedule,
                                       std::vector<std::string> keys, const Roster& roster);
    /// Returns the grouping that names the participant, even if a crash kept it out of their own record.
    static std::optional<Grouping> groupingOf(const Participant& participant, const Roster& roster);

    const Grouping& grouping() const { return m_grouping; }
    std::size_t placeOf(const Participant& member) const;
    /// Whether others wait at a game that this member has not come to.
    bool waitsFor(const Participant& member) const;
    /// How many members have neither left nor finished.
    int membersUnderWay() const;

    /// Takes note of how far a member is.
    void note(const Participant& member);
    /// Finds, resumes or starts the game of the member's step. It starts once all who are left have come.
    /// Throws InputError or StorageError.
    Meeting meet(const Participant& member, const StudyGame& game, PlannedGame planned,
                 const std::shared_ptr<ModelRun>& run);

signals:
    void changed();

private:
    struct Member {
        std::string id;
        std::string key;
        int nextStep = 0;
        Status status = Status::Aborted;
        bool isWaiting = false;
    };

    /// Returns the last transcript of a step, and ends any earlier one that a crash has left open.
    std::optional<Transcript> lastGameOf(int step) const;
    /// Seats the members, and the stand-in for each who has left. If the game was begun, it goes on as a
    /// fork.
    PlannedGame seated(const StudyGame& game, PlannedGame planned,
                       const std::optional<Transcript>& begun) const;
    int membersGone() const;

    StudyFolder m_folder;
    Grouping m_grouping;
    std::vector<Member> m_members;
    std::weak_ptr<Match> m_match;
};

} // namespace tacit
