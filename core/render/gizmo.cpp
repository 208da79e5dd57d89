#include "core/render/gizmo.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using Hold = Grip::Hold;

constexpr double armPixels = 78;
constexpr double ringPixels = 62;
constexpr double handleReachInPixels = 8;
constexpr int ringSides = 72;

class ShapeMaker {
public:
    ShapeMaker(const Gizmo& gizmo, GripMotion motion, const Camera& camera)
        : m_gizmo(gizmo),
          m_motion(motion),
          m_camera(camera),
          m_pixel(camera.pixelSizeAt(gizmo.origin)),
          m_toEye(-camera.rayThrough(pixelAt(Vec3(0))).direction) {}

    void addArms() {
        addRing(Hold::Free, 0, m_camera.axes(), 9, false);
        m_shapes.back().isArea = true;
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 along = m_gizmo.axes[axis];
            const double facing = std::abs(glm::dot(along, m_toEye));
            if (facing < 0.985 && !(m_gizmo.isPlanar && axis == 2))
                m_shapes.push_back(
                    {{m_motion, Hold::Axis, axis}, {pixelAt(along * 16.0), pixelAt(along * armPixels)}});
            if (facing < 0.25 || m_gizmo.isPlanar)
                continue;
            const Vec3 u = m_gizmo.axes[(axis + 1) % 3];
            const Vec3 v = m_gizmo.axes[(axis + 2) % 3];
            const auto corner = [&](double a, double b) { return pixelAt(u * a + v * b); };
            m_shapes.push_back({{m_motion, Hold::Plane, axis},
                                {corner(26, 26), corner(40, 26), corner(40, 40), corner(26, 40)},
                                true});
        }
    }

    void addRings() {
        const bool isSingle = m_gizmo.isPlanar || m_gizmo.isHinge;
        for (int axis = isSingle ? 2 : 0; axis < 3; ++axis) {
            const Mat3& axes = m_gizmo.axes;
            addRing(Hold::Axis, axis, {axes[(axis + 1) % 3], axes[(axis + 2) % 3], axes[axis]}, ringPixels,
                    !isSingle);
        }
        if (!isSingle)
            addRing(Hold::Free, 0, m_camera.axes(), ringPixels + 14, false);
    }

    std::vector<GripShape> take() { return std::move(m_shapes); }

private:
    /// `offset` is from the origin, in pixels at its depth.
    Vec2 pixelAt(const Vec3& offset) const {
        return m_camera.pixelOf(m_gizmo.origin + offset * m_pixel).value_or(Vec2(0));
    }

    void addRing(Hold hold, int axis, const Mat3& plane, double radius, bool hidesFarSide) {
        const Vec2 toEye(glm::dot(m_toEye, plane[0]), glm::dot(m_toEye, plane[1]));
        const double half = hidesFarSide && glm::length(toEye) > 0.25 ? pi * 0.56 : pi;
        GripShape shape{{m_motion, hold, axis}};
        for (int side = 0; side <= ringSides; ++side) {
            const double angle = std::atan2(toEye.y, toEye.x) + half * (2.0 * side / ringSides - 1);
            shape.points.push_back(pixelAt((plane[0] * std::cos(angle) + plane[1] * std::sin(angle)) * radius));
        }
        m_shapes.push_back(std::move(shape));
    }

    const Gizmo& m_gizmo;
    GripMotion m_motion;
    const Camera& m_camera;
    double m_pixel;
    Vec3 m_toEye;
    std::vector<GripShape> m_shapes;
};

/// The area must be convex.
bool isInside(const std::vector<Vec2>& corners, const Vec2& point) {
    bool isLeftOfOne = false;
    bool isRightOfOne = false;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2 edge = corners[(corner + 1) % corners.size()] - corners[corner];
        const Vec2 toPoint = point - corners[corner];
        const double side = edge.x * toPoint.y - edge.y * toPoint.x;
        isLeftOfOne = isLeftOfOne || side > 1e-6;
        isRightOfOne = isRightOfOne || side < -1e-6;
    }
    return isLeftOfOne != isRightOfOne;
}

} // namespace

double distanceToSegment(const Vec2& point, const Vec2& start, const Vec2& end, double lastFraction) {
    const Vec2 along = end - start;
    const double fraction =
        along == Vec2(0) ? 0
                         : std::clamp(glm::dot(point - start, along) / glm::dot(along, along), 0.0, lastFraction);
    return glm::distance(point, start + along * fraction);
}

std::vector<GripShape> gripShapes(const Gizmo& gizmo, GripMotion motion, const Camera& camera) {
    if (!camera.pixelOf(gizmo.origin))
        return {};
    ShapeMaker maker(gizmo, motion, camera);
    if (motion == GripMotion::Rotate)
        maker.addRings();
    else
        maker.addArms();
    return maker.take();
}

std::optional<Grip> gripAt(const std::vector<GripShape>& shapes, const Vec2& pixel) {
    std::optional<Grip> nearest;
    double least = handleReachInPixels;
    for (const GripShape& shape : shapes) {
        if (shape.isArea && isInside(shape.points, pixel))
            return shape.grip;
        for (std::size_t point = 1; point < shape.points.size(); ++point) {
            const double distance = distanceToSegment(pixel, shape.points[point - 1], shape.points[point]);
            if (distance < least) {
                least = distance;
                nearest = shape.grip;
            }
        }
    }
    return nearest;
}

} // namespace keyloom
