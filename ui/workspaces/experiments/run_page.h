#pragma once

#include "experiments/pending_games.h"
#include "match/batch.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tacit::ui {

class Banner;
class GameWall;

/// Plays the pending games of a run plan, and shows their progress, a GameWall and a Cancel button. It owns
/// the batch of games and, if the plan has one, the judge that runs afterwards.
class RunPage : public QWidget {
    Q_OBJECT
public:
    explicit RunPage(QWidget* parent = nullptr);

    void start(std::shared_ptr<PendingGames> pending, int jobs, std::optional<double> spendingLimit);
    bool isRunning() const { return m_pending != nullptr; }
    /// Returns the paths of the latest run's transcripts, once that run is over.
    const QStringList& paths() const { return m_paths; }

signals:
    /// Emitted when a run ends without faults, or when the user asks for the results so far.
    void resultsWanted();
    void backWanted();
    void openWanted(const QString& path);

private:
    void watch(const Match& match);
    void noteFault(const std::string& cause);
    void judge();
    void end(bool cancelled);
    void showProgress();

    QLabel* m_title;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_back;
    QPushButton* m_results;
    Banner* m_banner;
    GameWall* m_wall;
    std::shared_ptr<PendingGames> m_pending;
    std::shared_ptr<ModelRun> m_models;
    std::unique_ptr<Batch> m_batch;
    std::unique_ptr<ModelJudge> m_judge;
    QStringList m_paths;
    Usage m_usage;
    int m_finished = 0;
    std::vector<std::string> m_faults;
};

} // namespace tacit::ui
