#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// Takes one part's vertices to the world in one pose, whether the part is rigid, skinned or morphed.
class PosedPart {
public:
    /// `part` must outlive this.
    PosedPart(const Scene& scene, const Part& part, const Pose& pose);

    Mat4 matrixOf(std::size_t vertex) const;
    Vec3 position(std::size_t vertex) const { return transformPoint(matrixOf(vertex), m_mesh->positions[vertex]); }
    std::vector<Vec3> positions() const;
    /// The whole mesh in world space.
    Mesh mesh() const;

private:
    const Part& m_part;
    Shared<Mesh> m_mesh; ///< With its morph targets applied.
    Mat4 m_nodeWorld;
    std::vector<Mat4> m_joints;
};

/// The node with the most weight on these vertices of a part; the part's own node where there is no weight.
NodeId strongestNode(const Part& part, std::span<const std::uint32_t> vertices);

} // namespace keyloom
