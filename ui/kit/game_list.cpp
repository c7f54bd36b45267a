#include "ui/kit/game_list.h"

#include "base/text_file.h"
#include "library/library_index.h"

#include <QDir>

namespace tacit::ui {
namespace {

using namespace std::chrono_literals;

GameFolder listingOf(const QString& folder, const KeepGoing& keepGoing)
{
    if (!QFileInfo::exists(folder)) {
        return {};
    }
    try {
        return LibraryIndex(folder).refresh(keepGoing);
    } catch (const StorageError& error) {
        GameFolder unindexed = scanFolder(folder, keepGoing);
        unindexed.warnings.push_back(std::string(error.what()) +
                                     ". Search and filters do not work without it.");
        return unindexed;
    }
}

} // namespace

GameList::GameList(Banner* banner) : m_banner(banner), m_scan(banner)
{
    m_rescan.setSingleShot(true);
    connect(&m_rescan, &QTimer::timeout, this, [this] {
        if (m_scan.isRunning()) {
            m_rescan.start(400ms);
        } else {
            refresh();
        }
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watching && (!m_rescan.isActive() || m_rescan.remainingTimeAsDuration() > 400ms)) {
            m_rescan.start(400ms);
        }
    });
}

void GameList::setFolder(const QString& folder)
{
    if (std::exchange(m_folder, folder) != folder) {
        m_scan.stop();
        take({});
    }
}

void GameList::stop()
{
    m_scan.stop();
    m_banner->dismiss();
}

void GameList::setWatching(bool watching)
{
    m_watching = watching;
    m_rescan.stop();
}

void GameList::refresh()
{
    QElapsedTimer clock;
    clock.start();
    m_scan.start(
        tr("Reading games…"),
        [folder = m_folder](const KeepGoing& keepGoing) { return listingOf(folder, keepGoing); },
        [this, clock](GameFolder folder) {
            take(std::move(folder));
            // The folder is also polled, because the watcher misses files that grow, subfolders and network
            // disks.
            if (m_watching && !m_rescan.isActive()) {
                m_rescan.start(std::max<std::chrono::milliseconds>(5s, 50ms * clock.elapsed()));
            }
        });
}

void GameList::take(GameFolder folder)
{
    const bool same = folder.games == m_all.games && folder.errors == m_all.errors &&
                      folder.warnings == m_all.warnings && folder.labelFiles == m_all.labelFiles;
    m_all = std::move(folder);
    if (const QStringList watched = m_watcher.directories();
        watched != QStringList{m_folder} && QFileInfo::exists(m_folder)) {
        std::ranges::for_each(watched, [this](const QString& path) { m_watcher.removePath(path); });
        m_watcher.addPath(m_folder);
    }
    if (!same || m_all.games.empty()) {
        emit listed();
        search();
    }
}

void GameList::setQuery(const QString& query)
{
    m_query = query;
    search();
}

void GameList::search()
{
    m_searching = !m_query.trimmed().isEmpty();
    if (!m_searching) {
        m_matches.reset();
        emit shownChanged();
        return;
    }
    inBackground(
        this, [folder = m_folder, query = m_query] { return LibraryIndex(folder).search(query); },
        [this, folder = m_folder, query = m_query](const auto& matches) {
            if (query == m_query && folder == m_folder) {
                m_searching = false;
                m_matches = matches.value_or(QSet<QString>());
                if (!matches) {
                    m_banner->post(Banner::Tone::Error, matches.error());
                }
                emit shownChanged();
            }
        });
}

void GameList::setFilters(const QStringList& tags)
{
    m_filters = tags;
    emit shownChanged();
}

bool GameList::passes(const GameListing& game) const
{
    return (!m_matches || m_matches->contains(game.path)) &&
           std::ranges::all_of(m_filters, [&](const QString& tag) { return game.tags.contains(tag); });
}

std::vector<GameListing> GameList::shown() const
{
    std::vector<GameListing> games;
    std::copy_if(m_all.games.rbegin(), m_all.games.rend(), std::back_inserter(games),
                 [this](const GameListing& game) { return passes(game); });
    return games;
}

GameFolder GameList::selection() const
{
    GameFolder folder{shown(), m_all.labelFiles, m_all.errors, {}, m_all.participantFiles};
    folder.isSelection = folder.games.size() < m_all.games.size();
    std::ranges::reverse(folder.games);
    return folder;
}

QString GameList::description() const
{
    const auto count =
        std::ranges::count_if(m_all.games, [this](const GameListing& game) { return passes(game); });
    const QString whole =
        tr("%1 in %2")
            .arg(toQString(counted(m_all.games.size(), "game")), QDir::toNativeSeparators(m_folder));
    return count == std::ssize(m_all.games) ? whole : tr("%1 of %2").arg(count).arg(whole);
}

} // namespace tacit::ui
