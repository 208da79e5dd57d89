#pragma once

#include "core/motion/scope.h"

/// Turns sampled poses back into keys.
namespace keyloom {

/// The channels that a node of this form has for a property of its transform.
QList<Channel> channelsOf(RotationForm form, Property property);

/// Makes these channels of a node pass through `samples`, which hold a transform for each of `inputs`. The curves
/// outside those inputs stay, and so does a channel that passes through them already. A curve that had a key on
/// most frames gets one on each; any other gets few Bezier keys, within 0.05 mm or 0.006 degrees.
void rekey(Scene& scene, int clip, NodeId node, const QList<Channel>& channels, std::span<const double> inputs,
           std::span<const Transform> samples);

/// Fails if a curve of this property is locked or muted, or a control drives it from another clip.
Status checkRekeyable(const Scene& scene, int clip, NodeId node, Property property);

/// sampleInputs() with the keys of these nodes.
Result<std::vector<double>> rekeyInputs(const Clip& clip, const QList<NodeId>& nodes, Range range);

} // namespace keyloom
