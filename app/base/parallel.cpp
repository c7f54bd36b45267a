#include "base/parallel.h"

#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace tacit {

bool onEveryCore(std::size_t count, const std::function<void(std::size_t)>& work, const KeepGoing& keepGoing)
{
    std::atomic<std::size_t> next = 0;
    const auto takeShare = [&](const KeepGoing& ask) {
        // Once one thread leaves, even by an exception, the other threads take no more work.
        const auto finish = qScopeGuard([&] { next = count; });
        for (std::size_t index = next++; index < count; index = next++) {
            if (ask && !ask(static_cast<int>(index), static_cast<int>(count))) {
                return false;
            }
            work(index);
        }
        return true;
    };
    std::vector<std::future<bool>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, QThread::idealThreadCount())) {
        helpers.push_back(std::async(std::launch::async, takeShare, KeepGoing{}));
    }
    const bool finished = takeShare(keepGoing);
    for (auto& helper : helpers) {
        helper.get();
    }
    return finished;
}

} // namespace tacit
