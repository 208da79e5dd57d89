#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

/// Progress and Cancel for work that is handed no Progress, such as an edit, which is a plain function of a state.
namespace keyloom {

/// Calls `work`. Its checkpoints on this thread report to `progress`, and end the work once that is cancelled.
/// Returns whether it ran to its end.
bool runWatched(const Progress& progress, const std::function<void()>& work);

/// For each turn of a long loop. Does nothing outside runWatched(), and leaves cancelled work by throwing.
void checkpoint(std::size_t done, std::size_t count);

/// Calls `work` with each item in turn, after a checkpoint.
template <typename Items, typename Work>
void forEachWatched(const Items& items, Work work) {
    std::size_t done = 0;
    for (const auto& item : items) {
        checkpoint(done++, std::size_t(items.size()));
        work(item);
    }
}

} // namespace keyloom
