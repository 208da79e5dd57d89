#pragma once

#include "core/scene/channel.h"
#include "core/scene/layer.h"

/// The arithmetic of animation layers. `below` is the result so far, and `own` the layer's value.
namespace keyloom {

/// By the blend rule of the channel's property. A rotation's channel counts as a plain number.
double blendValue(double below, double own, Channel channel, const Layer& layer, double weight);

/// Whether the layer needs blendRotation() for a node of this form.
inline bool blendsWholeRotations(const Layer& layer, RotationForm form) {
    return layer.rotationBlend != RotationBlend::ByChannel || form >= RotationForm::Quaternion;
}
Vec4 blendRotation(const Vec4& below, const Vec4& own, RotationForm form, const Layer& layer, double weight);

/// The inverses of those two: what must lie below for the layer to give `result`. Not finite where the layer hides
/// all that is below it.
double unblendValue(double result, double own, Channel channel, const Layer& layer, double weight);
Vec4 unblendRotation(const Vec4& result, const Vec4& own, RotationForm form, const Layer& layer, double weight,
                     const Vec4& near);

/// The channels that add no rotation. A hinge keeps the axis that it has in `below`.
inline Vec4 noRotation(RotationForm form, const Vec4& below) {
    return form == RotationForm::AxisAngle ? Vec4(Vec3(below), 0) : Vec4(0, 0, 0, 1);
}

} // namespace keyloom
