#pragma once

#include "base/workers.h"

#include <tl/expected.hpp>

#include <QCoro/QCoroFuture>
#include <QCoro/QCoroTask>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrent/QtConcurrentRun>

namespace tacit::ui {

/// Runs `work` on a worker. The future has its result, or the message of what it threw.
template <class Work>
auto startOnWorker(Work work)
{
    return QtConcurrent::run(&workers(), [work]() -> tl::expected<std::invoke_result_t<Work>, QString> {
        try {
            return work();
        } catch (const std::exception& error) {
            return tl::make_unexpected(QString::fromUtf8(error.what()));
        }
    });
}

/// Runs `work` on a worker, and then calls `done` on the window's thread with the result or the error
/// message. If `context` has been destroyed by then, `done` is not called.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done)
{
    auto* watcher = new QFutureWatcher<tl::expected<std::invoke_result_t<Work>, QString>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(watcher->future().takeResult());
    });
    watcher->setFuture(startOnWorker(std::move(work)));
}

/// Runs `work` on a worker for a coroutine, which goes on from its `co_await` with the result or the error
/// message. If `context` has been destroyed by then, the coroutine ends there instead. `work` must be a named
/// variable, because GCC 12 destroys a lambda's captures twice if it is written inside a `co_await`.
template <class Work>
QCoro::Task<tl::expected<std::invoke_result_t<Work>, QString>> onWorker(QObject* context, Work& work)
{
    const QPointer<QObject> alive(context);
    auto future = startOnWorker(work);
    const QFuture<void> finished(future);
    co_await finished;
    if (!alive) {
        throw std::runtime_error("whoever waited for this work is gone");
    }
    co_return future.takeResult();
}

/// Returns an empty text if the work succeeded.
template <class Value>
QString failureOf(const tl::expected<Value, QString>& result)
{
    return result ? QString() : result.error();
}

} // namespace tacit::ui
