#pragma once

#include "core/motion/scope.h"

/// Turns sampled poses back into keys.
namespace keyloom {

/// Of all channel values that give `rotation` in this form, those nearest to `near`. An axis stays if it can.
Vec4 rotationChannels(const Mat3& rotation, RotationForm form, const Vec4& near);

/// The channels that a node of this form has for a property of its transform.
QList<Channel> channelsOf(RotationForm form, Property property);

/// Makes one property of a node pass through `samples`, which hold a transform for each of `inputs`. The curves
/// outside those inputs stay, and so does a channel that passes through them already. A curve that had a key on
/// most frames gets one on each; any other gets few Bezier keys, within 0.05 mm or 0.006 degrees.
void rekey(Scene& scene, int clip, NodeId node, Property property, std::span<const double> inputs,
           std::span<const Transform> samples);

/// sampleInputs() with the keys of these nodes.
Result<std::vector<double>> rekeyInputs(const Clip& clip, const QList<NodeId>& nodes, Range range);

} // namespace keyloom
