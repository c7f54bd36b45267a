#include "ui/shell/main_window.h"

#include "models/profiles.h"
#include "ui/kit/banner.h"
#include "ui/kit/wheel_guard.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/stage.h"
#include "ui/style/theme.h"
#include "ui/workspaces/annotate/annotate_page.h"
#include "ui/workspaces/experiments/experiments_page.h"
#include "ui/workspaces/home/home_page.h"
#include "ui/workspaces/library/compare_page.h"
#include "ui/workspaces/library/library_page.h"
#include "ui/workspaces/models/connect_page.h"
#include "ui/workspaces/models/models_page.h"
#include "ui/workspaces/play/setup_page.h"
#include "ui/workspaces/present/share_button.h"
#include "ui/workspaces/present/tour_page.h"
#include "ui/workspaces/scenarios/scenarios_page.h"
#include "ui/workspaces/studies/studies_page.h"

#include "ui/shell/manual.h"
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>

namespace tacit::ui {

MainWindow::MainWindow()
{
    Theme::instance().prepare(m_preferences.dark());
    // This window was made before the theme's font was set, and would hand the old one to its pages.
    setFont(QApplication::font());
    qApp->installEventFilter(new WheelGuard(this));
    setWindowTitle("Tacit");
    setWindowIcon(QIcon(":/icons/tacit.svg"));
    m_rail = new Rail(m_preferences);
    m_banner = new Banner("windowBanner");
    m_home = new HomePage(m_preferences);
    m_setup = new SetupPage(m_preferences);
    m_stage = new Stage(m_renderer, m_preferences);
    m_library = new LibraryPage(m_preferences.gamesFolder());
    m_compare = new ComparePage(m_renderer, m_preferences);
    m_annotate = new AnnotatePage(m_library->gameList(), m_renderer, m_preferences);
    m_experiments = new ExperimentsPage(m_preferences);
    m_results = new ResultsPage;
    m_studies = new StudiesPage(m_renderer, m_preferences);
    m_scenarios = new ScenariosPage(m_renderer, m_preferences);
    m_tour = new TourPage(m_renderer);
    m_models = new ModelsPage;
    m_connect = new ConnectPage;
    new ShareButton(*m_stage, m_renderer, m_preferences);
    setAcceptDrops(true);
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 0);
    column->addWidget(m_banner);
    // The pages are not in a QStackedWidget, which measures all its pages again whenever one of them changes.
    for (QWidget* page : std::initializer_list<QWidget*>{m_home, m_setup, m_stage, m_compare, m_annotate,
                                                         m_library, m_experiments, m_results, m_studies,
                                                         m_scenarios, m_tour, m_models, m_connect}) {
        column->addWidget(page, 1);
        page->hide();
    }
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(rowOf({m_rail, content}, 0));
    addMenus();
    connectPages();
    Theme::instance().apply(m_preferences.dark());
    showWorkspace(Workspace::Home);
    constexpr QSize usualSize(1440, 860);
    resize(usualSize.boundedTo(screen()->availableSize() - QSize(0, 40)));
    restoreGeometry(m_preferences.geometry());
}

MainWindow::~MainWindow()
{
    // The pages refer to the renderer and the preferences, so they must be deleted first.
    delete centralWidget();
}

