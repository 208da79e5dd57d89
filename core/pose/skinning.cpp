#include "core/pose/skinning.h"

#include <map>

namespace keyloom {

PosedPart::PosedPart(const Scene& scene, const Part& part, const Pose& pose)
    : m_part(part), m_mesh(part.mesh), m_nodeWorld(pose.world[scene.nodes.indexOf(part.node)]) {
    if (!m_mesh->morphs.isEmpty() && !pose.weights.empty())
        m_mesh = morphed(*m_mesh, pose.weights[scene.nodes.indexOf(part.node)]);
    m_joints.reserve(part.skin->joints.size());
    for (const Joint& joint : part.skin->joints)
        m_joints.push_back(pose.world[scene.nodes.indexOf(joint.node)] * joint.inverseBind);
}

Mat4 PosedPart::matrixOf(std::size_t vertex) const {
    if (m_joints.empty())
        return m_nodeWorld;
    Mat4 sum(0);
    double total = 0;
    for (const Influence influence : m_part.skin->influencesOn(vertex)) {
        sum += m_joints[influence.joint] * double(influence.weight);
        total += influence.weight;
    }
    return total > 0 ? sum / total : m_nodeWorld;
}

std::vector<Vec3> PosedPart::positions() const {
    std::vector<Vec3> all(m_part.mesh->positions.size());
    for (std::size_t vertex = 0; vertex < all.size(); ++vertex)
        all[vertex] = position(vertex);
    return all;
}

Mesh PosedPart::mesh() const {
    if (m_joints.empty())
        return transformed(*m_mesh, m_nodeWorld);
    Mesh posed = *m_mesh;
    for (std::size_t vertex = 0; vertex < posed.positions.size(); ++vertex) {
        const Mat4 matrix = matrixOf(vertex);
        posed.positions[vertex] = transformPoint(matrix, posed.positions[vertex]);
        if (!posed.normals.empty())
            posed.normals[vertex] = unitOrZero(normalMatrix(matrix) * Vec3(posed.normals[vertex]));
    }
    // Skins are mirrored as a whole, so one vertex tells.
    if (!posed.positions.empty() && glm::determinant(Mat3(matrixOf(0))) < 0) {
        for (std::size_t triangle = 0; triangle < posed.triangleCount(); ++triangle)
            std::swap(posed.indices[3 * triangle + 1], posed.indices[3 * triangle + 2]);
    }
    return posed;
}

NodeId strongestNode(const Part& part, std::span<const std::uint32_t> vertices) {
    if (part.skin->isEmpty())
        return part.node;
    std::map<std::uint32_t, float> weights;
    for (const std::uint32_t vertex : vertices) {
        for (const Influence influence : part.skin->influencesOn(vertex))
            weights[influence.joint] += influence.weight;
    }
    NodeId strongest = part.node;
    float most = 0;
    for (const auto& [joint, weight] : weights) {
        if (weight > most) {
            most = weight;
            strongest = part.skin->joints[joint].node;
        }
    }
    return strongest;
}

} // namespace keyloom
