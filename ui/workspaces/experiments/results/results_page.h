#pragma once

#include "report/report.h"
#include "ui/kit/job.h"

class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace tacit::ui {

class CasesPanel;

/// Works out the report on a set of games in the background, and shows it one section at a time. The user can
/// save the report or any of its charts.
class ResultsPage : public QWidget {
    Q_OBJECT
public:
    /// A function that returns the games to report on. It is called on a worker.
    using Source = std::function<GameFolder(const KeepGoing&)>;

    explicit ResultsPage(QWidget* parent = nullptr);

    void showResultsOf(const Source& source);
    void showFolder(const QString& folder);
    void clear();
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void backWanted();
    void openWanted(const QString& path, int turn);

private:
    void setReport(std::shared_ptr<const Report> report);
    void showSection(int row);
    QWidget* cardFor(const Chart& chart);
    /// Asks the user for a path, calls `write` with it, and shows the outcome in the banner.
    void save(const QString& name, const QString& suffix, const std::function<void(const QString&)>& write);

    Banner* m_banner;
    Job m_job;
    QLabel* m_title;
    QPushButton* m_save;
    QListWidget* m_sections;
    QScrollArea* m_scroll;
    CasesPanel* m_cases;
    std::shared_ptr<const Report> m_report;
    QString m_saveFolder;
};

} // namespace tacit::ui
