#pragma once

#include "core/scene/node.h"

#include <vector>

namespace keyloom {

struct TableKey {
    double input = 0;
    Vec3 value{0}; ///< An offset; or, in x, an angle in radians.
    bool operator==(const TableKey&) const = default;
};

/// One step of a rigid motion that a control drives. Its table is straight between keys, and runs on beyond them.
struct Command {
    enum class Kind : std::uint8_t { Translate, Rotate, Hide, Show };

    Kind kind = Kind::Translate;
    QString control; ///< Empty for a fixed step.
    Vec3 axis{0};
    std::vector<TableKey> keys; ///< In order of input, and at least one. Hide and Show have two: their range.
    double loopPeriod = 0;

    static Command move(const Vec3& offset) { return {.keys = {{0, offset}}}; }
    static Command turn(const Vec3& axis, double radians) {
        return {.kind = Kind::Rotate, .axis = axis, .keys = {{0, {radians, 0, 0}}}};
    }
    static Command turn(const Mat3& rotation);
    static Command rule(const VisibilityRule& rule);

    bool isRule() const { return kind == Kind::Hide || kind == Kind::Show; }
    /// A transform that is the same for every input.
    bool isStatic() const;
    /// Of the first key.
    Mat4 matrix() const;
    /// Equal but for the noise of arithmetic.
    bool isSameAs(const Command& other) const;
};

} // namespace keyloom
