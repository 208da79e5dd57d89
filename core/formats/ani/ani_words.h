#pragma once

#include "core/curve/key.h"

#include <array>
#include <string_view>

/// What the reader and the writer must agree on.
namespace keyloom::ani {

inline constexpr const char* formatId = "ani";

/// By Property and by Interpolation.
inline constexpr std::array<std::string_view, 3> trackKinds{"location", "rotation", "scaling"};
inline constexpr std::array<std::string_view, 3> modes{"CONSTANT", "LINEAR", "BEZIER"};

/// Only BEZIER lines have handles, so a Bezier segment that ends on another kind of key lacks one. It is taken to
/// be flat, and as long in time as the handle that starts the segment.
inline Point assumedLeftHandle(const Key& previous, const Key& key) {
    return {key.at.input - (previous.right.at.input - previous.at.input), key.at.value};
}

} // namespace keyloom::ani
