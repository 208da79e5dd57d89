#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// A key that stands far from the keys a frame before and after it, which agree with each other and with the calm
/// around them.
struct Spike {
    double frame = 0;
    Channel channel = Channel::LocationX;
};

/// In order of frame.
QList<Spike> findSpikes(const Scene& scene, const Clip& clip, NodeId node, Property property);
/// Puts every curve of the property on the line between the neighbours of each spike.
void flattenSpikes(const Scene& scene, Clip& clip, NodeId node, Property property);

/// In a channel's own unit: about 2 cm or 2 pixels, 6 degrees, or a tenth of the size.
double noticeableChange(const Scene& scene, const Node& node, Property property);
/// Radians between two rotations.
double angleBetween(RotationForm form, const Vec4& a, const Vec4& b);

} // namespace keyloom
