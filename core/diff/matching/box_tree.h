#pragma once

#include "core/scene/math.h"

#include <array>
#include <vector>

namespace keyloom::diff {

/// Finds points or triangles near a place.
class BoxTree {
public:
    struct Item {
        Box box;
        int id = 0;
    };
    struct Nearest {
        int id = -1;
        double distance = infinity;
    };

    BoxTree() = default;
    explicit BoxTree(std::vector<Item> items);

    /// Calls `visit(id)` for each item whose box comes within `radius`.
    template <typename Visit>
    void within(const Vec3& place, double radius, Visit visit) const {
        search(place, radius, [&](const Item& item, double) { visit(item.id); });
    }

    /// `distanceTo(id)` must be no less than the distance to that item's box.
    template <typename Distance>
    Nearest nearest(const Vec3& place, double furthest, Distance distanceTo) const {
        Nearest best;
        search(place, furthest, [&](const Item& item, double& radius) {
            if (const double distance = distanceTo(item.id); distance < best.distance && distance <= radius) {
                best = {item.id, distance};
                radius = distance > 0 ? distance : -1;
            }
        });
        return best;
    }

private:
    struct Branch {
        Box box;
        int first = 0;
        int end = 0;
        int children = 0; ///< The index of the first of two, or 0 in a leaf.
    };

    static double gapSquared(const Box& box, const Vec3& place) {
        const Vec3 gap = glm::max(glm::max(box.min - place, place - box.max), Vec3(0));
        return glm::dot(gap, gap);
    }

    /// The nearer half first. `visit` may shrink the radius, or make it negative to stop.
    template <typename Visit>
    void search(const Vec3& place, double radius, Visit visit) const {
        int stack[64] = {0};
        for (int depth = m_branches.empty() ? 0 : 1; depth > 0 && radius >= 0;) {
            const Branch& branch = m_branches[stack[--depth]];
            if (!(gapSquared(branch.box, place) <= radius * radius))
                continue;
            if (branch.children == 0) {
                for (int item = branch.first; item < branch.end && radius >= 0; ++item) {
                    if (gapSquared(m_items[item].box, place) <= radius * radius)
                        visit(m_items[item], radius);
                }
                continue;
            }
            const bool secondIsNearer = gapSquared(m_branches[branch.children + 1].box, place) <
                                        gapSquared(m_branches[branch.children].box, place);
            stack[depth++] = branch.children + (secondIsNearer ? 0 : 1);
            stack[depth++] = branch.children + (secondIsNearer ? 1 : 0);
        }
    }

    std::vector<Item> m_items;
    std::vector<Branch> m_branches;
};

/// The weights of a triangle's corners that give its nearest point to `place`. Corners may coincide.
Vec3 nearestWeights(const std::array<Vec3, 3>& corners, const Vec3& place);
double distanceToTriangle(const std::array<Vec3, 3>& corners, const Vec3& place);

} // namespace keyloom::diff
