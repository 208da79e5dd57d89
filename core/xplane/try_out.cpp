#include "core/xplane/try_out.h"

#include "core/pose/bindings.h"
#include "core/scene/controls.h"
#include "core/scene/structure.h"
#include "core/xplane/derived_drags.h"
#include "core/xplane/manipulator_kinds.h"

namespace keyloom {
namespace {

double clamped(double value, Range range) {
    return std::clamp(value, std::min(range.first, range.last), std::max(range.first, range.last));
}

double otherEnd(double value, Range range) {
    return std::abs(value - range.first) <= std::abs(value - range.last) ? range.last : range.first;
}

} // namespace

ManipulatorTrial::ManipulatorTrial(const Scene& scene, const Part& part, ControlValues controls, const Vec3& grip)
    : m_manipulator(part.manipulator.followsMotion ? derivedIn(scene, part).value_or(part.manipulator)
                                                   : part.manipulator),
      m_controls(std::move(controls)),
      m_control(fieldOf(m_manipulator, "control")),
      m_range{numberOf(m_manipulator, "from"), numberOf(m_manipulator, "to")},
      m_rig(applyBindings(subtreeOf(scene, part.node), "(clock)").scene),
      m_node(m_rig.scene().nodes.indexOf(part.node)) {
    if (const Mat4 world = m_rig.world(m_node, {.controls = m_controls}); isInvertible(world))
        m_grip = transformPoint(glm::inverse(world), grip);
    if (!m_manipulator.kind.startsWith("command"))
        return;
    m_control = controlsAffecting(scene, part.node).value(0);
    for (const Control& control : controlsOf(scene))
        m_range = control.name == m_control ? control.range : m_range;
}

QString ManipulatorTrial::command(bool forwards) const {
    const QString opposite = fieldOf(m_manipulator, "command2");
    return forwards || opposite.isEmpty() ? fieldOf(m_manipulator, "command") : opposite;
}

ControlValues ManipulatorTrial::press(bool forwards) const {
    const QString& kind = m_manipulator.kind;
    if (m_control.isEmpty() || m_control == "none" || kind.startsWith("drag") || kind == "command_axis")
        return {};
    const double now = m_controls.value(m_control);
    const double click = numberOf(m_manipulator, "click");
    if (kind == "push" || kind == "radio")
        return {{m_control, m_range.last}};
    if (kind == "wrap" && clamped(now + click, m_range) != now + click)
        return {{m_control, otherEnd(now + click, m_range)}};
    if (kind == "delta" || kind == "wrap")
        return {{m_control, clamped(now + click, m_range)}};
    if (kind.startsWith("axis_"))
        return {{m_control, clamped(now + (forwards ? click : -click), m_range)}};
    if (fieldOf(m_manipulator, "command2").isEmpty())
        return {{m_control, otherEnd(now, m_range)}};
    const double step = m_range.length() > 12 ? m_range.length() / 12 : std::min(1.0, m_range.length());
    return {{m_control, clamped(now + (forwards ? step : -step), m_range)}};
}

ControlValues ManipulatorTrial::release() const {
    return m_manipulator.kind == "push" ? ControlValues{{m_control, m_range.first}} : ControlValues();
}

ControlValues ManipulatorTrial::drag(const Vec2& from, const Vec2& to, const Projection& project) const {
    if (canFollowMotion(m_manipulator))
        return m_control.isEmpty() ? ControlValues() : ControlValues{{m_control, valueNearest(to, project)}};
    if (!m_manipulator.kind.startsWith("drag"))
        return {};
    ControlValues values;
    const auto follow = [&](const QString& control, Range range, double pixels, double length) {
        if (length != 0 && !control.isEmpty() && control != "none")
            values.insert(control, clamped(m_controls.value(control) + range.length() * pixels / length, range));
    };
    follow(m_control, m_range, to.x - from.x, numberOf(m_manipulator, "width"));
    follow(fieldOf(m_manipulator, "control2"), {numberOf(m_manipulator, "from2"), numberOf(m_manipulator, "to2")},
           from.y - to.y, numberOf(m_manipulator, "height"));
    return values;
}

/// The value that brings the gripped point nearest to the pointer, so that the part stays in the hand.
double ManipulatorTrial::valueNearest(const Vec2& pixel, const Projection& project) const {
    constexpr int steps = 400;
    Moment moment{.controls = m_controls};
    const auto pixelAt = [&](double value) {
        moment.controls.insert(m_control, value);
        return project(transformPoint(m_rig.world(m_node, moment), m_grip)).value_or(Vec2(1e9));
    };
    const Vec2 start = pixelAt(m_controls.value(m_control));
    std::pair best(infinity, m_range.first);
    double travel = 0;
    for (int step = 0; step <= steps; ++step) {
        const double value = std::lerp(m_range.first, m_range.last, double(step) / steps);
        const Vec2 place = pixelAt(value);
        best = std::min(best, {glm::distance(place, pixel), value});
        travel = std::max(travel, glm::distance(place, start));
    }
    // A click area that stands still, or is seen end on, goes by the pointer's own travel.
    const double shove = (pixel.x - start.x + start.y - pixel.y) / 150;
    return travel >= 3 ? best.second : clamped(m_controls.value(m_control) + m_range.length() * shove, m_range);
}

} // namespace keyloom
