// How the main window puts a game on the stage: new, replayed, forked or resumed.
#include "base/text_file.h"
#include "labels/codebook.h"
#include "library/copies.h"
#include "ui/kit/background.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/player_choices.h"
#include "ui/shell/main_window.h"
#include "ui/stage/stage.h"
#include "ui/workspaces/experiments/experiments_page.h"
#include "ui/workspaces/experiments/fork_dialog.h"
#include "ui/workspaces/library/compare_page.h"
#include "ui/workspaces/library/library_page.h"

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
        requireResources();
        auto session = makeSession();
        m_loading.clear();
        m_stage->setSession(std::move(session));
        showPage(Workspace::Play, m_stage);
    } catch (const std::runtime_error& error) {
        reportOpenFailure(toQString(capitalised(error.what())));
    }
}

void MainWindow::play(const GameRequest& request)
{
    stage([&] {
        return std::make_unique<Session>(Match::start(GamePlan(request), 0, m_preferences.gamesFolder()));
    });
}

bool MainWindow::isOnStage(const QString& path) const
{
    const Session* session = m_stage->session();
    return session != nullptr && session->isLive() && QFileInfo(session->history().path()) == QFileInfo(path);
}

bool MainWindow::mayShowGoalOf(const History& history)
{
    return !isStillToBePlayed(history) || m_currentPage != m_library ||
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
            requireResources();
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
        connect(dialog, &ForkDialog::forksWanted, this, [this, path](const RunPlan& forks) {
            if (forks.size == 1) {
                stage([&] {
                    PlannedGame game = forks.game(0);
                    noteCopyOf(game.header, QFileInfo(path).path());
                    return std::make_unique<Session>(Match::start(std::move(game), QFileInfo(path).path()));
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
        if (!mayCall(this, playersIn(header), QFileInfo(path).absolutePath())) {
            return;
        }
    } catch (const InputError& error) {
        reportOpenFailure(error.what());
        return;
    }
    stage([&] { return std::make_unique<Session>(Match::resume(path)); });
}

} // namespace tacit::ui
