#include "base/workers.h"

#include <QCoreApplication>

namespace tacit {
namespace {

/// Owns the pool that `workers` returns, and sets it up on first use.
struct Workers {
    Workers()
    {
        // There are more threads than cores, so that a search need not wait for an import and a report.
        constexpr int spare = 4;
        pool.setMaxThreadCount(QThread::idealThreadCount() + spare);
        qAddPostRoutine([] { workers().waitForDone(); });
    }

    QThreadPool pool;
};

} // namespace

QThreadPool& workers()
{
    static Workers shared;
    return shared.pool;
}

} // namespace tacit
