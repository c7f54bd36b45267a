#pragma once

#include "base/workers.h"

#include <tl/expected.hpp>

#include <QFutureWatcher>
#include <QtConcurrent/QtConcurrentRun>

namespace tacit::ui {

/// Runs `work` on a worker. `done` then gets its result, or the message of what it threw, on the window's
/// thread, unless `context` is gone.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done)
{
    using Result = tl::expected<std::invoke_result_t<Work>, QString>;
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->future().takeResult());
    });
    watcher->setFuture(QtConcurrent::run(&workers(), [work]() -> Result {
        try {
            return work();
        } catch (const std::exception& error) {
            return tl::make_unexpected(QString::fromUtf8(error.what()));
        }
    }));
}

} // namespace tacit::ui
