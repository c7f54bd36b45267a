// How the main window finds the workspace for a file.
#include "exchange/source_file.h"
#include "experiments/experiment.h"
#include "labels/codebook.h"
#include "ui/kit/banner.h"
#include "ui/shell/main_window.h"
#include "ui/workspaces/annotate/annotate_page.h"
#include "ui/workspaces/experiments/experiments_page.h"
#include "ui/workspaces/library/library_page.h"
#include "ui/workspaces/play/setup_page.h"
#include "ui/workspaces/present/tour_page.h"
#include "ui/workspaces/studies/studies_page.h"

#include "games/director/director_game.h"
#include "models/profiles.h"
#include "ui/kit/background.h"
#include "ui/shell/manual.h"
#include "ui/stage/stage.h"
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace tacit::ui {

void MainWindow::present(const QString& tourPath)
{
    try {
        requireResources();
        Tour tour = Tour::load(tourPath);
        showPage(m_rail->current(), m_tour);
        m_tour->play(std::move(tour));
    } catch (const InputError& error) {
        reportOpenFailure(error.what());
    }
}

void MainWindow::takeOffer(Offer offer)
{
    if (offer == Offer::Tutorial) {
        showManual(this, "tutorial.md");
    } else if (offer == Offer::Study) {
        showWorkspace(Workspace::Studies);
    } else if (offer == Offer::Connect) {
        showConnect();
    } else {
        m_banner->attempt([&] {
            const Profiles profiles = Profiles::load();
            const ModelProfile* profile = profiles.find(profiles.preferred);
            GameRequest request = quickRequest(
                director::game(), Seat::D1, profile != nullptr ? PlayerSpec::model(*profile) : PlayerSpec{});
            if (offer == Offer::Invite) {
                request.seats[Seat::D2] = request.seats[Seat::D3] = PlayerSpec::person();
            }
            play(request);
        });
    }
    if ((offer == Offer::Invite || offer == Offer::InviteOne) && m_currentPage == m_stage) {
        const auto back = [this] {
            showPage(Workspace::Home, m_tour);
            m_tour->goOn();
        };
        m_banner->post(Banner::Tone::Info, tr("The tour is waiting."),
                       {{"backToTour", tr("Back to the tour"), back}});
        m_stage->invite();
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
    } else {
        m_filesToOpen << path;
        if (m_filesToOpen.size() == 1) {
            openByContent(path);
        }
    }
}

QCoro::Task<> MainWindow::openByContent(QString path)
{
    const auto look = [path] {
        const std::array formats{experimentFormat, tourFormat, studyFormat};
        const auto* own =
            std::ranges::find_if(formats, [&](auto format) { return declaresFormat(path, format); });
        return own != formats.end() ? std::pair(*own, FileKind{})
                                    : std::pair(std::string_view(), kindOfFile(path));
    };
    const auto found = co_await onWorker(this, look);
    m_filesToOpen.pop_front();
    if (!m_filesToOpen.isEmpty()) {
        openByContent(m_filesToOpen.front());
    }
    if (!found) {
        reportOpenFailure(found.error());
        co_return;
    }
    const auto [format, kind] = *found;
    if (format == experimentFormat) {
        showWorkspace(Workspace::Experiments);
        if (const auto fault = m_experiments->openFile(path)) {
            emit openFailed(*fault);
        }
    } else if (format == tourFormat) {
        present(path);
    } else if (format == studyFormat) {
        const auto fault = m_studies->openFile(path);
        showWorkspace(Workspace::Studies);
        if (fault) {
            emit openFailed(*fault);
        }
    } else if (kind == FileKind::Transcript) {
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
    if (paths.size() == 1 && (m_currentPage != m_library || QFileInfo(paths.front()).isDir())) {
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

} // namespace tacit::ui
