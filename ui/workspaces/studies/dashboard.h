#pragma once

#include "studies/dry_run.h"
#include "ui/kit/job.h"
#include "ui/workspaces/studies/host_bar.h"
#include "ui/workspaces/studies/roster_tables.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tacit::ui {

class Preferences;

/// The first tab of a StudyView. It counts the participants in each cell of the design, and lets the
/// experimenter start, resume, exclude or withdraw participants, try the study out, and export its data.
class Dashboard : public QWidget {
    Q_OBJECT
public:
    explicit Dashboard(const Preferences& preferences, QWidget* parent = nullptr);

    /// `checked` is absent while the study has problems.
    void setStudy(const StudyFolder& folder, std::optional<CheckedStudy> checked);
    const Roster& roster() const { return m_people->roster(); }
    void start(ParticipantKind kind, const std::string& cell = {});
    bool mayClose() { return m_hostBar->mayStopAll(); }
    bool isBusy() const { return m_job.isRunning() || m_dryRun != nullptr; }

signals:
    /// The receiver takes ownership of the session.
    void sessionWanted(tacit::ParticipantSession* session, const QString& passphrase);
    void standInWanted(const tacit::RunPlan& runPlan, const QString& folder);
    void resultsWanted();
    /// Someone has come, gone or moved on in a hosted study.
    void rosterChanged();
    void gamesDeleted();
    void lookWanted(const std::shared_ptr<tacit::HistoryFeed>& game, const QString& title);

private:
    QWidget* makeStartCard();
    QWidget* makeParticipantsCard();
    QLayout* makeDataButtons();
    void refresh();
    void showCells();

    void saveConsent();
    void savePayments();
    void lookAt(const Participant& participant);
    /// Asks first if the next real participant would begin a new version.
    bool mayBeginVersion();
    void followHost(bool hasRosterChanged);
    void markDropout(const Participant& participant);
    void withdraw(const Participant& participant);

    void enableActions();
    /// Runs `work`, shows in the banner any error that it throws, and then reads the study's folder again.
    void attempt(const std::function<void()>& work);
    void seat(const std::function<std::unique_ptr<ParticipantSession>()>& make,
              const std::vector<PlayerSpec>& partners);
    void ruleOn(const Participant& participant);
    void dryRun(int participants);
    void letPlay(const std::string& player);
    void exportTables();

    const Preferences& m_preferences;
    StudyFolder m_folder{{}};
    std::optional<CheckedStudy> m_checked;

    Banner* m_banner;
    Job m_job;
    QLineEdit* m_passphrase;
    QLabel* m_summary;
    RosterTable* m_cells;
    ParticipantsTable* m_people;
    QSpinBox* m_dryRuns;
    HostBar* m_hostBar;
    QPushButton* m_host;
    /// The controls for a participant who sits at this computer.
    QWidget* m_labControls;

    /// Each button comes with a test of whether to enable it, which is given the selected participant or
    /// null.
    std::vector<std::pair<QPushButton*, std::function<bool(const Participant*)>>> m_actions;
    std::unique_ptr<DryRun> m_dryRun;
};

} // namespace tacit::ui
