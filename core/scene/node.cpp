#include "core/scene/node.h"

namespace keyloom {

bool VisibilityRule::applies(double value) const {
    const double inLap = controlValue(loopPeriod != 0 ? std::fmod(value, controlValue(loopPeriod)) : value);
    return inLap >= controlValue(from) && inLap <= controlValue(to);
}

Mat4 Node::matrix(const Transform& values) const {
    const Mat4 own = localFactors(values, rotationForm, pivots).matrix();
    return offset == Mat4(1) ? own : offset * own;
}

Mat4 Node::rotationSpace(const Transform& values) const {
    if (!pivots)
        return offset * translation(values.location);
    return offset * translation(values.location + pivots->rotationOffset + pivots->rotationPivot) *
           Mat4(pivots->preMatrix());
}

Mat4 Node::afterRotation(const Transform& values) const {
    const Mat4 scaling = glm::scale(Mat4(1), values.scale);
    if (!pivots)
        return scaling;
    return Mat4(pivots->postMatrix()) *
           translation(pivots->scalingOffset + pivots->scalingPivot - pivots->rotationPivot) * scaling *
           translation(-pivots->scalingPivot);
}

} // namespace keyloom
