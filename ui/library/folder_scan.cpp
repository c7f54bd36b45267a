#include "ui/library/folder_scan.h"

#include <QFileInfo>
#include <QtConcurrent/QtConcurrentRun>

namespace tacit::ui {

FolderScan::FolderScan(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this](int done) { emit progressed(done, m_watcher.progressMaximum()); });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_running = false;
        if (m_watcher.isCanceled()) {
            emit cancelled();
        } else {
            emit finished(m_watcher.result());
        }
    });
}

FolderScan::~FolderScan()
{
    cancel();
}

void FolderScan::start(const QString& folder)
{
    cancel();
    m_running = true;
    m_watcher.setFuture(QtConcurrent::run([folder](QPromise<GameFolder>& promise) {
        GameFolder found;
        try {
            if (QFileInfo::exists(folder)) {
                found = scanFolder(folder, [&](int done, int total) {
                    promise.setProgressRange(0, total);
                    promise.setProgressValue(done);
                    return !promise.isCanceled();
                });
            }
        } catch (const InputError& error) {
            found.errors.emplace_back(error.what());
        }
        std::ranges::reverse(found.games);
        promise.addResult(std::move(found));
    }));
}

} // namespace tacit::ui
