#pragma once

#include "library/game_folder.h"

#include <QFutureWatcher>

namespace tacit::ui {

/// Lists a folder's games on a worker, newest first.
class FolderScan : public QObject {
    Q_OBJECT
public:
    explicit FolderScan(QObject* parent = nullptr);
    ~FolderScan() override;

    /// Cancels a scan that is under way. A folder that does not exist yet has no games.
    void start(const QString& folder);
    void cancel() { m_watcher.cancel(); }
    bool isRunning() const { return m_running; }

signals:
    void progressed(int done, int total);
    void finished(const tacit::GameFolder& folder);
    void cancelled();

private:
    QFutureWatcher<GameFolder> m_watcher;
    bool m_running = false;
};

} // namespace tacit::ui
