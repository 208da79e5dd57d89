#pragma once

#include "core/diff/matching/box_tree.h"
#include "core/diff/matching/model.h"

#include <map>

namespace keyloom::diff {

/// An element or a piece that has no partner yet.
struct OpenShape {
    int index = 0;
    const Element* element = nullptr; ///< Null once it is paired.
    IndexRange points;
    Vec3 centre{0};
    double size = 0;        ///< The mean distance from the centre.
    std::size_t layout = 0; ///< A hash of which points each face joins.
    QString name;
};

/// One side's open shapes of one point count. A search costs the same however many there are.
class OpenShapes {
public:
    /// All are added before the first search.
    void add(const OpenShape& shape);
    void take(OpenShape& shape);

    std::vector<OpenShape*> around(const Vec3& place, double radius);
    /// The few that are nearest to `shape`, nearest to it in size, or of its name.
    std::vector<OpenShape*> like(const OpenShape& shape);

private:
    const BoxTree& tree();

    std::vector<OpenShape> m_shapes;
    std::multimap<double, int> m_bySize;
    std::multimap<QString, int> m_byName;
    BoxTree m_tree;
    std::size_t m_inTree = 0;
    std::size_t m_open = 0;
};

} // namespace keyloom::diff
