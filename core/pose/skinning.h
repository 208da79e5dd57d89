#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// A joint's matrix as dual-quaternion skinning blends it: a stretch, and then a rigid motion.
struct DualQuaternion {
    Quat real{0, 0, 0, 0};
    Quat dual{0, 0, 0, 0};
    Mat3 stretch{0};

    static DualQuaternion of(const Mat4& matrix);
};

/// A skin's joints in one pose.
class SkinPalette {
public:
    SkinPalette() = default;
    /// `joints` lead from the mesh to the world, by the skin's joints. `skin` must outlive this.
    SkinPalette(const Skin& skin, std::vector<Mat4> joints, const Mat4& nodeWorld, const Mat4& toWorld);
    SkinPalette(const Scene& scene, const Part& part, const Pose& pose);

    /// From the mesh's space to the world.
    Mat4 matrixOf(std::size_t vertex) const;
    const std::vector<Mat4>& joints() const { return m_joints; }

private:
    Mat4 dualQuaternionBlend(std::span<const Influence> influences, double total) const;

    const Skin* m_skin = nullptr;
    Mat4 m_nodeWorld{1};
    std::vector<Mat4> m_joints;
    std::vector<DualQuaternion> m_duals; ///< Empty for a linear skin.
};

/// Takes one part's vertices to the world in one pose, whether the part is rigid, skinned or morphed.
class PosedPart {
public:
    /// `part` must outlive this.
    PosedPart(const Scene& scene, const Part& part, const Pose& pose);

    Mat4 matrixOf(std::size_t vertex) const { return m_palette.matrixOf(vertex); }
    Vec3 position(std::size_t vertex) const { return transformPoint(matrixOf(vertex), m_mesh->positions[vertex]); }
    std::vector<Vec3> positions() const;
    /// The whole mesh in world space.
    Mesh mesh() const;

private:
    const Part& m_part;
    Shared<Mesh> m_mesh; ///< With its morph targets applied.
    SkinPalette m_palette;
};

/// The node with the most weight on these vertices of a part; the part's own node where there is no weight.
NodeId strongestNode(const Part& part, std::span<const std::uint32_t> vertices);

} // namespace keyloom
