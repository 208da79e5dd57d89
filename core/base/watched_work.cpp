#include "core/base/watched_work.h"

#include <QScopedValueRollback>

namespace keyloom {
namespace {

/// Not a std::exception, so that nothing on the way takes it for a failure.
struct Abandoned {};

struct Watcher {
    const Progress* progress = nullptr;
    double reported = 0; ///< By the last checkpoint.
};

Watcher& watcherOfThread() {
    thread_local Watcher watcher;
    return watcher;
}

} // namespace

bool runWatched(const Progress& progress, const std::function<void()>& work) {
    const QScopedValueRollback watching(watcherOfThread(), Watcher{&progress, progress.fraction()});
    try {
        work();
    } catch (const Abandoned&) {
        return false;
    }
    return true;
}

void checkpoint(std::size_t done, std::size_t count) {
    auto& [progress, reported] = watcherOfThread();
    if (!progress)
        return;
    if (progress->isCancelled())
        throw Abandoned();
    // Work that reports its own progress knows better than its inner loops.
    if (progress->fraction() == reported) {
        progress->report(double(done) / double(count));
        reported = progress->fraction();
    }
}

} // namespace keyloom
