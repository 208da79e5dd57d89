#include "core/scene/channel.h"

#include "core/base/tr.h"

namespace keyloom {
namespace {

QChar axisLetter(int component) {
    return QLatin1Char("XYZW"[component]);
}

} // namespace

std::span<const Channel> channelsOf(RotationForm form) {
    using enum Channel;
    static constexpr std::array euler{LocationX, LocationY, LocationZ, RotationX, RotationY,
                                      RotationZ, ScaleX,    ScaleY,    ScaleZ};
    static constexpr std::array other{LocationX, LocationY, LocationZ, RotationW, RotationX,
                                      RotationY, RotationZ, ScaleX,    ScaleY,    ScaleZ};
    return isEuler(form) ? std::span<const Channel>(euler) : std::span<const Channel>(other);
}

bool isAngle(Channel channel, RotationForm form) {
    return propertyOf(channel) == Property::Rotation &&
           (isEuler(form) || (form == RotationForm::AxisAngle && channel == Channel::RotationW));
}

double displayFactor(Channel channel, RotationForm form) {
    return isAngle(channel, form) ? 180 / pi : 1;
}

QString channelName(Channel channel, RotationForm form) {
    if (form == RotationForm::AxisAngle && channel == Channel::RotationW)
        return "rotation.angle";
    switch (propertyOf(channel)) {
    case Property::Visibility: return "visible";
    case Property::Sort: return "sort";
    case Property::Tint: return QString("tint.") + "rgba"[componentOf(channel)];
    case Property::Weight: return "weight." + QString::number(componentOf(channel));
    default: break;
    }
    static constexpr std::array names{"location.", "rotation.", "scale."};
    return names.at(std::size_t(propertyOf(channel))) + QString(axisLetter(componentOf(channel)).toLower());
}

QString channelLabel(Channel channel, RotationForm form) {
    switch (channel) {
    case Channel::Visible: return Tr::tr("Visible");
    case Channel::Sort: return Tr::tr("Sort");
    case Channel::TintRed: return Tr::tr("Tint Red");
    case Channel::TintGreen: return Tr::tr("Tint Green");
    case Channel::TintBlue: return Tr::tr("Tint Blue");
    case Channel::TintAlpha: return Tr::tr("Tint Alpha");
    default: break;
    }
    if (propertyOf(channel) == Property::Weight)
        return Tr::tr("Weight %1").arg(componentOf(channel) + 1);
    const QChar letter = axisLetter(componentOf(channel));
    if (propertyOf(channel) == Property::Location)
        return Tr::tr("Location %1").arg(letter);
    if (propertyOf(channel) == Property::Scale)
        return Tr::tr("Scale %1").arg(letter);
    if (isEuler(form))
        return Tr::tr("Rotation %1").arg(letter);
    if (form == RotationForm::AxisAngle)
        return channel == Channel::RotationW ? Tr::tr("Angle") : Tr::tr("Axis %1").arg(letter);
    return Tr::tr("Quaternion %1").arg(letter);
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
