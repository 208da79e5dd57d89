#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace keyloom {

/// The vertices that some indices name. They mostly lie side by side, and so can be copied a run at a time.
struct UsedVertices {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> runs; ///< The first of each, and one past its last.
    std::uint32_t count = 0;
};

/// Makes the indices count only the vertices that they use, in their order.
UsedVertices renumberVertices(std::span<std::uint32_t> indices);

} // namespace keyloom
