#pragma once

#include "core/scene/math.h"

#include <array>
#include <cstdint>

namespace keyloom {

/// How a node's rotation channels are read. Euler orders name the fixed axes in the order that they turn.
/// The numbers are stored in projects: add to the end only.
enum class RotationForm : std::uint8_t {
    EulerXYZ,
    EulerXZY,
    EulerYXZ,
    EulerYZX,
    EulerZXY,
    EulerZYX,
    AxisAngle,  ///< x, y, z is the axis and w the angle.
    Quaternion, ///< Four independent curves, normalised afterwards.
    Spherical, ///< A quaternion whose four curves share their key times; its linear segments turn at an even speed.
};

constexpr bool isEuler(RotationForm form) {
    return form <= RotationForm::EulerZYX;
}

/// Axis numbers (0 is X) in the order that an Euler form turns about them.
std::array<int, 3> eulerAxes(RotationForm form);

Mat3 rotationAbout(const Vec3& axis, double radians);
Mat3 rotationMatrix(RotationForm form, const Vec4& channels);

/// Of all X, Y and Z angles that give `rotation` in this order, those nearest to `near`. Passing each result on as
/// the next `near` gives curves with no flips, and whole turns survive.
Vec3 eulerAngles(const Mat3& rotation, RotationForm order, const Vec3& near = Vec3(0));

/// `angle`, plus or minus the whole turns that bring it nearest to `near`.
double unwrapped(double angle, double near);

inline Vec4 channelsOf(const Quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Turns at an even speed, the short way, between two quaternions given as channels.
Vec4 sphericalMix(const Vec4& from, const Vec4& to, double fraction);

} // namespace keyloom
