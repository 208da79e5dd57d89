#include "core/render/gizmo_drag.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using Hold = Grip::Hold;

double crossOf(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

double angleBetween(const Vec2& from, const Vec2& to) {
    return std::atan2(crossOf(from, to), glm::dot(from, to));
}

double roundedToStep(double value, double step) {
    return step > 0 ? std::round(value / step) * step : value;
}

std::optional<Vec3> meet(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    if (std::abs(slope) < 0.01 || distance < 0)
        return std::nullopt;
    return ray.origin + ray.direction * distance;
}

} // namespace

GizmoDrag::GizmoDrag(const Gizmo& gizmo, Grip grip, const Camera& camera, const Vec2& pixel)
    : m_gizmo(gizmo),
      m_grip(grip),
      m_camera(camera),
      m_centre(camera.pixelOf(gizmo.origin).value_or(camera.size / 2.0)),
      m_start(pixel),
      m_pointer(pixel),
      m_reached(pixel) {}

void GizmoDrag::hold(Hold hold, int axis, const Mat3& axes) {
    m_grip.hold = hold;
    m_grip.axis = axis;
    m_gizmo.axes = axes;
}

void GizmoDrag::moveTo(const Vec2& pixel, bool isFine) {
    const double share = isFine ? 0.1 : 1;
    // Pixels count downwards, which reverses the sense of a turn.
    m_screenTurn -= angleBetween(m_pointer - m_centre, pixel - m_centre) * share;
    m_reached += (pixel - m_pointer) * share;
    m_pointer = pixel;
    m_wasFine = m_wasFine || isFine;
}

Vec3 GizmoDrag::freedom() const {
    const Vec3 along = Mat3(1)[m_grip.axis];
    const Vec3 free = m_grip.hold == Hold::Free ? Vec3(1) : (m_grip.hold == Hold::Axis ? along : 1.0 - along);
    return m_gizmo.isPlanar ? free * Vec3(1, 1, 0) : free;
}

Vec2 GizmoDrag::onScreen(const Vec3& direction) const {
    const Vec3 nearby = m_gizmo.origin + direction * m_camera.pixelSizeAt(m_gizmo.origin);
    return m_camera.pixelOf(nearby).value_or(m_centre) - m_centre;
}

Vec3 GizmoDrag::offset() const {
    const Vec3 axis = m_gizmo.axes[m_grip.axis];
    const Vec3 toEye = m_camera.axes()[2];
    Vec2 from = m_start;
    Vec2 to = m_reached;
    Vec3 normal = m_grip.hold == Hold::Plane ? axis : toEye;
    if (m_grip.hold == Hold::Axis) {
        // Only travel along the axis as it is seen counts.
        const Vec2 along = onScreen(axis);
        if (glm::length(along) < 0.02)
            return axis * ((m_start.y - m_reached.y) * m_camera.pixelSizeAt(m_gizmo.origin));
        const Vec2 unit = glm::normalize(along);
        from = m_centre + unit * glm::dot(from - m_centre, unit);
        to = m_centre + unit * glm::dot(to - m_centre, unit);
        const Vec3 sight = m_camera.rayThrough(m_centre).direction;
        normal = unitOrZero(sight - axis * glm::dot(axis, sight));
    }
    const std::optional<Vec3> first = meet(m_camera.rayThrough(from), m_gizmo.origin, normal);
    const std::optional<Vec3> last = meet(m_camera.rayThrough(to), m_gizmo.origin, normal);
    // Beyond the plane's horizon, the plane of the screen stands in.
    const Vec3 onScreenPlane = m_camera.axes() * Vec3(to.x - from.x, from.y - to.y, 0);
    const Vec3 travel = first && last ? *last - *first : onScreenPlane * m_camera.pixelSizeAt(m_gizmo.origin);
    return m_gizmo.axes * (freedom() * (glm::transpose(m_gizmo.axes) * travel));
}

Vec3 GizmoDrag::snapped(const Vec3& offset, double step) const {
    // Along the world's axes it lands on the grid; along others it goes by whole steps.
    const Mat3& axes = m_gizmo.axes;
    const bool isSquare = std::abs(axes[0].x * axes[1].y * axes[2].z) > 1 - 1e-12;
    const Vec3 start = isSquare ? glm::transpose(axes) * m_gizmo.origin : Vec3(0);
    Vec3 along = glm::transpose(m_gizmo.axes) * offset;
    for (int axis = 0; axis < 3; ++axis)
        along[axis] = freedom()[axis] * (roundedToStep(start[axis] + along[axis], step) - start[axis]);
    return m_gizmo.axes * along;
}

Vec3 GizmoDrag::turnAxis() const {
    if (m_gizmo.isPlanar)
        return {0, 0, 1};
    if (m_gizmo.isHinge)
        return m_gizmo.axes[2];
    return m_grip.hold == Hold::Free ? m_camera.axes()[2] : m_gizmo.axes[m_grip.axis];
}

double GizmoDrag::angle() const {
    const Vec3 axis = turnAxis();
    const double facing = -glm::dot(axis, m_camera.rayThrough(m_centre).direction);
    const double seen = facing < 0 ? -m_screenTurn : m_screenTurn;
    if (std::abs(facing) < 0.2 || m_wasFine)
        return seen;
    // A tilted ring is seen as an ellipse; undoing that keeps the point that was grabbed under the pointer.
    const Vec3 first = unitOrZero(glm::cross(axis, Mat3(1)[std::abs(axis.x) < 0.7 ? 0 : 1]));
    const glm::dmat2 toRing = glm::inverse(glm::dmat2(onScreen(first), onScreen(glm::cross(axis, first))));
    const double onRing = angleBetween(toRing * (m_start - m_centre), toRing * (m_pointer - m_centre));
    return std::isfinite(onRing) ? unwrapped(onRing, seen) : seen;
}

double GizmoDrag::factor() const {
    const Vec2 arm = m_start - m_centre;
    // From the centre there is no arm to lengthen: right or up grows it.
    if (glm::length(arm) < 14)
        return std::exp2(glm::dot(m_reached - m_start, Vec2(1, -1)) / 120);
    return glm::dot(m_reached - m_centre, arm) / glm::dot(arm, arm);
}

PoseChange GizmoDrag::change(const std::optional<SnapSteps>& snap) const {
    switch (m_grip.motion) {
    case GripMotion::Move: return {.offset = snap ? snapped(offset(), snap->distance) : offset()};
    case GripMotion::Rotate: return changeBy(roundedToStep(angle(), snap ? snap->angle : 0));
    default: return changeBy(roundedToStep(factor(), snap ? snap->factor : 0));
    }
}

PoseChange GizmoDrag::changeBy(double amount) const {
    switch (m_grip.motion) {
    case GripMotion::Move:
        return {.offset = m_gizmo.axes[freedom().x > 0 ? 0 : (freedom().y > 0 ? 1 : 2)] * amount};
    case GripMotion::Rotate: return {.axis = turnAxis(), .angle = amount};
    default: return {.factors = glm::mix(Vec3(1), Vec3(amount), freedom())};
    }
}

} // namespace keyloom
