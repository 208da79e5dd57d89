#include "core/pose/layer_blend.h"

#include "core/pose/channel_fit.h"
#include "core/scene/properties.h"

namespace keyloom {
namespace {

/// A mirror stays one for as long as it has any weight.
double signedPower(double factor, double exponent) {
    return exponent == 0 ? 1 : std::copysign(std::pow(std::abs(factor), exponent), factor);
}

} // namespace

double blendValue(double below, double own, Channel channel, const Layer& layer, double weight) {
    const BlendRule rule = specOf(channel).blend;
    if (rule == BlendRule::Replace)
        return weight > 0 ? own : below;
    const double kept =
        layer.mode == LayerMode::Additive ? 1 : (layer.mode == LayerMode::Override ? 1 - weight : 0);
    return rule == BlendRule::Multiply && !layer.addsScale ? signedPower(below, kept) * signedPower(own, weight)
                                                           : below * kept + own * weight;
}

Vec4 blendRotation(const Vec4& below, const Vec4& own, RotationForm form, const Layer& layer, double weight) {
    if (layer.mode == LayerMode::Replace)
        return own;
    const bool isMisread =
        isEuler(form) && form != RotationForm::EulerXYZ && layer.rotationBlend == RotationBlend::ByLayerAsXyz;
    if (isMisread)
        form = RotationForm::EulerXYZ;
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

} // namespace keyloom
