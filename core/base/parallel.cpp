#include "core/base/parallel.h"

#include "core/base/watched_work.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <future>

namespace keyloom {

// Standard threads, because ThreadSanitizer cannot see the locks inside QtConcurrent, and so could check no work.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    thread_local bool isNested = false;
    const std::size_t threads = isNested ? 1 : std::min(count, std::size_t(QThread::idealThreadCount()));
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        const bool isOutermost = !isNested;
        const QScopedValueRollback nested(isNested, isNested || threads > 1);
        // Once one thread has thrown, the others start nothing new.
        const QScopeGuard stopOthers([&] { next = count; });
        for (std::size_t index = next++; index < count; index = next++) {
            if (isOutermost)
                checkpoint(index, count);
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads)
        helpers.push_back(std::async(takeTurns));
    takeTurns();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace keyloom
