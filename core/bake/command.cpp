#include "core/bake/command.h"

#include <algorithm>

namespace keyloom {

Command Command::turn(const Mat3& rotation) {
    Quat quaternion = glm::quat_cast(rotation);
    if (quaternion.w < 0)
        quaternion = -quaternion;
    const Vec3 sine(quaternion.x, quaternion.y, quaternion.z);
    return turn(unitOrZero(sine), 2 * std::atan2(glm::length(sine), quaternion.w));
}

Command Command::rule(const VisibilityRule& rule) {
    return {.kind = rule.shows ? Kind::Show : Kind::Hide,
            .control = rule.control,
            .keys = {{rule.from}, {rule.to}},
            .loopPeriod = rule.loopPeriod};
}

bool Command::isStatic() const {
    const bool hasNoAxis = kind == Kind::Rotate && axis == Vec3(0);
    return !isRule() && (hasNoAxis || std::ranges::all_of(keys, [&](const TableKey& key) {
                             return key.value == keys.front().value;
                         }));
}

Mat4 Command::matrix() const {
    return kind == Kind::Rotate ? Mat4(rotationAbout(axis, keys.front().value.x)) : translation(keys.front().value);
}

bool Command::isSameAs(const Command& other) const {
    constexpr double noise = 1e-11;
    return kind == other.kind && control == other.control && loopPeriod == other.loopPeriod &&
           glm::distance(axis, other.axis) < noise &&
           std::ranges::equal(keys, other.keys, [](const TableKey& a, const TableKey& b) {
               return a.input == b.input && glm::distance(a.value, b.value) < noise;
           });
}

} // namespace keyloom
