#include "base/workers.h"

#include <QCoreApplication>

namespace tacit {
namespace {

struct Workers {
    Workers()
    {
        // More than there are cores, so that a search need not wait for an import and a report.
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
