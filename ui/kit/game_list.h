#pragma once

#include "library/tags.h"
#include "ui/kit/job.h"

#include <QFileSystemWatcher>

namespace tacit::ui {

/// One folder's games, kept up to date through its index, and those of them that a search and filters leave.
class GameList : public QObject {
    Q_OBJECT
public:
    /// Progress and failures go to the banner.
    explicit GameList(Banner* banner);

    const QString& folder() const { return m_folder; }
    /// Takes effect at the next `refresh`. A folder that does not exist yet has no games.
    void setFolder(const QString& folder);
    void refresh();
    /// Gives up a reading that is under way. What it has indexed is kept.
    void stop();
    /// While it watches, it refreshes when files come or go.
    void setWatching(bool watching);
    bool isBusy() const { return m_scan.isRunning() || m_searching; }

    const QString& query() const { return m_query; }
    void setQuery(const QString& query);
    void setFilters(const QStringList& tags);

    const GameFolder& all() const { return m_all; }
    /// Newest first.
    std::vector<GameListing> shown() const;
    /// The same in playing order, for work on them.
    GameFolder selection() const;
    /// "12 of 40 games in /folder".
    QString description() const;

signals:
    /// The folder has been read again.
    void listed();
    void shownChanged();

private:
    bool passes(const GameListing& game) const;
    void take(GameFolder folder);
    void search();

    Banner* m_banner;
    QString m_folder;
    GameFolder m_all;
    QString m_query;
    /// Absent while there is no query.
    std::optional<QSet<QString>> m_matches;
    QStringList m_filters;
    bool m_searching = false;
    bool m_watching = false;
    Job m_scan;
    QFileSystemWatcher m_watcher;
    QTimer m_rescan;
};

} // namespace tacit::ui
