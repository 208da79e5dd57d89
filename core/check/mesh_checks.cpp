#include "core/check/checks.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Eight-bit weights, which many exporters write, miss 1 by up to this.
constexpr double weightRounding = 0.01;

double weightOn(const Skin& skin, std::size_t vertex) {
    double sum = 0;
    for (const Influence influence : skin.influencesOn(vertex))
        sum += influence.weight;
    return sum;
}

void normaliseWeights(Scene& scene, NodeId node) {
    for (Part& part : scene.parts) {
        if (part.node != node || part.skin->isEmpty())
            continue;
        Skin skin = *part.skin;
        for (std::size_t vertex = 0; vertex + 1 < skin.firstInfluence.size(); ++vertex) {
            const double sum = weightOn(skin, vertex);
            for (std::uint32_t index = skin.firstInfluence[vertex];
                 sum > 0 && index < skin.firstInfluence[vertex + 1]; ++index)
                skin.influences[index].weight /= float(sum);
        }
        part.skin = std::move(skin);
    }
}

void checkWeights(const Scene& scene, const Part& part, QList<Problem>& problems) {
    std::vector<bool> isUsed(part.mesh->positions.size());
    for (const std::uint32_t vertex : part.mesh->indices)
        isUsed[vertex] = true;
    int unweighted = 0;
    int unnormalised = 0;
    for (std::size_t vertex = 0; vertex < isUsed.size(); ++vertex) {
        const double sum = isUsed[vertex] ? weightOn(*part.skin, vertex) : 1;
        unweighted += sum <= 0;
        unnormalised += sum > 0 && std::abs(sum - 1) > weightRounding;
    }
    const QString& name = scene.nodes[part.node].name;
    if (unweighted > 0)
        problems.append(
            {.id = "skin.unweighted",
             .message = Tr::tr("vertices of '%1' have no weight on any bone (%2 in all)")
                            .arg(name, QString::number(unweighted)),
             .why = Tr::tr("They stay behind as the skeleton moves, or collapse to the origin in an engine."),
             .node = part.node,
             .line = part.sourceLine});
    if (unnormalised > 0)
        problems.append(
            {.id = "skin.unnormalised",
             .message = Tr::tr("vertices of '%1' have weights that do not add up to 1 (%2 in all)")
                            .arg(name, QString::number(unnormalised)),
             .why = Tr::tr("Keyloom divides by the sum, but an engine that does not will pull them out of shape."),
             .node = part.node,
             .line = part.sourceLine,
             .fixLabel = Tr::tr("Normalise the Weights"),
             .fix = [node = part.node](Scene& edited) { normaliseWeights(edited, node); }});
}

/// One that has no area in any pose.
bool isDegenerate(const Part& part, std::size_t triangle) {
    const Mesh& mesh = *part.mesh;
    const std::uint32_t* corners = &mesh.indices[3 * triangle];
    if (corners[0] == corners[1] || corners[1] == corners[2] || corners[0] == corners[2])
        return true;
    const Vec3 first = Vec3(mesh.positions[corners[1]]) - Vec3(mesh.positions[corners[0]]);
    const Vec3 second = Vec3(mesh.positions[corners[2]]) - Vec3(mesh.positions[corners[0]]);
    return part.skin->isEmpty() && mesh.morphs.isEmpty() && !part.isSprite && glm::cross(first, second) == Vec3(0);
}

void removeDegenerates(Scene& scene) {
    for (Part& part : scene.parts) {
        std::vector<std::uint32_t> kept;
        for (std::size_t triangle = 0; triangle < part.mesh->triangleCount(); ++triangle) {
            if (!isDegenerate(part, triangle))
                kept.insert(kept.end(), &part.mesh->indices[3 * triangle], &part.mesh->indices[3 * triangle] + 3);
        }
        if (kept.size() < 3 * part.mesh->triangleCount()) {
            Mesh mesh = *part.mesh;
            mesh.indices = std::move(kept);
            part.mesh = std::move(mesh);
        }
    }
}

void checkTriangles(const Scene& scene, QList<Problem>& problems) {
    qint64 count = 0;
    QList<NodeId> nodes;
    int line = 0;
    for (const Part& part : scene.parts) {
        const qint64 before = count;
        for (std::size_t triangle = 0; triangle < part.mesh->triangleCount(); ++triangle)
            count += isDegenerate(part, triangle);
        line = nodes.isEmpty() ? part.sourceLine : line;
        if (count > before)
            nodes.append(part.node);
    }
    if (count > 0)
        problems.append({"mesh.degenerate",
                         Severity::Note,
                         Tr::tr("triangles of %1 have no area (%2 in all)")
                             .arg(quotedList(scene.nodes.namesOf(nodes)), QString::number(count)),
                         Tr::tr("They draw nothing, and can upset normals, collision and baking."),
                         nodes.front(),
                         -1,
                         {},
                         {},
                         line,
                         Tr::tr("Remove the Triangles"),
                         removeDegenerates});
}

void checkTextures(const Scene& scene, QList<Problem>& problems) {
    for (int index = 0; index < scene.images.size(); ++index) {
        if (!scene.images[index].bytes.isEmpty())
            continue;
        const auto user = std::find_if(scene.parts.begin(), scene.parts.end(),
                                       [&](const Part& part) { return hasInSlot(scene.materialOf(part), index); });
        problems.append({.id = "scene.missing-texture",
                         .message = Tr::tr("the texture '%1' is missing").arg(scene.images[index].path),
                         .why = Tr::tr("What uses it is drawn grey, or not at all."),
                         .node = user == scene.parts.end() ? NodeId::None : user->node});
    }
}

} // namespace

QList<Problem> checkMeshes(const Scene& scene) {
    QList<Problem> problems;
    for (const Part& part : scene.parts) {
        if (!part.skin->isEmpty())
            checkWeights(scene, part, problems);
    }
    checkTriangles(scene, problems);
    checkTextures(scene, problems);
    return problems;
}

} // namespace keyloom
