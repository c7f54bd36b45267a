#include "ui/workspaces/experiments/experiments_page.h"

#include "ui/workspaces/experiments/design_page.h"
#include "ui/workspaces/experiments/run_page.h"

#include <QtWidgets>

namespace tacit::ui {

ExperimentsPage::ExperimentsPage(Preferences& preferences, QWidget* parent)
    : QStackedWidget(parent), m_design(new DesignPage(preferences)), m_run(new RunPage),
      m_results(new ResultsPage)
{
    addWidget(m_design);
    addWidget(m_run);
    addWidget(m_results);
    const auto goBack = [this] {
        setCurrentWidget(m_run->isRunning() ? static_cast<QWidget*>(m_run) : m_design);
    };
    connect(m_design, &DesignPage::resultsWanted, this, &ExperimentsPage::showFolder);
    connect(
        m_design, &DesignPage::runWanted, this,
        [this](const std::shared_ptr<PendingGames>& pending, int jobs, std::optional<double> spendingLimit) {
            m_folder = pending->folder();
            m_original.clear();
            setCurrentWidget(m_run);
            m_run->start(pending, jobs, spendingLimit);
        });
    connect(m_run, &RunPage::resultsWanted, this, &ExperimentsPage::showResultsOfRun);
    connect(m_run, &RunPage::backWanted, this, goBack);
    connect(m_run, &RunPage::openWanted, this, [this](const QString& path) { emit openWanted(path, 0); });
    connect(m_results, &ResultsPage::backWanted, this, goBack);
    connect(m_results, &ResultsPage::openWanted, this, &ExperimentsPage::openWanted);
}

std::optional<QString> ExperimentsPage::openFile(const QString& path)
{
    if (!m_run->isRunning()) {
        setCurrentWidget(m_design);
    }
    return m_design->openFile(path);
}

void ExperimentsPage::closeResults()
{
    m_results->clear();
    if (!m_run->isRunning()) {
        setCurrentWidget(m_design);
    }
}

void ExperimentsPage::showFolder(const QString& folder)
{
    setCurrentWidget(m_results);
    m_results->showFolder(folder);
}

void ExperimentsPage::showResultsOfRun()
{
    if (m_original.isEmpty()) {
        showFolder(m_folder);
        return;
    }
    setCurrentWidget(m_results);
    m_results->showResultsOf(
        [place = m_folder, paths = QStringList{m_original} + m_run->paths()](const KeepGoing&) {
            GameFolder folder;
            findGameFiles(place, folder);
            folder.isSelection = true;
            std::ranges::transform(paths, std::back_inserter(folder.games),
                                   [](const QString& path) { return GameListing::of(readTranscript(path)); });
            return folder;
        });
}

void ExperimentsPage::runForks(const RunPlan& forks, const QString& original)
{
    run(forks, QFileInfo(original).absolutePath(), QFileInfo(original).absolutePath());
    m_original = original;
}

void ExperimentsPage::run(const RunPlan& runPlan, const QString& folder, const QString& resultsFolder)
{
    constexpr int atOnce = 4;
    if (m_run->isRunning()) {
        throw InputError(
            tr("Other games are being run. Wait for them, or cancel them under Experiments.").toStdString());
    }
    m_run->start(std::make_shared<PendingGames>(runPlan, folder), atOnce, std::nullopt);
    m_original.clear();
    m_folder = resultsFolder;
    setCurrentWidget(m_run);
}

bool ExperimentsPage::isBusy() const
{
    return m_design->isBusy() || m_results->isBusy();
}

} // namespace tacit::ui
