#include "core/pose/channel_fit.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double rounding = 1e-10;

template <typename Vector>
Vector withoutNoise(Vector values, const Vector& old) {
    for (glm::length_t index = 0; index < Vector::length(); ++index) {
        if (std::abs(values[index] - old[index]) <= rounding * std::max(1.0, std::abs(old[index])))
            values[index] = old[index];
        else if (std::abs(values[index]) < rounding * 1e-2)
            values[index] = 0;
    }
    return values;
}

Vec4 axisAngleNear(const Quat& rotation, const Vec4& near) {
    const Vec3 vector(rotation.x, rotation.y, rotation.z);
    if (glm::length(vector) < rounding)
        return {Vec3(near), unwrapped(0, near.w)};
    const double side = glm::dot(vector, Vec3(near)) < 0 ? -1 : 1;
    const Vec3 axis = glm::normalize(vector) * side;
    const double angle = unwrapped(2 * std::atan2(glm::length(vector), rotation.w) * side, near.w);
    // A file's axis need not be of unit length.
    return {glm::distance(axis, unitOrZero(Vec3(near))) < 1e-8 ? Vec3(near) : axis, angle};
}

} // namespace

Vec4 rotationChannelsNear(const Mat3& rotation, RotationForm form, const Vec4& near) {
    if (isEuler(form))
        return withoutNoise(Vec4(eulerAngles(rotation, form, Vec3(near)), near.w), near);
    const Quat turn = glm::normalize(glm::quat_cast(rotation));
    if (form == RotationForm::AxisAngle)
        return withoutNoise(axisAngleNear(turn, near), near);
    const Vec4 channels = channelsOf(turn);
    const Vec4 nearer = glm::dot(channels, near) < 0 ? -channels : channels;
    // Files round their quaternions off the unit sphere, which is no reason to call them changed.
    return glm::distance(nearer * glm::length(near), near) < rounding ? near : withoutNoise(nearer, near);
}

Vec4 turnedChannels(const Vec4& channels, RotationForm form, const Vec3& axis, double radians) {
    const Mat3 start = rotationMatrix(form, channels);
    // Small steps, each fitted near the last, are what count the turns.
    const int steps = int(std::clamp(std::ceil(std::abs(radians) / 0.4), 1.0, 20'000.0));
    Vec4 turned = channels;
    for (int step = 1; step <= steps; ++step)
        turned = rotationChannelsNear(rotationAbout(axis, radians * step / steps) * start, form, turned);
    return withoutNoise(turned, channels);
}

std::optional<Transform> transformNear(const Mat4& matrix, RotationForm form, const Transform& near) {
    const Decomposition parts = decompose(matrix);
    if (parts.shear() > 1e-7)
        return std::nullopt;
    const Mat3 oldRotation = rotationMatrix(form, near.rotation);
    Transform best = near;
    double lowestCost = infinity;
    // Negating two scales is a half turn about the third axis, so there are four ways to write the matrix.
    for (const Vec3& flip : {Vec3(1, 1, 1), Vec3(-1, -1, 1), Vec3(-1, 1, -1), Vec3(1, -1, -1)}) {
        const Vec3 scale = parts.scale() * flip;
        const Mat3 rotation(parts.rotation[0] * flip.x, parts.rotation[1] * flip.y, parts.rotation[2] * flip.z);
        double cost = 0;
        for (int axis = 0; axis < 3; ++axis) {
            // Z is the last to be mirrored, which keeps a flat scene flat.
            const double forSign = axis == 2 ? 30 : 10;
            cost +=
                (scale[axis] * near.scale[axis] < 0 ? forSign : 0) - glm::dot(rotation[axis], oldRotation[axis]);
        }
        if (cost < lowestCost) {
            lowestCost = cost;
            best.scale = withoutNoise(scale, near.scale);
            best.rotation = rotationChannelsNear(rotation, form, near.rotation);
        }
    }
    best.location = withoutNoise(parts.location, near.location);
    return best;
}

} // namespace keyloom
