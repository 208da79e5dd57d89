#include "core/bake/plain_factors.h"

namespace keyloom {

namespace {

/// The rotation that, applied first, leaves a matrix with no shear. Its columns are turned in pairs until they are
/// at right angles.
Mat3 unshearingTurn(Mat3 axes) {
    Mat3 turn(1);
    for (int sweep = 0; sweep < 60; ++sweep) {
        const Vec3& a = axes[(sweep + 1) % 3];
        const Vec3& b = axes[(sweep + 2) % 3];
        const double angle = std::atan2(2 * glm::dot(a, b), glm::dot(a, a) - glm::dot(b, b)) / 2;
        const Mat3 step = rotationAbout(Mat3(1)[sweep % 3], std::remainder(angle, pi / 2));
        axes = axes * step;
        turn = turn * step;
    }
    return turn;
}

Transform transformOf(const Mat4& unsheared) {
    const Decomposition parts = decompose(unsheared);
    return {parts.location, glm::normalize(channelsOf(glm::quat_cast(parts.rotation))), parts.scale()};
}

} // namespace

std::vector<Transform> plainFactors(const Mat4& matrix) {
    if (matrix == Mat4(1))
        return {};
    if (decompose(matrix).shear() <= 1e-9)
        return {transformOf(matrix)};
    const Mat4 turn(unshearingTurn(matrix));
    return {transformOf(matrix * turn), transformOf(glm::transpose(turn))};
}

} // namespace keyloom
