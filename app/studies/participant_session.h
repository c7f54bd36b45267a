#pragma once

#include "labels/game_reader.h"
#include "match/local_game.h"
#include "studies/study_folder.h"

#include <QElapsedTimer>

namespace tacit {

/// One participant going through a study. Every step is saved before the next is shown.
class ParticipantSession : public QObject {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t { Consent, Declined, Underway, Over };

    /// Why nothing goes on, until `retry` succeeds.
    struct Trouble {
        std::string cause;
        /// Something cannot be saved, as against a partner who does not answer.
        bool isStorage = false;
    };

    /// Nothing is stored until they consent. Without a `cell`, they get the emptiest.
    ParticipantSession(StudyFolder folder, CheckedStudy checked, ParticipantKind kind, std::string cell = {});
    /// Where they stopped. Throws InputError or StorageError.
    ParticipantSession(const StudyFolder& folder, const Participant& returning);

    /// In place of one of its own. Call it before `start`.
    void setModelRun(std::shared_ptr<ModelRun> run) { m_models = std::move(run); }
    /// Opens the present step, which for a game means playing it.
    void start();

    const CheckedStudy& checked() const { return m_checked; }
    Phase phase() const { return m_phase; }
    bool isRehearsal() const { return m_kind != ParticipantKind::Real; }
    /// Absent until they have consented.
    const std::optional<Participant>& participant() const { return m_participant; }
    /// These two only while it is under way.
    const Schedule& schedule() const { return *m_schedule; }
    const StudyStep& step() const { return m_schedule->steps.at(m_participant->nextStep()); }
    /// Null outside a game.
    const std::shared_ptr<Match>& match() const { return m_match; }
    const std::optional<Trouble>& trouble() const { return m_trouble; }
    /// The participant's seat in the present step, which must be a game.
    std::unique_ptr<SeatSession> takeSeat() const;
    /// The seats that the experimenter plays by hand now. Returns null if there are none.
    std::unique_ptr<LocalGame> takeHandPlayedSeats() const;
    /// Until the participant's turn runs out, while it is their turn and there is a limit.
    std::optional<std::chrono::milliseconds> timeLeft() const;

    void consent(bool agrees);
    /// With a value for each question of a questionnaire. It does nothing while one is missing, or a game is
    /// not over.
    void finishStep(const std::vector<std::string>& values = {});
    void retry();
    /// For the time that the experimenter has the screen, which is not the participant's.
    void setClockStopped(bool stopped);
    /// The participant will not be back. Their data stays, and their cell is free again.
    void dropOut();

signals:
    void stepChanged();
    void troubleChanged();

private:
    /// Work that fails is kept, so that `retry` loses nothing.
    void attempt(const std::function<void()>& work);
    void setTrouble(std::optional<Trouble> trouble);
    void record(const ParticipantEvent& event);
    void takeCell();
    void openStep();
    /// False if the step's game was over before.
    bool openGame(const StudyGame& game);
    void followClock();
    void followMatch();
    void standIn();

    StudyFolder m_folder;
    CheckedStudy m_checked;
    ParticipantKind m_kind;
    std::string m_cell;
    Phase m_phase = Phase::Consent;
    std::optional<Participant> m_participant;
    const Schedule* m_schedule = nullptr;
    std::optional<Journal> m_journal;
    std::shared_ptr<ModelRun> m_models = std::make_shared<ModelRun>();
    std::shared_ptr<Match> m_match;
    /// If it fails, the participant goes on, and the Library can read their games later.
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

} // namespace tacit
