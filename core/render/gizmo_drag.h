#pragma once

#include "core/pose/pose_change.h"
#include "core/render/gizmo.h"

namespace keyloom {

struct SnapSteps {
    double distance = 0.1; ///< In the world.
    double angle = pi / 12;
    double factor = 0.1;
};

/// Turns the path of the pointer into a move, a turn or a stretch.
class GizmoDrag {
public:
    GizmoDrag(const Gizmo& gizmo, Grip grip, const Camera& camera, const Vec2& pixel);

    const Gizmo& gizmo() const { return m_gizmo; }
    Grip grip() const { return m_grip; }
    /// Holds the same drag to something else.
    void hold(Grip::Hold hold, int axis, const Mat3& axes);

    /// Fine motion counts for a tenth.
    void moveTo(const Vec2& pixel, bool isFine);
    /// A turn counts every time that the pointer has gone round, so it never jumps to the other way round.
    PoseChange change(const std::optional<SnapSteps>& snap = {}) const;
    /// The change for an amount that was typed: a distance in the world, radians, or a factor.
    PoseChange changeBy(double amount) const;

private:
    Vec3 offset() const;
    Vec3 snapped(const Vec3& offset, double step) const;
    Vec3 turnAxis() const;
    double angle() const;
    double factor() const;
    /// Which of the gizmo's axes the grip leaves free, as 1 or 0.
    Vec3 freedom() const;
    /// How far across the screen a direction in the world goes.
    Vec2 onScreen(const Vec3& direction) const;

    Gizmo m_gizmo;
    Grip m_grip;
    Camera m_camera;
    Vec2 m_centre;
    Vec2 m_start;
    Vec2 m_pointer;
    Vec2 m_reached;          ///< Falls behind the pointer in fine motion.
    double m_screenTurn = 0; ///< Counter-clockwise about the centre.
    bool m_wasFine = false;
};

} // namespace keyloom
