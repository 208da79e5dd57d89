#include "core/scene/properties.h"

#include "core/base/tr.h"
#include "core/scene/objects.h"
#include "core/scene/sprites.h"

namespace keyloom {
namespace {

RotationForm formOf(const Scene& scene, ObjectId object) {
    return isNode(object) ? scene.nodes[object].rotationForm : RotationForm::EulerXYZ;
}

bool turnsInPlane(const Scene& scene, ObjectId object) {
    return scene.isFlat && formOf(scene, object) == RotationForm::AxisAngle;
}

/// The name that the user or the file gave a morph target or a custom property; empty for any other channel.
QString givenName(const Scene& scene, TrackId id) {
    const int component = componentOf(id.channel);
    if (specOf(id.channel).components == Components::PerMaterialProperty) {
        const auto material = std::ranges::find(scene.materials, id.object, &Material::id);
        return material == scene.materials.end() ? QString() : material->customProperties.value(component).name;
    }
    if (specOf(id.channel).components == Components::PerTarget) {
        const auto owner = std::ranges::find(scene.constraints, id.object, &Constraint::id);
        const ConstraintTarget target =
            owner == scene.constraints.end() ? ConstraintTarget() : owner->targets.value(component);
        if (target.node == NodeId::None)
            return target.isWorld ? Tr::tr("Weight of the world") : QString();
        return Tr::tr("Weight of %1").arg(scene.nodes[target.node].name);
    }
    if (propertyOf(id.channel) == Property::Custom)
        return scene.nodes[id.object].customProperties.value(component).name;
    for (const Part& part : propertyOf(id.channel) == Property::Weight ? scene.parts : QList<Part>()) {
        if (part.node == id.object && component < part.mesh->morphs.size() &&
            !part.mesh->morphs[component].name.isEmpty())
            return part.mesh->morphs[component].name;
    }
    return {};
}

} // namespace

std::optional<Property> findProperty(ObjectKind owner, QStringView name) {
    const std::span<const PropertySpec> table = propertyTable();
    const auto found = std::ranges::find_if(
        table, [&](const PropertySpec& spec) { return spec.owner == owner && QLatin1String(spec.name) == name; });
    return found == table.end() ? std::nullopt : std::optional(Property(found - table.begin()));
}

bool hasChannel(const Scene& scene, TrackId id) {
    bool has = false;
    visitObject(scene, id.object, [&](const auto& object) { has = hasChannel(object, id.channel); });
    return has && (id.channel != Channel::RotationW || !isEuler(formOf(scene, id.object)));
}

double restValue(const Scene& scene, TrackId id) {
    double value = 0;
    visitObject(scene, id.object, [&](const auto& object) { value = restValue(object, id.channel); });
    return value;
}

void setRestValue(Scene& scene, TrackId id, double value) {
    const bool isTint = propertyOf(id.channel) == Property::Tint;
    editObject(scene, id.object, [&](auto& object) {
        setRestValue(object, id.channel, isTint ? std::clamp(value, 0.0, 1.0) : value);
    });
}

QList<Channel> keyableChannels(const Scene& scene, ObjectId object) {
    using enum Channel;
    QList<Channel> channels;
    channels.reserve(transformChannelCount + pivotChannelCount + 1);
    if (turnsInPlane(scene, object))
        channels = {LocationX, LocationY, flatRotation, ScaleX, ScaleY};
    else if (isNode(object))
        std::ranges::copy(channelsOf(formOf(scene, object)), std::back_inserter(channels));
    visitObject(scene, object, [&](const auto& found) {
        for (const PropertySpec& spec : propertyTable()) {
            for (unsigned component = 0; !isTransform(spec.first) && spec.owner == kindOf(object) &&
                                         component < spec.width() && spec.read(&found, int(component));
                 ++component)
                channels.append(Channel(unsigned(spec.first) + component));
        }
    });
    return channels;
}

QList<Channel> editableChannels(const Scene& scene, NodeId node) {
    if (scene.isFlat)
        return channelsOf(scene, node);
    QList<Channel> channels = keyableChannels(scene, node);
    for (int index = 0; index < pivotChannelCount && !scene.nodes[node].pivots; ++index)
        channels.append(Channel(int(Channel::FirstPivot) + index));
    return channels;
}

QList<Channel> channelsOf(const Scene& scene, ObjectId object) {
    QList<Channel> channels = keyableChannels(scene, object);
    channels.removeIf([&](Channel channel) {
        return isPivot(channel) ||
               (channel == Channel::Visible && !scene.nodes[object].sprite && !scene.nodes[object].groupTint);
    });
    return channels;
}

QString channelName(const Scene& scene, TrackId id) {
    QString name = channelName(id.channel, formOf(scene, id.object));
    if (id.channel == flatRotation && turnsInPlane(scene, id.object))
        name = "rotation.z";
    else if (propertyOf(id.channel) == Property::Custom)
        name = "custom." + givenName(scene, id);
    else if (specOf(id.channel).components == Components::PerMaterialProperty)
        name = "material.custom." + givenName(scene, id);
    else if (!isNode(id.object))
        name = kindName(kindOf(id.object)) + '.' + name;
    return id.layer == ObjectId::None ? name : name + '@' + nameOf(scene, id.layer);
}

QString channelLabel(const Scene& scene, TrackId id) {
    QString label =
        id.channel == flatRotation && turnsInPlane(scene, id.object) ? Tr::tr("Rotation") : givenName(scene, id);
    if (label.isEmpty())
        label = channelLabel(id.channel, formOf(scene, id.object));
    return id.layer == ObjectId::None ? label : QString("%1 (%2)").arg(label, nameOf(scene, id.layer));
}

double displayFactor(const Scene& scene, TrackId id) {
    return displayFactor(id.channel, formOf(scene, id.object));
}

} // namespace keyloom
