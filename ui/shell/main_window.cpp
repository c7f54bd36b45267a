#include "ui/shell/main_window.h"

#include "exchange/import.h"
#include "experiments/experiment.h"
#include "formats/text_file.h"
#include "labels/codebook.h"
#include "ui/annotate/annotate_page.h"
#include "ui/experiments/experiments_page.h"
#include "ui/experiments/fork_dialog.h"
#include "ui/home/home_page.h"
#include "ui/library/compare_page.h"
#include "ui/library/library_page.h"
#include "ui/models/models_page.h"
#include "ui/play/player_choices.h"
#include "ui/play/setup_page.h"
#include "ui/present/share_button.h"
#include "ui/present/tour_page.h"
#include "ui/scenarios/scenarios_page.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/stage.h"
#include "ui/studies/studies_page.h"
#include "ui/style/background.h"
#include "ui/style/banner.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace tacit::ui {
namespace {

bool isStillToBePlayed(const History& history)
{
    return !history.latest().ending() && !history.header().seatsOf(PlayerKind::Person).empty();
}

} // namespace

MainWindow::MainWindow()
{
    Theme::instance().apply(m_preferences.dark());
    setWindowTitle("Tacit");
    setWindowIcon(QIcon(":/icons/tacit.svg"));
    m_rail = new Rail(m_preferences);
    m_banner = new Banner("windowBanner");
    m_pages = new QStackedWidget;
    m_home = new HomePage(m_preferences);
    m_setup = new SetupPage(m_preferences);
    m_stage = new Stage(m_renderer, m_preferences);
    m_library = new LibraryPage(m_preferences.gamesFolder());
    m_compare = new ComparePage(m_renderer, m_preferences);
    m_annotate = new AnnotatePage(m_library->shelf(), m_renderer, m_preferences);
    m_experiments = new ExperimentsPage(m_preferences);
    m_studies = new StudiesPage(m_renderer, m_preferences);
    m_scenarios = new ScenariosPage(m_renderer, m_preferences);
    m_tour = new TourPage(m_renderer);
    m_models = new ModelsPage;
    new ShareButton(*m_stage, m_renderer, m_preferences);
    setAcceptDrops(true);
    for (QWidget* page :
         std::initializer_list<QWidget*>{m_home, m_setup, m_stage, m_compare, m_annotate, m_library,
                                         m_experiments, m_studies, m_scenarios, m_tour, m_models}) {
        m_pages->addWidget(page);
    }
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(rowOf({m_rail, content}, 0));
    addMenus();
    connectPages();
    showWorkspace(Workspace::Home);
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    restoreGeometry(m_preferences.geometry());
}

