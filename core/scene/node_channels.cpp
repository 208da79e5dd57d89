#include "core/scene/node_channels.h"

#include "core/base/tr.h"
#include "core/scene/sprites.h"

#include <algorithm>

namespace keyloom {
namespace {

bool isFlat(const Scene& scene, const Node& node) {
    return scene.isFlat && node.rotationForm == RotationForm::AxisAngle;
}

} // namespace

QList<Channel> channelsOf(const Scene& scene, NodeId node) {
    using enum Channel;
    const Node& own = scene.nodes[node];
    const std::span<const Channel> ofForm = channelsOf(own.rotationForm);
    QList<Channel> channels = isFlat(scene, own) ? QList{LocationX, LocationY, flatRotation, ScaleX, ScaleY}
                                                 : QList<Channel>(ofForm.begin(), ofForm.end());
    if (own.sprite)
        channels += {Visible, Sort, TintRed, TintGreen, TintBlue, TintAlpha};
    for (int morph = 0; morph < int(own.weights.size()); ++morph)
        channels.append(channelOf(Property::Weight, morph));
    return channels;
}

double restValue(const Node& node, Channel channel) {
    const Sprite sprite = node.sprite.value_or(Sprite());
    const int component = componentOf(channel);
    switch (propertyOf(channel)) {
    case Property::Visibility: return sprite.isVisible ? 1 : 0;
    case Property::Sort: return sprite.sort;
    case Property::Tint: return sprite.tint[component];
    case Property::Weight: return component < int(node.weights.size()) ? node.weights[component] : 0;
    default: return node.rest[channel];
    }
}

void setRestValue(Node& node, Channel channel, double value) {
    const Property property = propertyOf(channel);
    const int component = componentOf(channel);
    if (isTransform(channel))
        node.rest[channel] = value;
    else if (property == Property::Weight && component < int(node.weights.size()))
        node.weights[component] = value;
    else if (node.sprite && property == Property::Visibility)
        node.sprite->isVisible = value >= 0.5;
    else if (node.sprite && property == Property::Sort)
        node.sprite->sort = int(std::clamp(value, -2e9, 2e9));
    else if (node.sprite && property == Property::Tint)
        node.sprite->tint[component] = std::clamp(value, 0.0, 1.0);
}

QString channelName(const Scene& scene, TrackId id) {
    const Node& node = scene.nodes[id.node];
    return isFlat(scene, node) && id.channel == flatRotation ? "rotation.z"
                                                             : channelName(id.channel, node.rotationForm);
}

QString channelLabel(const Scene& scene, TrackId id) {
    const Node& node = scene.nodes[id.node];
    if (isFlat(scene, node) && id.channel == flatRotation)
        return Tr::tr("Rotation");
    if (propertyOf(id.channel) == Property::Weight) {
        for (const Part& part : scene.parts) {
            if (part.node == id.node && componentOf(id.channel) < part.mesh->morphs.size() &&
                !part.mesh->morphs[componentOf(id.channel)].name.isEmpty())
                return part.mesh->morphs[componentOf(id.channel)].name;
        }
    }
    return channelLabel(id.channel, node.rotationForm);
}

} // namespace keyloom
