#include "core/pose/layer_blend.h"

#include "core/pose/channel_fit.h"
#include "core/scene/properties.h"

namespace keyloom {
namespace {

/// A mirror stays one for as long as it has any weight.
double signedPower(double factor, double exponent) {
    return exponent == 0 ? 1 : std::copysign(std::pow(std::abs(factor), exponent), factor);
}

/// The share of the result that comes from below.
double keptShare(const Layer& layer, double weight) {
    return layer.mode == LayerMode::Additive ? 1 : (layer.mode == LayerMode::Override ? 1 - weight : 0);
}

RotationForm blendedForm(RotationForm form, const Layer& layer) {
    return isEuler(form) && layer.rotationBlend == RotationBlend::ByLayerAsXyz ? RotationForm::EulerXYZ : form;
}

constexpr double unsolvable = std::numeric_limits<double>::quiet_NaN();

} // namespace

double blendValue(double below, double own, Channel channel, const Layer& layer, double weight) {
    const BlendRule rule = specOf(channel).blend;
    if (rule == BlendRule::Replace)
        return weight > 0 ? own : below;
    const double kept = keptShare(layer, weight);
    return rule == BlendRule::Multiply && !layer.addsScale ? signedPower(below, kept) * signedPower(own, weight)
                                                           : below * kept + own * weight;
}

Vec4 blendRotation(const Vec4& below, const Vec4& own, RotationForm form, const Layer& layer, double weight) {
    if (layer.mode == LayerMode::Replace)
        return own;
    const bool isMisread = blendedForm(form, layer) != form;
    form = blendedForm(form, layer);
    const Quat from = glm::quat_cast(rotationMatrix(form, below));
    const Quat to = glm::quat_cast(rotationMatrix(form, own));
    const Quat blended = layer.mode == LayerMode::Additive ? from * glm::slerp(Quat(1, 0, 0, 0), to, weight)
                                                           : glm::slerp(from, to, weight);
    const Vec4 angles = rotationChannelsNear(glm::mat3_cast(blended), form, below);
    // The two sets of XYZ angles are different rotations in another order. The SDK takes the one whose Y is within
    // a quarter turn.
    return isMisread && std::cos(angles.y) < 0 ? Vec4(angles.x + pi, pi - angles.y, angles.z + pi, angles.w)
                                               : angles;
}

double unblendValue(double result, double own, Channel channel, const Layer& layer, double weight) {
    const BlendRule rule = specOf(channel).blend;
    if (rule == BlendRule::Replace)
        return weight > 0 ? unsolvable : result;
    const double kept = keptShare(layer, weight);
    if (kept == 0)
        return unsolvable;
    return rule == BlendRule::Multiply && !layer.addsScale
               ? signedPower(result / signedPower(own, weight), 1 / kept)
               : (result - own * weight) / kept;
}

Vec4 unblendRotation(const Vec4& result, const Vec4& own, RotationForm form, const Layer& layer, double weight,
                     const Vec4& near) {
    const double kept = keptShare(layer, weight);
    if (kept == 0 || !std::isfinite(glm::length(result)))
        return Vec4(unsolvable);
    form = blendedForm(form, layer);
    const Quat whole = glm::quat_cast(rotationMatrix(form, result));
    const Quat added = glm::quat_cast(rotationMatrix(form, own));
    if (layer.mode == LayerMode::Additive)
        return rotationChannelsNear(
            glm::mat3_cast(whole * glm::inverse(glm::slerp(Quat(1, 0, 0, 0), added, weight))), form, near);
    // A blend takes the shorter arc, so it cannot come from further than half a turn away.
    if (2 * std::acos(std::min(std::abs(glm::dot(whole, added)), 1.0)) / kept > pi)
        return Vec4(unsolvable);
    return rotationChannelsNear(glm::mat3_cast(glm::slerp(added, whole, 1 / kept)), form, near);
}

} // namespace keyloom
