#pragma once

#include <cstdint>

namespace keyloom {

// The numbers of these enumerators are stored in projects: add to the end only.
enum class Interpolation : std::uint8_t {
    Constant,
    Linear,
    Bezier,
    ConstantNext, ///< Holds the next key's value, except on this key itself: Maya's stepped-next tangent.
};
/// Decides where a handle goes after an edit. Evaluation reads only the resulting point.
enum class HandleType : std::uint8_t { Free, Aligned, Vector, Auto, AutoClamped };

enum class Side : std::uint8_t { Left, Right };

constexpr Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

constexpr bool isStep(Interpolation interpolation) {
    return interpolation == Interpolation::Constant || interpolation == Interpolation::ConstantNext;
}

constexpr bool isAutomatic(HandleType type) {
    return type == HandleType::Auto || type == HandleType::AutoClamped;
}

/// A place on a curve's graph.
struct Point {
    double input = 0; ///< A frame, or the value of a control.
    double value = 0; ///< In the channel's unit; angles are radians and never wrapped.

    Point operator+(Point other) const { return {input + other.input, value + other.value}; }
    Point operator-(Point other) const { return {input - other.input, value - other.value}; }
    Point operator*(double factor) const { return {input * factor, value * factor}; }
    bool operator==(const Point&) const = default;
};

struct Handle {
    Point at; ///< Absolute, as files store it, so that reading and writing rounds nothing.
    HandleType type = HandleType::AutoClamped;
    bool operator==(const Handle&) const = default;
};

struct Key {
    Point at;
    Interpolation toNext = Interpolation::Linear;
    Handle left{at};
    Handle right{at};
    bool isBreakdown = false; ///< A tag for the animator, with no effect on the motion.

    Handle& handle(Side side) { return side == Side::Left ? left : right; }
    const Handle& handle(Side side) const { return side == Side::Left ? left : right; }

    /// Moves the key and carries its handles along.
    void moveTo(Point place) {
        const Point offset = place - at;
        left.at = left.at == at ? place : left.at + offset;
        right.at = right.at == at ? place : right.at + offset;
        at = place;
    }

    bool operator==(const Key&) const = default;
};

} // namespace keyloom
