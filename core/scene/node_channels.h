#pragma once

#include "core/scene/scene.h"

/// Every channel of a node, whether of its transform, its sprite or its morph targets.
namespace keyloom {

/// Those that can be keyed, in the order that people read them. A 2D node has five for its transform.
QList<Channel> channelsOf(const Scene& scene, NodeId node);

/// What a channel reads where no curve drives it. Visible is 1 or 0.
double restValue(const Node& node, Channel channel);
/// Does nothing if the node lacks the channel. After a sprite's, call refreshSprites().
void setRestValue(Node& node, Channel channel, double value);

/// As the functions of channel.h, but aware of 2D rotations and the names of morph targets.
QString channelName(const Scene& scene, TrackId id);
QString channelLabel(const Scene& scene, TrackId id);

} // namespace keyloom
