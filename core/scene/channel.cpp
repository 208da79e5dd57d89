#include "core/scene/channel.h"

#include "core/base/tr.h"
#include "core/scene/properties.h"

namespace keyloom {
namespace {

QChar axisLetter(int component) {
    return QLatin1Char("XYZW"[component]);
}

/// Past the table's end for a channel that no row has.
std::size_t rowOf(Channel channel) {
    const std::span<const PropertySpec> table = propertyTable();
    const auto holds = [&](const PropertySpec& spec) {
        return unsigned(channel) - unsigned(spec.first) < spec.width();
    };
    return std::ranges::find_if(table, holds) - table.begin();
}

} // namespace

Channel channelOf(Property property, int component) {
    return Channel(int(propertyTable()[std::size_t(property)].first) + component);
}

Property propertyOf(Channel channel) {
    return Property(rowOf(channel));
}

int componentOf(Channel channel) {
    return int(channel) - int(specOf(channel).first);
}

bool isKnown(Channel channel) {
    return rowOf(channel) < propertyTable().size();
}

std::span<const Channel> channelsOf(RotationForm form) {
    using enum Channel;
    static constexpr std::array euler{LocationX, LocationY, LocationZ, RotationX, RotationY,
                                      RotationZ, ScaleX,    ScaleY,    ScaleZ};
    static constexpr std::array other{LocationX, LocationY, LocationZ, RotationW, RotationX,
                                      RotationY, RotationZ, ScaleX,    ScaleY,    ScaleZ};
    return isEuler(form) ? std::span<const Channel>(euler) : std::span<const Channel>(other);
}

bool isAngle(Channel channel, RotationForm form) {
    if (propertyOf(channel) != Property::Rotation)
        return specOf(channel).unit == Unit::Angle;
    return isEuler(form) || (form == RotationForm::AxisAngle && channel == Channel::RotationW);
}

double displayFactor(Channel channel, RotationForm form) {
    return isAngle(channel, form) ? 180 / pi : 1;
}

QString channelName(Channel channel, RotationForm form) {
    if (form == RotationForm::AxisAngle && channel == Channel::RotationW)
        return "rotation.angle";
    const PropertySpec& spec = specOf(channel);
    const int component = componentOf(channel);
    switch (spec.components) {
    case Components::One: return spec.name;
    case Components::Rgb:
    case Components::Rgba: return QString(spec.name) + '.' + "rgba"[component];
    case Components::Xy:
    case Components::Xyz:
    case Components::Xyzw: return QString(spec.name) + '.' + axisLetter(component).toLower();
    default: return QString(spec.name) + '.' + QString::number(component);
    }
}

QString channelLabel(Channel channel, RotationForm form) {
    const PropertySpec& spec = specOf(channel);
    const int component = componentOf(channel);
    if (propertyOf(channel) == Property::Rotation && form == RotationForm::AxisAngle)
        return channel == Channel::RotationW ? Tr::tr("Angle") : Tr::tr("Axis %1").arg(axisLetter(component));
    if (propertyOf(channel) == Property::Rotation && !isEuler(form))
        return Tr::tr("Quaternion %1").arg(axisLetter(component));
    const QString label = Tr::tr(spec.label);
    switch (spec.components) {
    case Components::One: return label;
    case Components::Rgb:
    case Components::Rgba:
        return std::array{Tr::tr("%1 Red"), Tr::tr("%1 Green"), Tr::tr("%1 Blue"), Tr::tr("%1 Alpha")}[component]
            .arg(label);
    case Components::Xy:
    case Components::Xyz:
    case Components::Xyzw: return label + ' ' + axisLetter(component);
    default: return label + ' ' + QString::number(component + 1);
    }
}

QString rotationFormLabel(RotationForm form) {
    switch (form) {
    case RotationForm::AxisAngle: return Tr::tr("Axis and angle");
    case RotationForm::Quaternion: return Tr::tr("Quaternion, by component");
    case RotationForm::Spherical: return Tr::tr("Quaternion, spherical");
    default: break;
    }
    QString order;
    for (const int axis : eulerAxes(form))
        order += axisLetter(axis);
    return Tr::tr("Euler %1").arg(order);
}

} // namespace keyloom
