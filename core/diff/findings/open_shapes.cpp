#include "core/diff/findings/open_shapes.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr int nearestShapes = 8;
constexpr int similarShapes = 32;

} // namespace

void OpenShapes::add(const OpenShape& shape) {
    m_bySize.emplace(shape.size, int(m_shapes.size()));
    m_byName.emplace(shape.name, int(m_shapes.size()));
    m_shapes.push_back(shape);
    ++m_open;
}

void OpenShapes::take(OpenShape& shape) {
    shape.element = nullptr;
    --m_open;
}

/// Made again once most of its shapes are taken, which a search would have to wade through.
const BoxTree& OpenShapes::tree() {
    if (m_open > m_inTree || 2 * m_open < m_inTree) {
        std::vector<BoxTree::Item> items;
        for (int index = 0; index < int(m_shapes.size()); ++index) {
            if (m_shapes[index].element)
                items.push_back({{m_shapes[index].centre, m_shapes[index].centre}, index});
        }
        m_inTree = items.size();
        m_tree = BoxTree(std::move(items));
    }
    return m_tree;
}

std::vector<OpenShape*> OpenShapes::around(const Vec3& place, double radius) {
    std::vector<OpenShape*> found;
    tree().within(place, radius, [&](int index) {
        if (m_shapes[index].element)
            found.push_back(&m_shapes[index]);
    });
    std::ranges::sort(found);
    return found;
}

std::vector<OpenShape*> OpenShapes::like(const OpenShape& shape) {
    std::vector<OpenShape*> found;
    for (int count = 0; count < nearestShapes; ++count) {
        const int next = tree()
                             .nearest(shape.centre, infinity,
                                      [&](int index) {
                                          OpenShape* other = &m_shapes[index];
                                          return other->element && std::ranges::count(found, other) == 0
                                                     ? glm::distance(other->centre, shape.centre)
                                                     : infinity;
                                      })
                             .id;
        if (next >= 0)
            found.push_back(&m_shapes[next]);
    }
    // Those that were taken leave these lists when they are met.
    const auto gather = [&](auto& list, auto entry, int most, auto isWanted) {
        for (int count = 0; entry != list.end() && count < most && isWanted(entry->first);) {
            if (!m_shapes[entry->second].element) {
                entry = list.erase(entry);
                continue;
            }
            found.push_back(&m_shapes[(entry++)->second]);
            ++count;
        }
    };
    gather(m_byName, m_byName.lower_bound(shape.name), similarShapes,
           [&](const QString& name) { return name == shape.name; });
    auto smaller = m_bySize.lower_bound(shape.size);
    for (int step = 0; step < similarShapes && smaller != m_bySize.begin(); ++step)
        --smaller;
    gather(m_bySize, smaller, 2 * similarShapes, [](double) { return true; });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace keyloom::diff
