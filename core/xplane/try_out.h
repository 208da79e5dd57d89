#pragma once

#include "core/pose/rig.h"

#include <functional>

/// What working a manipulator does to the controls, as near as can be told without the simulator.
namespace keyloom {

/// One press of the mouse on a part, until it is let go. Each step returns the controls to set.
class ManipulatorTrial {
public:
    /// From a point of the world to a pixel; nothing for one behind the camera.
    using Projection = std::function<std::optional<Vec2>(const Vec3&)>;

    /// `grip` is the point that was pressed on, in the world, with the controls at `controls`.
    ManipulatorTrial(const Scene& scene, const Part& part, ControlValues controls, const Vec3& grip);

    /// `forwards` picks the half of a knob or switch that counts up.
    ControlValues press(bool forwards) const;
    ControlValues drag(const Vec2& from, const Vec2& to, const Projection& project) const;
    ControlValues release() const;
    /// The command that a press sends, if any. Only the simulator knows what that does, so the part's own control
    /// is stepped in its place.
    QString command(bool forwards) const;

private:
    double valueNearest(const Vec2& pixel, const Projection& project) const;

    Manipulator m_manipulator;
    ControlValues m_controls;
    QString m_control;
    Range m_range; ///< From `first`, which may be the larger.
    Rig m_rig;     ///< Of the part alone, with bindings applied.
    int m_node = 0;
    Vec3 m_grip{0}; ///< In the node's space.
};

} // namespace keyloom