MainWindow::~MainWindow()
{
    // The pages refer to the renderer and the preferences.
    delete takeCentralWidget();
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
    connect(m_setup, &SetupPage::playWanted, this, &MainWindow::play);
    connect(m_setup, &SetupPage::backWanted, this, [this] { showWorkspace(Workspace::Play); });
    connect(m_stage, &Stage::newGameWanted, this, &MainWindow::showSetup);
    connect(m_stage, &Stage::modelsWanted, this, toModels);
    // Queued, because resuming replaces the session that the button belongs to.
    connect(m_stage, &Stage::resumeWanted, this, &MainWindow::resume, Qt::QueuedConnection);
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
        m_experiments->showResultsOf(
            [games = m_library->shelf().selection()](const KeepGoing&) { return games; });
        showWorkspace(Workspace::Experiments);
    });
    connect(m_experiments, &ExperimentsPage::openWanted, this, [this](const QString& path, int turn) {
        replay(path, [turn](const History& history) {
            return history.positionOf(
                [turn](const Step& step) {
                    return turn > 0 && std::cmp_equal(step.after.results().size(), turn);
                },
                0, true);
        });
    });
    connect(m_studies, &StudiesPage::resultsWanted, this,
            [this](const QString& folder) { startRun([&] { m_experiments->showFolder(folder); }); });
    connect(m_studies, &StudiesPage::standInWanted, this,
            [this](const Programme& programme, const QString& folder, const QString& study) {
                startRun([&] { m_experiments->run(programme, folder, study); });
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

void MainWindow::showPage(Workspace workspace, QWidget* page)
{
    m_banner->dismiss();
    m_rail->setCurrent(workspace);
    m_rail->setVisible(page != m_tour);
    menuBar()->setVisible(page != m_tour);
    page->setFocus();
    m_pages->setCurrentWidget(page);
    if (!page->isAncestorOf(focusWidget())) {
        page->setFocus();
    }
    if (page == m_stage) {
        m_stage->focusInput();
    }
}

void MainWindow::showSetup()
{
    m_setup->setCanGoBack(m_stage->session() != nullptr);
    showPage(Workspace::Play, m_setup);
}

void MainWindow::showWorkspace(Workspace workspace)
{
    const std::array<QWidget*, 8> pages{m_home,        m_stage,   m_library,   m_annotate,
                                        m_experiments, m_studies, m_scenarios, m_models};
    if (workspace == Workspace::Play && m_stage->session() == nullptr) {
        showSetup();
    } else {
        showPage(workspace, pages.at(static_cast<std::size_t>(workspace)));
    }
}

void MainWindow::present(const QString& tourPath)
{
    try {
        Tour tour = Tour::load(tourPath);
        showPage(m_rail->current(), m_tour);
        m_tour->play(std::move(tour));
    } catch (const InputError& error) {
        reportOpenFailure(error.what());
    }
}

void MainWindow::open(const QString& path)
{
    m_preferences.noteOpened(path);
    if (QFileInfo(path).isDir()) {
        m_library->setFolder(QFileInfo(path).absoluteFilePath());
        showWorkspace(Workspace::Library);
    } else if (path.endsWith(packetSuffix, Qt::CaseInsensitive)) {
        showWorkspace(Workspace::Annotate);
        m_annotate->openPacketAt(path);
    } else if (declaresFormat(path, experimentFormat)) {
        showWorkspace(Workspace::Experiments);
        if (const auto fault = m_experiments->openFile(path)) {
            emit openFailed(*fault);
        }
    } else if (declaresFormat(path, tourFormat)) {
        present(path);
    } else if (declaresFormat(path, studyFormat)) {
        const auto fault = m_studies->openFile(path);
        showWorkspace(Workspace::Studies);
        if (fault) {
            emit openFailed(*fault);
        }
    } else if (const auto kind = kindOfFile(path); kind == FileKind::Transcript) {
        replay(path);
    } else if (kind == FileKind::Importable) {
        import({path});
    } else {
        showSetup();
        if (const auto fault = m_setup->loadScenarios({path})) {
            emit openFailed(*fault);
        }
    }
}

void MainWindow::import(const QStringList& paths)
{
    showWorkspace(Workspace::Library);
    m_library->import(paths);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll("");
    if (paths.size() == 1 && (m_pages->currentWidget() != m_library || QFileInfo(paths.front()).isDir())) {
        open(paths.front());
    } else {
        import(paths);
    }
}

void MainWindow::reportOpenFailure(const QString& message)
{
    m_banner->post(Banner::Tone::Error, message);
    emit openFailed(message);
}

bool MainWindow::mayLeaveGame()
{
    const Match* match = m_stage->session() != nullptr ? m_stage->session()->match() : nullptr;
    return match == nullptr || !match->hasUnsaved() ||
           confirm(this, tr("The last action is not saved."),
                   tr("It will be lost if you leave this game now. Retry on the stage saves it."),
                   tr("Leave"));
}

void MainWindow::stage(const std::function<std::unique_ptr<Session>()>& makeSession)
{
    if (!mayLeaveGame()) {
        return;
    }
    try {
        Codebook::current();
        auto session = makeSession();
        m_loading.clear();
        m_stage->setSession(std::move(session));
        showPage(Workspace::Play, m_stage);
    } catch (const std::runtime_error& error) {
        reportOpenFailure(toQString(capitalised(error.what())));
    }
}

void MainWindow::play(const GameOrder& order)
{
    stage([&] {
        return std::make_unique<Session>(Match::start(GamePlan(order), 0, m_preferences.gamesFolder()));
    });
}

bool MainWindow::isOnStage(const QString& path) const
{
    const Session* session = m_stage->session();
    return session != nullptr && session->isLive() && QFileInfo(session->history().path()) == QFileInfo(path);
}

bool MainWindow::mayShowGoalOf(const History& history)
{
    return !isStillToBePlayed(history) || m_pages->currentWidget() != m_library ||
           confirm(
               this, tr("Replay this unfinished game?"),
               tr("A replay shows the goal. To go on playing without seeing it, choose the game on Home."),
               tr("Replay"));
}

void MainWindow::compare(const QString& first, const QString& second)
{
    m_loading = first;
    inBackground(
        this,
        [first, second] {
            return std::pair(History(readTranscript(first)), History(readTranscript(second)));
        },
        [this](auto both) {
            m_loading.clear();
            if (!both) {
                reportOpenFailure(both.error());
            } else if (mayShowGoalOf(both->first) && mayShowGoalOf(both->second)) {
                showPage(Workspace::Library, m_compare);
                m_compare->setGames(std::move(both->first), std::move(both->second));
            }
        });
}

void MainWindow::replay(const QString& path, const StartPosition& start)
{
    if (isOnStage(path)) {
        showWorkspace(Workspace::Play);
        return;
    }
    m_loading = path;
    inBackground(
        this, [path] { return History(readTranscript(path)); },
        [this, path, start](auto history) {
            if (m_loading != path) {
                return;
            }
            m_loading.clear();
            if (!history) {
                reportOpenFailure(history.error());
            } else if (mayShowGoalOf(*history)) {
                stage([&] {
                    const auto position = start ? start(*history) : std::nullopt;
                    auto session = std::make_unique<Session>(std::move(*history));
                    session->seek(position.value_or(session->position()));
                    return session;
                });
            }
        });
}

void MainWindow::fork(const QString& path, std::size_t position)
{
    try {
        auto* dialog = new ForkDialog(readTranscript(path), position, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ForkDialog::forksWanted, this, [this, path](const Programme& forks) {
            if (forks.size == 1) {
                stage([&] {
                    return std::make_unique<Session>(Match::start(forks.game(0), QFileInfo(path).path()));
                });
            } else {
                startRun([&] { m_experiments->runForks(forks, path); });
            }
        });
        dialog->open();
    } catch (const InputError& error) {
        reportOpenFailure(error.what());
    }
}

void MainWindow::startRun(const std::function<void()>& start)
{
    try {
        start();
        showWorkspace(Workspace::Experiments);
    } catch (const std::runtime_error& error) {
        reportOpenFailure(error.what());
    }
}

void MainWindow::resume(const QString& path)
{
    if (isOnStage(path)) {
        showWorkspace(Workspace::Play);
        return;
    }
    try {
        const Header header = readTranscript(path).header;
        if (header.study && !header.study->participant.empty()) {
            throw InputError(tr("This game is part of a study. To go on with it, resume %1 under Studies.")
                                 .arg(toQString(header.study->participant))
                                 .toStdString());
        }
        std::vector<PlayerSpec> players;
        std::ranges::transform(header.seats, std::back_inserter(players),
                               [](const auto& seat) { return PlayerSpec::of(seat.second); });
        if (!mayCall(this, players)) {
            return;
        }
    } catch (const InputError& error) {
        reportOpenFailure(error.what());
        return;
    }
    stage([&] { return std::make_unique<Session>(Match::resume(path)); });
}

bool MainWindow::isSettled() const
{
    return m_loading.isEmpty() && !m_home->isBusy() && !m_library->isBusy() && !m_annotate->isBusy() &&
           !m_experiments->isBusy() && !m_studies->isBusy() &&
           std::ranges::all_of(findChildren<SceneView*>(), &SceneView::isSettled);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeaveGame() && m_scenarios->mayClose());
    m_preferences.setGeometry(saveGeometry());
}

} // namespace tacit::ui
