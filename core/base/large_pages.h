#pragma once

#include <cstddef>

namespace keyloom {

/// A hint for memory that has not been touched yet. With small pages, filling many megabytes, or reading from all
/// over them, spends most of its time on finding the pages.
void preferLargePages(void* start, std::size_t bytes);

template <typename Array>
void reserveInLargePages(Array& array, typename Array::size_type count) {
    array.reserve(count);
    preferLargePages(array.data(), std::size_t(count) * sizeof(*array.data()));
}

} // namespace keyloom