void MainWindow::connectPages()
{
    const auto toModels = [this] { showWorkspace(Workspace::Models); };
    const auto toLibrary = [this] { showWorkspace(Workspace::Library); };
    connect(m_rail, &Rail::chosen, this, &MainWindow::showWorkspace);
    connect(m_home, &HomePage::playWanted, this, &MainWindow::play);
    connect(m_home, &HomePage::openWanted, this, [this](const QString& path) { replay(path); });
    connect(m_home, &HomePage::resumeWanted, this, &MainWindow::resume);
    connect(m_home, &HomePage::newGameWanted, this, &MainWindow::showSetup);
    connect(m_home, &HomePage::libraryWanted, this, toLibrary);
    connect(m_home, &HomePage::modelsWanted, this, toModels);
    connect(m_home, &HomePage::connectWanted, this, &MainWindow::showConnect);
    connect(m_home, &HomePage::exampleWanted, this, &MainWindow::watchExample);
    connect(m_home, &HomePage::tutorialWanted, this, [this] { showManual(this, "tutorial.md"); });
    connect(m_home, &HomePage::studiesWanted, this, [this] { showWorkspace(Workspace::Studies); });
    connect(m_home, &HomePage::experimentsWanted, this, [this] { showWorkspace(Workspace::Experiments); });
    connect(m_home, &HomePage::annotateWanted, this, [this] { showWorkspace(Workspace::Annotate); });
    connect(m_tour, &TourPage::offerTaken, this, &MainWindow::takeOffer);
    connect(m_models, &ModelsPage::guideWanted, this, &MainWindow::showConnect);
    connect(m_connect, &ConnectPage::playWanted, this, &MainWindow::play);
    connect(m_connect, &ConnectPage::left, this, [this] { showWorkspace(Workspace::Home); });
    connect(m_setup, &SetupPage::playWanted, this, &MainWindow::play);
    connect(m_setup, &SetupPage::backWanted, this, [this] { showWorkspace(Workspace::Play); });
    connect(m_stage, &Stage::newGameWanted, this, &MainWindow::showSetup);
    connect(m_stage, &Stage::modelsWanted, this, toModels);
    connect(m_stage, &Stage::resumeWanted, this, &MainWindow::resume);
    connect(m_library, &LibraryPage::openWanted, this, [this](const QString& path, const QString& words) {
        replay(path, [words](const History& history) {
            return words.trimmed().isEmpty()
                       ? std::nullopt
                       : history.positionOf([&](const Step& step) { return step.mentions(words); }, 0, true);
        });
    });
    connect(m_library, &LibraryPage::compareWanted, this, &MainWindow::compare);
    connect(m_library, &LibraryPage::annotateWanted, this, [this] {
        showWorkspace(Workspace::Annotate);
        m_annotate->showOverview();
    });
    connect(m_library, &LibraryPage::resultsWanted, this, [this] {
        m_results->showResultsOf(
            [games = m_library->gameList().selection()](const KeepGoing&) { return games; });
        showPage(Workspace::Library, m_results);
    });
    connect(m_results, &ResultsPage::backWanted, this, [this] { showWorkspace(m_rail->current()); });
    connect(m_results, &ResultsPage::openWanted, this, &MainWindow::replayCase);
    connect(m_experiments, &ExperimentsPage::openWanted, this, &MainWindow::replayCase);
    connect(m_studies, &StudiesPage::gamesDeleted, this, &MainWindow::dropDeletedGames);
    connect(m_studies, &StudiesPage::resultsWanted, this, [this](const QString& folder) {
        m_results->showFolder(folder);
        showPage(Workspace::Studies, m_results);
    });
    connect(m_studies, &StudiesPage::standInWanted, this,
            [this](const RunPlan& runPlan, const QString& folder, const QString& study) {
                startRun([&] { m_experiments->run(runPlan, folder, study); });
            });
    connect(m_home, &HomePage::tourWanted, this, [this] { present(Tour::demoPath()); });
    connect(m_scenarios, &ScenariosPage::tourWanted, this, &MainWindow::present);
    connect(m_scenarios, &ScenariosPage::playWanted, this, &MainWindow::open);
    connect(m_tour, &TourPage::left, this, [this] { showWorkspace(m_rail->current()); });
    connect(m_stage, &Stage::forkWanted, this, &MainWindow::fork);
    connect(m_stage, &Stage::compareWanted, this, &MainWindow::compare);
    connect(m_compare, &ComparePage::backWanted, this, toLibrary);
    connect(m_annotate, &AnnotatePage::libraryWanted, this, toLibrary);
    connect(m_annotate, &AnnotatePage::openWanted, this, [this](const QString& path, int utterance) {
        replay(path, [utterance](const History& history) { return history.stepOfUtterance(utterance) + 1; });
    });
    connect(&m_preferences, &Preferences::changed, this,
            [this, folder = m_preferences.gamesFolder()]() mutable {
                if (std::exchange(folder, m_preferences.gamesFolder()) != m_preferences.gamesFolder()) {
                    m_library->setFolder(folder);
                }
            });
}

void MainWindow::dropDeletedGames()
{
    if (const LocalGame* game = m_stage->game();
        game != nullptr && !QFileInfo::exists(game->history().path())) {
        m_stage->setGame(nullptr);
    }
    m_compare->clear();
    m_annotate->closeSession();
    m_experiments->closeResults();
    m_results->clear();
    m_preferences.forgetMissingFiles();
}

void MainWindow::showPage(Workspace workspace, QWidget* page)
{
    m_banner->dismiss();
    m_rail->setCurrent(workspace);
    m_rail->setVisible(page != m_tour);
    menuBar()->setVisible(page != m_tour);
    page->setFocus();
    if (QWidget* previous = std::exchange(m_currentPage, page); previous != nullptr && previous != page) {
        previous->hide();
    }
    page->show();
    if (!page->isAncestorOf(focusWidget())) {
        page->setFocus();
    }
    if (page == m_stage) {
        m_stage->focusInput();
    }
}

void MainWindow::showSetup()
{
    m_setup->setCanGoBack(m_stage->game() != nullptr);
    showPage(Workspace::Play, m_setup);
}

void MainWindow::showConnect()
{
    showPage(Workspace::Models, m_connect);
}

void MainWindow::welcome()
{
    if (m_preferences.noteStart() && !QFileInfo::exists(Profiles::defaultPath())) {
        showConnect();
    }
}

void MainWindow::showWorkspace(Workspace workspace)
{
    if (workspace == Workspace::Library || workspace == Workspace::Annotate) {
        m_library->showExamplesWhileEmpty(workspace == Workspace::Library);
    }
    const std::array<QWidget*, 8> pages{m_home,        m_stage,   m_library,   m_annotate,
                                        m_experiments, m_studies, m_scenarios, m_models};
    if (workspace == Workspace::Play && m_stage->game() == nullptr) {
        showSetup();
    } else {
        showPage(workspace, pages.at(static_cast<std::size_t>(workspace)));
    }
}

bool MainWindow::isSettled() const
{
    return m_loading.isEmpty() && m_filesToOpen.isEmpty() && !m_home->isBusy() && !m_library->isBusy() &&
           !m_annotate->isBusy() && !m_experiments->isBusy() && !m_results->isBusy() &&
           !m_studies->isBusy() && std::ranges::all_of(findChildren<SceneView*>(), &SceneView::isSettled);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveGame() && m_scenarios->mayClose() && m_studies->mayClose());
    m_preferences.setGeometry(saveGeometry());
}

} // namespace tacit::ui
