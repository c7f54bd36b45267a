#pragma once

#include "match/game_plan.h"
#include "match/history.h"
#include "match/local_game.h"
#include "ui/kit/preferences.h"
#include "ui/scene/renderer.h"
#include "ui/shell/rail.h"

#include "authoring/tour.h"
#include <QCoro/QCoroTask>
#include <QMainWindow>

namespace tacit::ui {

class AnnotatePage;
class Banner;
class ComparePage;
class ConnectPage;
class ExperimentsPage;
class HomePage;
class LibraryPage;
class ModelsPage;
class ResultsPage;
class ScenariosPage;

class SetupPage;
class Stage;
class StudiesPage;
class TourPage;

/// This is the application's window. It owns the rail and every workspace's page, and takes the user from one
/// page to another when a page asks for it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a path in the workspace that fits it. It may be a transcript, a scenario, an experiment, a
    /// study, a tour, a packet, a folder of games, or a file to import.
    void open(const QString& path);
    void play(const GameRequest& request);
    void present(const QString& tourPath);
    /// Offers to connect a model, if this is the first start and none is saved.
    void welcome();
    /// Whether nothing is loading or moving, so that a picture of the window is complete.
    bool isSettled() const;

signals:
    void openFailed(const QString& message);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void connectPages();
    void showWorkspace(Workspace workspace);
    void showPage(Workspace workspace, QWidget* page);
    void showSetup();
    void showConnect();
    void takeOffer(Offer offer);

    void dropDeletedGames();
    /// Chooses the position at which a replay opens. If it is empty or returns nothing, the replay opens at
    /// its end.
    using StartPosition = std::function<std::optional<std::size_t>(const History&)>;
    /// These coroutines read files on a worker thread. They take their arguments by value, since they outlive
    /// their callers.
    QCoro::Task<> openByContent(QString path);
    QCoro::Task<> replay(QString path, StartPosition start = {});
    /// Replays a turn that lies behind a figure, or the whole game for turn 0, and offers the way back.
    QCoro::Task<> replayCase(QString path, int turn);
    QCoro::Task<> compare(QString first, QString second);
    QCoro::Task<> fork(QString path, std::size_t position);
    QCoro::Task<> resume(QString path);
    QCoro::Task<> watchExample(std::string game);
    /// Returns whether the file was read and is still wanted. If it is wanted but could not be read, shows
    /// why.
    bool finishLoading(const QString& path, const QString& failure);
    bool mayShowGoalOf(const History& history);
    void import(const QStringList& paths);

    /// Calls `start` and goes to Experiments, or shows the error if `start` throws.
    void startRun(const std::function<void()>& start);

    void stage(const std::function<std::unique_ptr<LocalGame>()>& makeGame);
    bool isOnStage(const QString& path) const;
    bool mayLeaveGame();
    void reportOpenFailure(const QString& message);

    Preferences m_preferences;
    Renderer m_renderer;
    Rail* m_rail = nullptr;
    Banner* m_banner = nullptr;
    QWidget* m_currentPage = nullptr;
    HomePage* m_home = nullptr;
    SetupPage* m_setup = nullptr;
    Stage* m_stage = nullptr;
    LibraryPage* m_library = nullptr;
    ComparePage* m_compare = nullptr;
    AnnotatePage* m_annotate = nullptr;
    ExperimentsPage* m_experiments = nullptr;
    /// It shows the results that the Library or a study asks for. Experiments has its own.
    ResultsPage* m_results = nullptr;
    StudiesPage* m_studies = nullptr;
    ScenariosPage* m_scenarios = nullptr;
    TourPage* m_tour = nullptr;
    ModelsPage* m_models = nullptr;
    ConnectPage* m_connect = nullptr;
    /// How many examples of each game have been watched, so that the next is another.
    std::map<std::string, int> m_watched;
    /// The transcript that is being read. An earlier one that arrives late is dropped.
    QString m_loading;
    /// The files whose kind is still to be found out, in the order in which they were given.
    QStringList m_filesToOpen;
};

} // namespace tacit::ui
