#include "core/base/watched_work.h"

#include <QScopedValueRollback>

namespace keyloom {
namespace {

/// Not a std::exception, so that nothing on the way takes it for a failure.
struct Abandoned {};

const Progress*& watcherOfThread() {
    thread_local const Progress* watcher = nullptr;
    return watcher;
}

} // namespace

bool runWatched(const Progress& progress, const std::function<void()>& work) {
    const QScopedValueRollback watching(watcherOfThread(), &progress);
    try {
        work();
    } catch (const Abandoned&) {
        return false;
    }
    return true;
}

void checkpoint(std::size_t done, std::size_t count) {
    const Progress* watcher = watcherOfThread();
    if (!watcher)
        return;
    if (watcher->isCancelled())
        throw Abandoned();
    watcher->report(double(done) / double(count));
}

} // namespace keyloom
