#pragma once

#include "labels/game_reader.h"
#include "match/local_game.h"
#include "studies/group.h"

#include <QElapsedTimer>

namespace tacit {

/// Takes one participant through a study, from consent to the end, and runs their games. Every step is saved
/// before the next is shown.
class ParticipantSession : public QObject {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t { Consent, Declined, Underway, ScreenedOut, Over };

    /// A fault that holds the session up until `retry` succeeds.
    struct Trouble {
        std::string cause;
        /// True if something cannot be saved, and false for other faults, such as a partner who does not
        /// answer.
        bool isStorage = false;
    };

    /// Begins with a new participant. Nothing is stored until they consent.
    ParticipantSession(StudyFolder folder, CheckedStudy checked, Entrance entrance);
    /// Resumes a returning participant where they stopped. Throws InputError or StorageError.
    ParticipantSession(const StudyFolder& folder, const Participant& returning);

    /// Makes the session call models through `run` instead of a `ModelRun` of its own. Call it before
    /// `start`.
    void setModelRun(std::shared_ptr<ModelRun> run) { m_models = std::move(run); }
    /// Opens the present step, which for a game means playing it. It does nothing once the session has begun.
    void start();

    const CheckedStudy& checked() const { return m_checked; }
    Phase phase() const { return m_phase; }
    bool isRehearsal() const { return m_entrance.kind != ParticipantKind::Real; }
    /// The participant is absent until they have consented.
    const std::optional<Participant>& participant() const { return m_participant; }
    /// It is known once the session is over.
    const Earnings& earnings() const { return m_earnings; }
    /// `schedule` and `step` may be called only in the phase `Underway`.
    const Schedule& schedule() const { return *m_schedule; }
    const StudyStep& step() const { return m_schedule->steps.at(m_participant->nextStep()); }
    /// The match is null unless the present step is a game, and while the participant waits for their group
    /// to come to it.
    const std::shared_ptr<Match>& match() const { return m_match; }
    const std::shared_ptr<Group>& group() const { return m_group; }
    /// The participant's place in their group, or 0 if they have none.
    std::size_t place() const { return m_group ? m_group->placeOf(*m_participant) : 0; }
    bool isInLobby() const
    {
        return m_phase == Phase::Underway && std::holds_alternative<StudyStep::Lobby>(step().content);
    }
    /// Whether other members of the group can do nothing until this participant acts.
    bool keepsOthersWaiting() const;
    const std::optional<Trouble>& trouble() const { return m_trouble; }
    /// The participant's seat in the present step, which must be a game.
    std::unique_ptr<SeatSession> takeSeat() const;
    /// The seats that the experimenter plays by hand now. Returns null if there are none.
    std::unique_ptr<LocalGame> takeHandPlayedSeats() const;
    /// Returns the time until the participant's turn runs out, or nothing if it is not their turn or there is
    /// no limit.
    std::optional<std::chrono::milliseconds> timeLeft() const;

    /// Returns the order in which this participant sees the present step, which must be a questionnaire. It
    /// is the same after a break.
    PageOrder pageOrder() const;

    /// `ticks` has a value for each of the study's consent boxes. Agreeing does nothing while a box that is
    /// needed is not ticked.
    void consent(bool agrees, const std::vector<bool>& ticks = {});
    /// Saves the present step and opens the next. A questionnaire needs its values. It does nothing while
    /// a value is missing or faulty, a game is not over, or the participant has to wait. A screen on another
    /// computer says how long it showed the step.
    void finishStep(const std::vector<std::string>& values = {},
                    std::optional<std::chrono::milliseconds> shown = {});
    /// Takes the participant out of the lobby. A returning member joins again before `start`.
    void join(std::shared_ptr<Group> group);
    void retry();
    /// Stops or restarts the participant's clock, so that time in which the experimenter has the screen does
    /// not count.
    void setClockStopped(bool stopped);
    /// Records that the participant will not be back. Their data stays, and their cell is free again. `cause`
    /// is set if they go for lack of a partner.
    void dropOut(std::optional<WayOut> cause = {});

signals:
    void stepChanged();
    void troubleChanged();

private:
    /// Runs the work. If it fails, it is kept, so that `retry` can run it again.
    void attempt(const std::function<void()>& work);
    void setTrouble(std::optional<Trouble> trouble);
    void record(const ParticipantEvent& event);
    void takeCell();
    void openStep();
    void end(Phase phase);
    void depart(Departure departure);
    Seat seat() const { return std::get<StudyGame>(step().content).seatAt(place()); }
    PlannedGame planGame(const StudyGame& game) const;
    /// Starts or resumes the step's game, or finds that it cannot be played now.
    Group::Meeting findGame(const StudyGame& game);
    void playIn(const Group::Meeting& meeting, const StudyGame& game);
    void followGroup();
    void followClock();
    void followMatch();
    void standIn();

    StudyFolder m_folder;
    CheckedStudy m_checked;
    Entrance m_entrance;
    Phase m_phase = Phase::Consent;
    std::optional<Participant> m_participant;
    const Schedule* m_schedule = nullptr;
    std::shared_ptr<Group> m_group;
    bool m_hasStandIn = false;
    Earnings m_earnings;
    std::optional<Journal> m_journal;
    std::shared_ptr<ModelRun> m_models = std::make_shared<ModelRun>();
    std::shared_ptr<Match> m_match;
    /// Reads the utterances with a model during play. If it fails, the participant goes on, and the Library
    /// can read their games later.
    std::unique_ptr<GameReader> m_reader;
    std::optional<Trouble> m_trouble;
    std::function<void()> m_failedWork;
    int m_quietRetries = 0;
    QElapsedTimer m_stepClock;
    /// What the participant has used of this game's time.
    std::chrono::milliseconds m_used{0};
    QTimer m_deadline;
    bool m_deadlineEndsGame = false;
    bool m_isClockStopped = false;
    /// What was left of the turn when the clock was stopped.
    std::optional<std::chrono::milliseconds> m_stoppedAt;
};

/// Returns the sentence that tells a participant what they are paid. It is empty if they are paid nothing.
std::string describePayment(const Participant& participant, const Earnings& earnings, const Phrases& phrases);

} // namespace tacit
