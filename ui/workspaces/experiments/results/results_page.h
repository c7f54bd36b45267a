#pragma once

#include "report/report.h"
#include "ui/kit/job.h"

class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace tacit::ui {

class CasesPanel;

/// A report, one section at a time.
class ResultsPage : public QWidget {
    Q_OBJECT
public:
    /// Gives the games. It runs on a worker.
    using Source = std::function<GameFolder(const KeepGoing&)>;

    explicit ResultsPage(QWidget* parent = nullptr);

    void showResultsOf(const Source& source);
    void clear();
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void backWanted();
    void openWanted(const QString& path, int turn);

private:
    void setReport(std::shared_ptr<const Report> report);
    void showSection(int row);
    QWidget* cardFor(const Chart& chart);
    /// Asks where, and says how it went.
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
