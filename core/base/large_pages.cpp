#include "core/base/large_pages.h"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace keyloom {

void preferLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = std::size_t(2) << 20;
    if (std::align(page, page, start, bytes))
        madvise(start, bytes / page * page, MADV_HUGEPAGE);
#endif
}

} // namespace keyloom
