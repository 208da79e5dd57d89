#pragma once

#include "core/scene/rotation.h"

#include <QString>

#include <array>
#include <span>

namespace keyloom {

/// One number of a node that a curve can drive. The numbers are stored in projects: add to the end only.
enum class Channel : std::uint16_t {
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
    Visible, ///< Of a sprite, as are the next five. It shows from 0.5 up.
    Sort,
    TintRed,
    TintGreen,
    TintBlue,
    TintAlpha,
    FirstWeight = 64, ///< Of the first morph target; the others follow it.
    End = 0xffff,
};
/// The channels of a Transform come first.
inline constexpr int transformChannelCount = 10;
inline constexpr int mostMorphs = int(Channel::End) - int(Channel::FirstWeight);

enum class Property : std::uint8_t { Location, Rotation, Scale, Visibility, Sort, Tint, Weight };
inline constexpr int propertyCount = 7;

constexpr bool isTransform(Channel channel) {
    return int(channel) < transformChannelCount;
}

/// `component` 0 is X, red or the first morph target; 3 is a rotation's W.
constexpr Channel channelOf(Property property, int component) {
    using enum Channel;
    constexpr std::array firsts{LocationX, RotationX, ScaleX, Visible, Sort, TintRed, FirstWeight};
    return Channel(int(firsts[std::size_t(property)]) + component);
}

constexpr Property propertyOf(Channel channel) {
    int property = 0;
    while (property + 1 < propertyCount && channel >= channelOf(Property(property + 1), 0))
        ++property;
    return Property(property);
}

constexpr int componentOf(Channel channel) {
    return int(channel) - int(channelOf(propertyOf(channel), 0));
}

/// The transform channels that a node of this form has, in the order that people read them.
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
