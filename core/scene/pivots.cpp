#include "core/scene/pivots.h"

#include "core/base/tr.h"

namespace keyloom {

double& Pivots::operator[](Channel channel) {
    const int index = int(channel) - int(Channel::FirstPivot);
    return (*std::array{&rotationOffset, &rotationPivot, &scalingOffset, &scalingPivot, &preRotation,
                        &postRotation}[index / 3])[index % 3];
}

QString inheritModeLabel(InheritMode mode) {
    return std::array{Tr::tr("In full (RSrs)"), Tr::tr("Without shear (RrSs)"),
                      Tr::tr("Segment scale compensation (Rrs)")}[std::size_t(mode)];
}

Mat4 LocalFactors::matrix() const {
    const auto axis = [&](int index) { return Vec4(compensation * rotation[index] * scale[index], 0); };
    return {axis(0), axis(1), axis(2), Vec4(location, 1)};
}

LocalFactors localFactors(const Transform& values, RotationForm form, const std::optional<Pivots>& pivots,
                          InheritMode mode, const InheritedScale& ofParent) {
    LocalFactors factors{values.location, Vec3(1), rotationMatrix(form, values.rotation), values.scale};
    if (pivots) {
        if (pivots->preRotation != Vec3(0))
            factors.rotation = pivots->preMatrix() * factors.rotation;
        if (pivots->postRotation != Vec3(0))
            factors.rotation = factors.rotation * pivots->postMatrix();
        factors.location +=
            pivots->rotationOffset + pivots->rotationPivot +
            factors.rotation *
                (pivots->scalingOffset + (1.0 - values.scale) * pivots->scalingPivot - pivots->rotationPivot);
    }
    if (mode != InheritMode::Full) {
        // What a parent has scaled to nothing stays so.
        for (int axis = 0; axis < 3; ++axis)
            factors.compensation[axis] = ofParent.total[axis] == 0 ? 1 : 1 / ofParent.total[axis];
        factors.scale = ofParent.ofChild(mode, values.scale).total;
    }
    return factors;
}

} // namespace keyloom
