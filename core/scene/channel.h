#pragma once

#include "core/scene/rotation.h"

#include <QString>

#include <span>

namespace keyloom {

/// One number of a node that a curve can drive. The numbers are stored in projects: add to the end only.
enum class Channel : std::uint8_t {
    LocationX,
    LocationY,
    LocationZ,
    RotationX,
    RotationY,
    RotationZ,
    RotationW,
    ScaleX,
    ScaleY,
    ScaleZ,
};
inline constexpr int channelCount = 10;

enum class Property : std::uint8_t { Location, Rotation, Scale };

constexpr Property propertyOf(Channel channel) {
    return channel < Channel::RotationX ? Property::Location
           : channel < Channel::ScaleX  ? Property::Rotation
                                        : Property::Scale;
}

/// `component` 0 is X; 3 is a rotation's W.
constexpr Channel channelOf(Property property, int component) {
    const Channel first = property == Property::Location   ? Channel::LocationX
                          : property == Property::Rotation ? Channel::RotationX
                                                           : Channel::ScaleX;
    return Channel(int(first) + component);
}

constexpr int componentOf(Channel channel) {
    return int(channel) - int(channelOf(propertyOf(channel), 0));
}

/// The channels that a node of this form has, in the order that people read them.
std::span<const Channel> channelsOf(RotationForm form);

/// Whether the channel holds radians, which people read as degrees.
bool isAngle(Channel channel, RotationForm form);
/// What a stored value is multiplied by for people to read it.
double displayFactor(Channel channel, RotationForm form);

/// For programs, such as "location.x".
QString channelName(Channel channel, RotationForm form);
/// For people, translated.
QString channelLabel(Channel channel, RotationForm form);
QString rotationFormLabel(RotationForm form);

} // namespace keyloom
