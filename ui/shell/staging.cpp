// How the main window puts a game on the stage: new, replayed, forked or resumed.
#include "base/text_file.h"
#include "labels/codebook.h"
#include "library/copies.h"
#include "library/examples.h"
#include "ui/kit/background.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/player_choices.h"
#include "ui/shell/main_window.h"
#include "ui/stage/stage.h"
#include "ui/workspaces/experiments/experiments_page.h"
#include "ui/workspaces/experiments/fork_dialog.h"
#include "ui/workspaces/library/compare_page.h"
#include "ui/workspaces/library/library_page.h"

#include "ui/kit/banner.h"
#include <QFileInfo>

namespace tacit::ui {
namespace {

bool isStillToBePlayed(const History& history)
{
    return !history.latest().ending() && !history.header().seatsOf(PlayerKind::Person).empty();
}

} // namespace

bool MainWindow::mayLeaveGame()
{
    const Match* match = m_stage->game() != nullptr ? m_stage->game()->match() : nullptr;
    return match == nullptr || !match->hasUnsaved() ||
           confirm(this, tr("The last action is not saved."),
                   tr("It will be lost if you leave this game now. Retry on the stage saves it."),
                   tr("Leave"));
}

void MainWindow::stage(const std::function<std::unique_ptr<LocalGame>()>& makeGame)
{
    if (!mayLeaveGame()) {
        return;
    }
    try {
        requireResources();
        auto game = makeGame();
        m_loading.clear();
        m_stage->setGame(std::move(game));
        showPage(Workspace::Play, m_stage);
    } catch (const std::runtime_error& error) {
        reportOpenFailure(toQString(capitalised(error.what())));
    }
}

void MainWindow::play(const GameRequest& request)
{
    stage([&] {
        return std::make_unique<LocalGame>(Match::start(GamePlan(request), 0, m_preferences.gamesFolder()));
    });
}

bool MainWindow::isOnStage(const QString& path) const
{
    const LocalGame* game = m_stage->game();
    return game != nullptr && game->isLive() && QFileInfo(game->history().path()) == QFileInfo(path);
}

bool MainWindow::mayShowGoalOf(const History& history)
{
    return !isStillToBePlayed(history) || m_currentPage != m_library ||
           confirm(
               this, tr("Replay this unfinished game?"),
               tr("A replay shows the goal. To go on playing without seeing it, choose the game on Home."),
               tr("Replay"));
}

bool MainWindow::finishLoading(const QString& path, const QString& failure)
{
    if (m_loading != path) {
        return false;
    }
    m_loading.clear();
    if (!failure.isEmpty()) {
        reportOpenFailure(failure);
    }
    return failure.isEmpty();
}

QCoro::Task<> MainWindow::compare(QString first, QString second)
{
    const auto read = [first, second] {
        requireResources();
        return std::pair(History(readTranscript(first)), History(readTranscript(second)));
    };
    m_loading = first;
    auto both = co_await onWorker(this, read);
    if (finishLoading(first, failureOf(both)) && mayShowGoalOf(both->first) && mayShowGoalOf(both->second)) {
        showPage(Workspace::Library, m_compare);
        m_compare->setGames(std::move(both->first), std::move(both->second));
    }
}

QCoro::Task<> MainWindow::replay(QString path, StartPosition start)
{
    if (isOnStage(path)) {
        showWorkspace(Workspace::Play);
        co_return;
    }
    const auto read = [path] { return History(readTranscript(path)); };
    m_loading = path;
    auto history = co_await onWorker(this, read);
    if (finishLoading(path, failureOf(history)) && mayShowGoalOf(*history)) {
        stage([&] {
            const std::size_t position =
                (start ? start(*history) : std::nullopt).value_or(history->steps().size());
            auto game = std::make_unique<LocalGame>(std::move(*history));
            game->spectator()->seek(position);
            return game;
        });
    }
}

QCoro::Task<> MainWindow::replayCase(QString path, int turn)
{
    const StartPosition start = [turn](const History& history) -> std::optional<std::size_t> {
        if (history.latest().world() == World::None && turn > 0) {
            return history.stepOfUtterance(turn) + 1;
        }
        return history.positionOf(
            [turn](const Step& step) {
                return turn > 0 && std::cmp_equal(step.after.results().size(), turn);
            },
            0, true);
    };
    const auto back = [this, workspace = m_rail->current(), page = m_currentPage] {
        showPage(workspace, page);
    };
    co_await replay(path, start);
    if (m_currentPage == m_stage) {
        m_banner->post(Banner::Tone::Info, tr("This game was opened from a list of results."),
                       {{"backToResults", tr("Back to the list"), back}});
    }
}

QCoro::Task<> MainWindow::watchExample(std::string game)
{
    const auto read = [game, index = m_watched[game]++] {
        const QStringList names = examplesOf(game);
        if (names.isEmpty()) {
            throw InputError(tr("The example games are missing from this installation.").toStdString());
        }
        return History(readTranscript(unpackExamples() + "/" + names.at(index % names.size())));
    };
    m_loading = toQString(game);
    auto history = co_await onWorker(this, read);
    if (finishLoading(toQString(game), failureOf(history))) {
        stage([&] {
            auto example = std::make_unique<LocalGame>(std::move(*history));
            example->spectator()->seek(0);
            example->spectator()->setPlaying(true);
            return example;
        });
    }
}

QCoro::Task<> MainWindow::fork(QString path, std::size_t position)
{
    const auto read = [path] { return readTranscript(path); };
    m_loading = path;
    auto original = co_await onWorker(this, read);
    if (!finishLoading(path, failureOf(original))) {
        co_return;
    }
    try {
        auto* dialog = new ForkDialog(std::move(*original), position, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ForkDialog::forksWanted, this, [this, path](const RunPlan& forks) {
            if (forks.size == 1) {
                stage([&] {
                    PlannedGame game = forks.game(0);
                    noteCopyOf(game.header, QFileInfo(path).path());
                    return std::make_unique<LocalGame>(Match::start(std::move(game), QFileInfo(path).path()));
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

QCoro::Task<> MainWindow::resume(QString path)
{
    if (isOnStage(path)) {
        showWorkspace(Workspace::Play);
        co_return;
    }
    const auto read = [path] {
        Transcript transcript = readTranscript(path);
        if (const auto& study = transcript.header.study; study && !study->participant.empty()) {
            throw InputError(tr("This game is part of a study. To go on with it, resume %1 under Studies.")
                                 .arg(toQString(study->participant))
                                 .toStdString());
        }
        const std::vector<PlayerSpec> players = playersIn(transcript.header);
        return std::pair(players, std::make_shared<Transcript>(std::move(transcript)));
    };
    m_loading = path;
    const auto found = co_await onWorker(this, read);
    if (!finishLoading(path, failureOf(found)) ||
        !mayCall(this, found->first, QFileInfo(path).absolutePath())) {
        co_return;
    }
    const auto reopen = [transcript = found->second] {
        auto recorder = std::make_unique<Recorder>(std::move(*transcript));
        History history(recorder->opened());
        return std::pair(std::move(recorder), std::move(history));
    };
    m_loading = path;
    auto opened = co_await onWorker(this, reopen);
    if (finishLoading(path, toQString(capitalised(failureOf(opened).toStdString())))) {
        stage([&] {
            return std::make_unique<LocalGame>(
                Match::resume(std::move(opened->first), std::move(opened->second)));
        });
    }
}

} // namespace tacit::ui
