#pragma once

#include "experiments/pending_games.h"
#include "models/profiles.h"
#include "ui/kit/job.h"

class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace tacit::ui {

class DesignForm;
class Preferences;

/// The first page of the Experiments workspace. It lists the designs, shows the chosen one's form with a cost
/// estimate, and has the Run button.
class DesignPage : public QWidget {
    Q_OBJECT
public:
    explicit DesignPage(Preferences& preferences, QWidget* parent = nullptr);

    /// Opens an experiment's file. Returns any error, which a banner also shows.
    std::optional<QString> openFile(const QString& path);
    bool isBusy() const { return m_planning.isActive() || m_job.isRunning(); }

signals:
    void runWanted(std::shared_ptr<tacit::PendingGames> pending, int jobs,
                   std::optional<double> spendingLimit);
    void resultsWanted(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeList();
    QWidget* makeRunCard();
    void listDesigns();
    void choose(const QString& entry);
    std::optional<QString> setForm(const std::function<DesignForm*()>& make, const QString& folder = {});
    void replan();
    void plan();
    void showFolder();
    /// Returns the folder for the run's games: the one that was chosen, or else one named after the run plan,
    /// so that running the same design again finds its earlier games.
    QString folder() const;
    void run();

    Preferences& m_preferences;
    Banner* m_banner;
    Job m_job;
    QListWidget* m_list;
    QScrollArea* m_scroll;
    DesignForm* m_form = nullptr;
    QLabel* m_estimate;
    QLabel* m_folderName;
    QSpinBox* m_jobs;
    QSpinBox* m_rate;
    QDoubleSpinBox* m_limit;
    QPushButton* m_results;
    QPushButton* m_run;
    QTimer m_planning;
    std::optional<RunPlan> m_runPlan;
    /// Whether the folder has all that the plan would make.
    bool m_isDone = false;
    QString m_chosenFolder;
    /// The entry of the list that the form shows, and the models that it was made with.
    QString m_entry;
    Profiles m_profiles;
};

} // namespace tacit::ui
