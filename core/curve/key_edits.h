#pragma once

#include "core/curve/curve.h"

#include <optional>
#include <vector>

/// Edits of one curve. Each returns a new curve with its computed handles in place.
namespace keyloom {

/// One flag per key of a curve.
using KeyMask = std::vector<bool>;

/// Keeps the handle on its own side of the key. A computed handle becomes manual, and an aligned one turns its
/// partner.
Curve moveHandle(const Curve& curve, std::size_t index, Side side, Point target);

/// Adds a key on the curve, keeping the shape between its first and last keys. Where a key stands already, nothing
/// changes.
Curve insertKey(const Curve& curve, double input);
/// Sets the value at an input: changes the key there, or adds one with automatic handles.
Curve setKey(const Curve& curve, Point at);
/// Multiplies the value of every key and handle, and then adds `shift`.
Curve scaleValues(const Curve& curve, double factor, double shift = 0);
Curve deleteKeys(const Curve& curve, const KeyMask& keys);

Curve setInterpolation(const Curve& curve, const KeyMask& keys, Interpolation interpolation);
/// Of both handles, or of one.
Curve setHandleType(const Curve& curve, const KeyMask& keys, HandleType type, std::optional<Side> only = {});
Curve setBreakdown(const Curve& curve, const KeyMask& keys, bool isBreakdown);
Curve setRules(const Curve& curve, const CurveRules& rules);

} // namespace keyloom
