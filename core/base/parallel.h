#pragma once

#include <cstddef>
#include <functional>

namespace keyloom {

/// Calls `work` once with each index below `count`, on all cores, and returns when all are done. What `work` throws
/// is thrown here. A call from within such work stays on its own thread, since the cores are taken.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace keyloom
