#pragma once

#include "library/tags.h"
#include "ui/kit/job.h"

#include <QFileSystemWatcher>

namespace tacit::ui {

/// Lists the games of one folder, and narrows them by a search and filters. It reads the folder in the
/// background, through the library's index. The Library and Home pages each own one, and Annotate shares the
/// Library's.
class GameList : public QObject {
    Q_OBJECT
public:
    /// Progress and failures go to the banner.
    explicit GameList(Banner* banner);

    const QString& folder() const { return m_folder; }
    /// Takes effect at the next `refresh`. A folder that does not exist yet has no games.
    void setFolder(const QString& folder);
    void refresh();
    /// Stops a refresh that is under way. The games that were already indexed stay in the index.
    void stop();
    /// While watching is on, the list refreshes itself when files come or go, and also at intervals.
    void setWatching(bool watching);
    bool isBusy() const { return m_scan.isRunning() || m_searching; }

    const QString& query() const { return m_query; }
    void setQuery(const QString& query);
    void setFilters(const QStringList& tags);

    const GameFolder& all() const { return m_all; }
    /// Returns the games that match the search and the filters, newest first.
    std::vector<GameListing> shown() const;
    /// Returns the shown games oldest first, with the folder's other files, ready to be labelled or exported.
    GameFolder selection() const;
    /// Returns a text such as "12 of 40 games in /folder".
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
    /// The paths of the games that match the query. It is absent while there is no query.
    std::optional<QSet<QString>> m_matches;
    QStringList m_filters;
    bool m_searching = false;
    bool m_watching = false;
    Job m_scan;
    QFileSystemWatcher m_watcher;
    QTimer m_rescan;
};

} // namespace tacit::ui
