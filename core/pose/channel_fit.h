#pragma once

#include "core/scene/transform.h"

#include <optional>

/// From matrices back to channels. Many channel values give one matrix; these take the nearest to the old ones, so
/// that keys made from them never flip or go the long way round.
namespace keyloom {

/// A channel that changes by no more than rounding keeps its old value exactly.
Vec4 rotationChannelsNear(const Mat3& rotation, RotationForm form, const Vec4& near);

/// The channels after a further turn about `axis`, which is in the space that the node's location is in. Whole
/// turns are kept by the forms that can hold them.
Vec4 turnedChannels(const Vec4& channels, RotationForm form, const Vec3& axis, double radians);

/// `near` with a location, rotation and scale that give `matrix`. Nothing if the matrix shears.
std::optional<Transform> transformNear(const Mat4& matrix, RotationForm form, const Transform& near);

} // namespace keyloom
