#include "core/scene/transform.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// The part of `wanted` at right angles to the unit vector `axis`; failing that, of the nearest coordinate axis.
Vec3 perpendicularTo(const Vec3& axis, const Vec3& wanted, int coordinate) {
    Vec3 candidate = unitOrZero(wanted);
    for (int attempt = 0;; ++attempt) {
        const Vec3 across = candidate - axis * glm::dot(axis, candidate);
        if (glm::length(across) > 1e-9 || attempt == 2)
            return unitOrZero(across);
        candidate = Mat3(1)[(coordinate + attempt) % 3];
    }
}

} // namespace

Mat4 Transform::matrix(RotationForm form) const {
    const Mat3 turn = rotationMatrix(form, rotation);
    return {Vec4(turn[0] * scale.x, 0), Vec4(turn[1] * scale.y, 0), Vec4(turn[2] * scale.z, 0), Vec4(location, 1)};
}

double Decomposition::shear() const {
    const Vec3 size = glm::abs(scale());
    const double largest = std::max({size.x, size.y, size.z});
    const double term = std::max({std::abs(stretch[1][0]), std::abs(stretch[2][0]), std::abs(stretch[2][1])});
    return largest > 0 ? term / largest : 0;
}

Decomposition decompose(const Mat4& matrix) {
    const Mat3 axes(matrix);
    Vec3 x = unitOrZero(glm::determinant(axes) < 0 ? -axes[0] : axes[0]);
    if (x == Vec3(0))
        x = unitOrZero(glm::cross(axes[1], axes[2]));
    if (x == Vec3(0))
        x = perpendicularTo(unitOrZero(axes[1] + axes[2]), Vec3(1, 0, 0), 1);
    const Vec3 y = perpendicularTo(x, axes[1] == Vec3(0) ? glm::cross(axes[2], x) : axes[1], 1);
    const Mat3 rotation(x, y, glm::cross(x, y));
    return {originOf(matrix), rotation, glm::transpose(rotation) * axes};
}

bool isNear(const Mat4& a, const Mat4& b, double tolerance) {
    for (int column = 0; column < 4; ++column) {
        if (!glm::all(glm::lessThanEqual(glm::abs(a[column] - b[column]), Vec4(tolerance))))
            return false;
    }
    return true;
}

bool isInvertible(const Mat4& matrix) {
    const Mat3 axes(matrix);
    const double longest = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    return std::abs(glm::determinant(axes)) > 1e-10 * longest * longest * longest && longest > 1e-12;
}

Mat4 zUpToWorld() {
    return Mat4(Mat3(Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(0, 1, 0)));
}

} // namespace keyloom
