#pragma once

#include "core/scene/transform.h"

/// What modelling programs put between a node's location, rotation and scale. docs/curves.md has the formula.
namespace keyloom {

/// In the node's units. The rotations are XYZ Euler angles in radians, whatever the node's own form.
struct Pivots {
    Vec3 rotationOffset{0};
    Vec3 rotationPivot{0};
    Vec3 scalingOffset{0};
    Vec3 scalingPivot{0};
    Vec3 preRotation{0}; ///< Maya's joint orient.
    Vec3 postRotation{0};

    /// Only for a channel that isPivot().
    double& operator[](Channel channel);
    Mat3 preMatrix() const { return rotationMatrix(RotationForm::EulerXYZ, Vec4(preRotation, 1)); }
    /// What follows the rotation: the post-rotation's inverse.
    Mat3 postMatrix() const {
        return glm::transpose(rotationMatrix(RotationForm::EulerXYZ, Vec4(postRotation, 1)));
    }
    bool operator==(const Pivots&) const = default;
};

/// How a node takes its parent's scale. The numbers are stored in projects: add to the end only.
enum class InheritMode : std::uint8_t {
    Full,            ///< The plain product of matrices, which can shear. FBX's RSrs.
    WithoutShear,    ///< The parent's factors apply along the node's own axes. RrSs.
    CompensateScale, ///< The parent's own scale only moves the node: Maya's segment scale compensation. Rrs.
};

QString inheritModeLabel(InheritMode mode);

/// The scale factors that a node hands to children whose mode is not Full.
struct InheritedScale {
    Vec3 received{1}; ///< What it took from above in the same way.
    Vec3 total{1};    ///< That times its own.

    InheritedScale ofChild(InheritMode mode, const Vec3& scale) const {
        const Vec3 taken =
            mode == InheritMode::Full ? Vec3(1) : (mode == InheritMode::WithoutShear ? total : received);
        return {taken, taken * scale};
    }
};

/// A node's matrix after its offset, with pivots and inherit mode folded in: T(location) S(compensation) rotation
/// S(scale).
struct LocalFactors {
    Vec3 location{0};
    Vec3 compensation{1}; ///< Undoes the parent's scale.
    Mat3 rotation{1};
    Vec3 scale{1};

    Mat4 matrix() const;
};

LocalFactors localFactors(const Transform& values, RotationForm form, const std::optional<Pivots>& pivots,
                          InheritMode mode = InheritMode::Full, const InheritedScale& ofParent = {});

} // namespace keyloom
