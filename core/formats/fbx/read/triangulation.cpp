#include "core/formats/fbx/read/triangulation.h"

namespace keyloom::fbx {

double Triangulator::turn(std::size_t a, std::size_t b, std::size_t c) const {
    const Vec2 first = m_outline[b] - m_outline[a];
    const Vec2 second = m_outline[c] - m_outline[a];
    return first.x * second.y - first.y * second.x;
}

bool Triangulator::isEar(std::size_t a, std::size_t b, std::size_t c) {
    m_testsLeft -= std::ssize(m_reflex) + 1;
    return turn(a, b, c) >= 0 && std::ranges::none_of(m_reflex, [&](std::size_t corner) {
               const Vec2& point = m_outline[corner];
               return point != m_outline[a] && point != m_outline[b] && point != m_outline[c] &&
                      turn(a, b, corner) >= 0 && turn(b, c, corner) >= 0 && turn(c, a, corner) >= 0;
           });
}

void Triangulator::add(std::span<const std::uint32_t> corners, std::span<const glm::vec3> positions,
                       std::vector<std::uint32_t>& triangles) {
    const std::size_t count = corners.size();
    if (count == 3) {
        triangles.insert(triangles.end(), corners.begin(), corners.end());
        return;
    }
    const auto at = [&](std::size_t corner) { return Vec3(positions[corners[corner]]); };
    Vec3 normal(0);
    for (std::size_t corner = 2; corner < count; ++corner)
        normal += glm::cross(at(corner - 1) - at(0), at(corner) - at(0));
    const Vec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : (size.y > size.z ? 1 : 2);
    m_outline.resize(count);
    m_next.resize(count);
    for (std::size_t corner = 0; corner < count; ++corner) {
        m_outline[corner] = {at(corner)[(axis + 1) % 3], at(corner)[(axis + 2) % 3] * (normal[axis] < 0 ? -1 : 1)};
        m_next[corner] = corner + 1 < count ? corner + 1 : 0;
    }
    m_reflex.clear();
    for (std::size_t corner = 0; corner < count; ++corner) {
        if (turn(corner, m_next[corner], m_next[m_next[corner]]) < 0)
            m_reflex.push_back(m_next[corner]);
    }
    std::size_t a = 0;
    for (std::size_t left = count, misses = 0; left > 2;) {
        const std::size_t b = m_next[a];
        const std::size_t c = m_next[b];
        // An outline that crosses itself may have no ear.
        if (left > 3 && !m_reflex.empty() && misses < left && m_testsLeft > 0 && !isEar(a, b, c)) {
            a = b;
            ++misses;
            continue;
        }
        triangles.insert(triangles.end(), {corners[a], corners[b], corners[c]});
        m_next[a] = c;
        --left;
        misses = 0;
    }
}

} // namespace keyloom::fbx
