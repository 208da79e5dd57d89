#pragma once

#include "core/render/camera.h"

#include <cstdint>
#include <vector>

/// The handles that move, turn and scale a selection, as shapes on the screen.
namespace keyloom {

enum class GripMotion : std::uint8_t { Move, Rotate, Scale };

/// What a handle does, and what it is held to.
struct Grip {
    enum class Hold : std::uint8_t { Free, Axis, Plane };
    GripMotion motion = GripMotion::Move;
    Hold hold = Hold::Free;
    int axis = 0; ///< Of a plane, the one at right angles to it.
    bool operator==(const Grip&) const = default;
};

struct Gizmo {
    Vec3 origin{0};
    Mat3 axes{1};          ///< Unit columns, in the world.
    bool isPlanar = false; ///< Nothing leaves the plane of the first two axes.
    bool isHinge = false;  ///< It turns about the third axis only.
};

struct GripShape {
    Grip grip;
    std::vector<Vec2> points; ///< Pixels along a line, or round an area.
    bool isArea = false;
};

/// Leaves out what is seen end on, and the far sides of rings.
std::vector<GripShape> gripShapes(const Gizmo& gizmo, GripMotion motion, const Camera& camera);
std::optional<Grip> gripAt(const std::vector<GripShape>& shapes, const Vec2& pixel);

/// `lastFraction` below 1 stops the segment short of its end.
double distanceToSegment(const Vec2& point, const Vec2& start, const Vec2& end, double lastFraction = 1);

} // namespace keyloom
