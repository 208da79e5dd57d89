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
    if (isEuler(form) && layer.rotationBlend == RotationBlend::ByLayerAsXyz)
        form = RotationForm::EulerXYZ;
    const Quat from = glm::quat_cast(rotationMatrix(form, below));
    const Quat to = glm::quat_cast(rotationMatrix(form, own));
    const Quat blended = layer.mode == LayerMode::Additive ? from * glm::slerp(Quat(1, 0, 0, 0), to, weight)
                                                           : glm::slerp(from, to, weight);
    return rotationChannelsNear(glm::mat3_cast(blended), form, below);
}

} // namespace keyloom
