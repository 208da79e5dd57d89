#pragma once

#include "core/scene/channel.h"

namespace keyloom {

/// The values of a node's channels. What `rotation` means depends on the node's RotationForm.
struct Transform {
    Vec3 location{0};
    Vec4 rotation{0, 0, 0, 1};
    Vec3 scale{1};

    /// Only for a channel that isTransform().
    double& operator[](Channel channel) {
        const int index = int(channel);
        return index < 3 ? location[index] : (index < 7 ? rotation[index - 3] : scale[index - 7]);
    }
    double operator[](Channel channel) const {
        const int index = int(channel);
        return index < 3 ? location[index] : (index < 7 ? rotation[index - 3] : scale[index - 7]);
    }

    /// T R S, on column vectors.
    Mat4 matrix(RotationForm form) const;
    bool operator==(const Transform&) const = default;
};

/// A matrix as a move, a turn and a stretch: matrix = T(location) * rotation * stretch.
struct Decomposition {
    Vec3 location{0};
    Mat3 rotation{1};
    Mat3 stretch{1}; ///< Diagonal unless the matrix shears. A mirror shows as a negative X.

    Vec3 scale() const { return {stretch[0][0], stretch[1][1], stretch[2][2]}; }
    Mat4 rigid() const { return translation(location) * Mat4(rotation); }
    /// The largest shearing term, relative to the largest scale.
    double shear() const;
};

/// Works for flat matrices too: an axis of no length takes its direction from the others.
Decomposition decompose(const Mat4& matrix);

/// Whether no element differs by more than `tolerance`.
bool isNear(const Mat4& a, const Mat4& b, double tolerance);
bool isInvertible(const Mat4& matrix);

/// Takes a Z-up space, such as Blender's, to Keyloom's Y-up world.
Mat4 zUpToWorld();

} // namespace keyloom
