#pragma once

#include "core/scene/math.h"

#include <span>
#include <vector>

namespace keyloom::fbx {

/// Cuts polygons into triangles by clipping ears. A convex one becomes a fan from its first corner.
class Triangulator {
public:
    /// Appends two triangles fewer than there are `corners`, which index `positions`.
    void add(std::span<const std::uint32_t> corners, std::span<const glm::vec3> positions,
             std::vector<std::uint32_t>& triangles);

private:
    double turn(std::size_t a, std::size_t b, std::size_t c) const;
    bool isEar(std::size_t a, std::size_t b, std::size_t c);

    std::vector<Vec2> m_outline; ///< Counter-clockwise.
    std::vector<std::size_t> m_next;
    std::vector<std::size_t> m_reflex;
    /// Tests that may still be made. Without any, polygons become fans, so that no outline can take for ever.
    std::int64_t m_testsLeft = 50'000'000;
};

} // namespace keyloom::fbx
