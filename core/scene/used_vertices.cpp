#include "core/scene/used_vertices.h"

#include <algorithm>

namespace keyloom {

UsedVertices renumberVertices(std::span<std::uint32_t> indices) {
    if (indices.empty())
        return {};
    // Indexing from the lowest keeps the cost with the part's size where a large mesh is cut into runs.
    std::uint32_t lowest = indices.front();
    std::uint32_t highest = lowest;
    for (const std::uint32_t index : indices) {
        lowest = std::min(lowest, index);
        highest = std::max(highest, index);
    }
    std::vector<std::uint32_t> renumbered(highest - lowest + 1, 0);
    for (const std::uint32_t index : indices)
        renumbered[index - lowest] = 1;
    UsedVertices used;
    for (std::uint32_t vertex = lowest; vertex <= highest; ++vertex) {
        if (renumbered[vertex - lowest] == 0)
            continue;
        renumbered[vertex - lowest] = used.count++;
        if (used.runs.empty() || used.runs.back().second != vertex)
            used.runs.emplace_back(vertex, vertex);
        ++used.runs.back().second;
    }
    for (std::uint32_t& index : indices)
        index = renumbered[index - lowest];
    return used;
}

} // namespace keyloom
