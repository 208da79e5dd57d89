#include "core/pose/skinning.h"

#include <map>

namespace keyloom {

namespace {

std::vector<Mat4> jointMatrices(const Scene& scene, const Skin& skin, const Pose& pose) {
    std::vector<Mat4> joints;
    joints.reserve(skin.joints.size());
    for (const Joint& joint : skin.joints)
        joints.push_back(pose.world[scene.nodes.indexOf(joint.node)] * joint.inverseBind);
    return joints;
}

} // namespace

DualQuaternion DualQuaternion::of(const Mat4& matrix) {
    const Decomposition parts = decompose(matrix);
    const Quat real = glm::quat_cast(parts.rotation);
    return {real, Quat(0, parts.location / 2.0) * real, parts.stretch};
}

SkinPalette::SkinPalette(const Skin& skin, std::vector<Mat4> joints, const Mat4& nodeWorld, const Mat4& toWorld)
    : m_skin(&skin), m_nodeWorld(nodeWorld), m_joints(std::move(joints)) {
    if (skin.nodeAtBinding && !m_joints.empty()) {
        const Mat4 sinceBinding = nodeWorld * glm::inverse(toWorld * *skin.nodeAtBinding);
        for (Mat4& joint : m_joints)
            joint = sinceBinding * joint;
    }
    if (!skin.dualQuaternionShares.empty())
        std::ranges::transform(m_joints, std::back_inserter(m_duals), DualQuaternion::of);
}

SkinPalette::SkinPalette(const Scene& scene, const Part& part, const Pose& pose)
    : SkinPalette(*part.skin, jointMatrices(scene, *part.skin, pose), pose.world[scene.nodes.indexOf(part.node)],
                  scene.toWorld) {}

Mat4 SkinPalette::dualQuaternionBlend(std::span<const Influence> influences, double total) const {
    DualQuaternion sum;
    for (const Influence influence : influences) {
        const DualQuaternion& joint = m_duals[influence.joint];
        const double weight = influence.weight / total;
        // Of a rotation's two quaternions, the one nearer the first joint's.
        const double signedWeight =
            glm::dot(joint.real, m_duals[influences.front().joint].real) < 0 ? -weight : weight;
        sum = {sum.real + joint.real * signedWeight, sum.dual + joint.dual * signedWeight,
               sum.stretch + joint.stretch * weight};
    }
    const Quat move = sum.dual * glm::conjugate(sum.real) * (2 / std::max(glm::dot(sum.real, sum.real), 1e-30));
    return translation({move.x, move.y, move.z}) * Mat4(glm::mat3_cast(glm::normalize(sum.real)) * sum.stretch);
}

Mat4 SkinPalette::matrixOf(std::size_t vertex) const {
    if (m_joints.empty())
        return m_nodeWorld;
    Mat4 sum(0);
    double total = 0;
    for (const Influence influence : m_skin->influencesOn(vertex)) {
        sum += m_joints[influence.joint] * double(influence.weight);
        total += influence.weight;
    }
    if (!(total > 0))
        return m_nodeWorld;
    const double share = m_duals.empty() ? 0 : m_skin->dualQuaternionShares[vertex];
    return share == 0
               ? sum / total
               : sum * ((1 - share) / total) + dualQuaternionBlend(m_skin->influencesOn(vertex), total) * share;
}

PosedPart::PosedPart(const Scene& scene, const Part& part, const Pose& pose)
    : m_part(part), m_mesh(part.mesh), m_palette(scene, part, pose) {
    if (!m_mesh->morphs.isEmpty() && !pose.weights.empty())
        m_mesh = morphed(*m_mesh, pose.weights[scene.nodes.indexOf(part.node)]);
}

std::vector<Vec3> PosedPart::positions() const {
    std::vector<Vec3> all(m_part.mesh->positions.size());
    for (std::size_t vertex = 0; vertex < all.size(); ++vertex)
        all[vertex] = position(vertex);
    return all;
}

Mesh PosedPart::mesh() const {
    if (m_part.skin->isEmpty())
        return transformed(*m_mesh, matrixOf(0));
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
