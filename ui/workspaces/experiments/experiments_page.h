#pragma once

#include "experiments/pending_games.h"
#include "ui/workspaces/experiments/results/results_page.h"

#include <QStackedWidget>

namespace tacit::ui {

class DesignPage;
class Preferences;
class RunPage;

/// The workspace that leads from a design through its run to its results.
class ExperimentsPage : public QStackedWidget {
    Q_OBJECT
public:
    explicit ExperimentsPage(Preferences& preferences, QWidget* parent = nullptr);

    /// Returns what is wrong.
    std::optional<QString> openFile(const QString& path);
    void showResultsOf(const ResultsPage::Source& source);
    void closeResults();
    void showFolder(const QString& folder);
    /// These throw InputError while something else is being run, or StorageError. Forks go beside their
    /// original.
    void runForks(const RunPlan& forks, const QString& original);
    void run(const RunPlan& runPlan, const QString& folder, const QString& resultsFolder);
    bool isBusy() const;

signals:
    /// Turn 0 is the whole game.
    void openWanted(const QString& path, int turn);

private:
    void showResultsOfRun();

    DesignPage* m_design;
    RunPage* m_run;
    ResultsPage* m_results;
    /// Of the latest run. The original is empty unless that was of forks.
    QString m_folder;
    QString m_original;
};

} // namespace tacit::ui
