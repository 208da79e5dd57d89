#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <limits>
#include <numbers>

namespace keyloom {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Quat = glm::dquat;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

inline Vec3 transformPoint(const Mat4& matrix, const Vec3& point) {
    return matrix * Vec4(point, 1);
}

inline Vec3 originOf(const Mat4& matrix) {
    return matrix[3];
}

inline Mat4 translation(const Vec3& offset) {
    return glm::translate(Mat4(1), offset);
}

/// The unit vector, or zero for zero.
inline Vec3 unitOrZero(const Vec3& vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : Vec3(0);
}

/// Takes normals through `matrix`, up to their length. Unlike the inverse transpose, it exists for flat matrices
/// too.
inline Mat3 normalMatrix(const Mat4& matrix) {
    const Mat3 axes(matrix);
    const Mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    return glm::determinant(axes) < 0 ? -cofactors : cofactors;
}

/// An axis-aligned box; empty until a point is added.
struct Box {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    bool isEmpty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) / 2.0; }
    double diagonal() const { return isEmpty() ? 0 : glm::length(max - min); }
    /// Corners 0 to 7.
    Vec3 corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }
    void add(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& box) {
        min = glm::min(min, box.min);
        max = glm::max(max, box.max);
    }
};

} // namespace keyloom
