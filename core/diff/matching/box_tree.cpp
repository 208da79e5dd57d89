#include "core/diff/matching/box_tree.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr int leafSize = 8;

Vec3 weighted(const std::array<Vec3, 3>& corners, const Vec3& weights) {
    return corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2];
}

} // namespace

BoxTree::BoxTree(std::vector<Item> items) : m_items(std::move(items)) {
    // An overflowing transform gives places that cannot be ordered.
    std::erase_if(m_items, [](const Item& item) { return !std::isfinite(item.box.diagonal()); });
    if (!m_items.empty())
        m_branches.push_back({.end = int(m_items.size())});
    for (std::size_t index = 0; index < m_branches.size(); ++index) {
        Branch branch = m_branches[index];
        for (int item = branch.first; item < branch.end; ++item)
            branch.box.add(m_items[item].box);
        if (branch.end - branch.first > leafSize) {
            const Vec3 size = branch.box.max - branch.box.min;
            const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
            const int middle = branch.first + (branch.end - branch.first) / 2;
            std::nth_element(m_items.begin() + branch.first, m_items.begin() + middle, m_items.begin() + branch.end,
                             [axis](const Item& a, const Item& b) {
                                 return a.box.min[axis] + a.box.max[axis] < b.box.min[axis] + b.box.max[axis];
                             });
            branch.children = int(m_branches.size());
            m_branches.push_back({.first = branch.first, .end = middle});
            m_branches.push_back({.first = middle, .end = branch.end});
        }
        m_branches[index] = branch;
    }
}

Vec3 nearestWeights(const std::array<Vec3, 3>& corners, const Vec3& place) {
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (const double area = glm::dot(normal, normal); area > 0) {
        Vec3 weights;
        for (int corner = 0; corner < 3; ++corner)
            weights[corner] =
                glm::dot(normal, glm::cross(corners[(corner + 1) % 3] - place, corners[(corner + 2) % 3] - place)) /
                area;
        if (std::min({weights[0], weights[1], weights[2]}) >= 0)
            return weights / (weights[0] + weights[1] + weights[2]);
    }
    Vec3 best(1, 0, 0);
    for (int corner = 0; corner < 3; ++corner) {
        const int next = (corner + 1) % 3;
        const Vec3 edge = corners[next] - corners[corner];
        const double length = glm::dot(edge, edge);
        Vec3 weights(0);
        weights[next] = length > 0 ? std::clamp(glm::dot(place - corners[corner], edge) / length, 0.0, 1.0) : 0;
        weights[corner] = 1 - weights[next];
        if (glm::distance(weighted(corners, weights), place) < glm::distance(weighted(corners, best), place))
            best = weights;
    }
    return best;
}

double distanceToTriangle(const std::array<Vec3, 3>& corners, const Vec3& place) {
    return glm::distance(weighted(corners, nearestWeights(corners, place)), place);
}

} // namespace keyloom::diff
