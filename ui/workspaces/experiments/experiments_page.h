#pragma once

#include "experiments/pending_games.h"
#include "ui/workspaces/experiments/results/results_page.h"

#include <QStackedWidget>

namespace tacit::ui {

class DesignPage;
class Preferences;
class RunPage;

/// The Experiments workspace, which leads from a design through its run to its results. It owns the
/// DesignPage, the RunPage and the ResultsPage, and shows one at a time.
class ExperimentsPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit ExperimentsPage(Preferences& preferences, QWidget* parent = nullptr);

    /// Opens an experiment's file on the design page. Returns the error, if there is one.
    std::optional<QString> openFile(const QString& path);
    void closeResults();
    /// `runForks` and `run` throw InputError while another run is under way, and may throw StorageError.
    /// Forks are saved in the folder of the original transcript.
    void runForks(const RunPlan& forks, const QString& original);
    void run(const RunPlan& runPlan, const QString& folder, const QString& resultsFolder);
    bool isBusy() const;

signals:
    /// Turns are counted from 1, and 0 stands for the whole game.
    void openWanted(const QString& path, int turn);

private:
    void showFolder(const QString& folder);
    void showResultsOfRun();

    DesignPage* m_design;
    RunPage* m_run;
    ResultsPage* m_results;
    /// The folder with the latest run's results, and the transcript that the run forked, which is empty if
    /// the run was not of forks.
    QString m_folder;
    QString m_original;
};

} // namespace tacit::ui
