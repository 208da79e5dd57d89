#include "core/render/picking.h"

#include "core/pose/skinning.h"
#include "core/render/overlay.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include <algorithm>

namespace keyloom {
namespace {

constexpr double reachInPixels = 7;

/// Keeps the node with the lowest score offered.
struct Best {
    double score = infinity;
    NodeId node = NodeId::None;

    void offer(double candidate, NodeId id) {
        if (candidate < score)
            *this = {candidate, id};
    }
};

double pixelsFromSegment(const Camera& camera, const Vec2& pixel, const Vec3& from, const Vec3& to) {
    const std::optional<Vec2> start = camera.pixelOf(from);
    const std::optional<Vec2> end = camera.pixelOf(to);
    if (!start || !end)
        return infinity;
    const Vec2 along = *end - *start;
    // Short of the tail, where the next bone's head should win.
    const double fraction =
        along == Vec2(0) ? 0 : std::clamp(glm::dot(pixel - *start, along) / glm::dot(along, along), 0.0, 0.95);
    return glm::distance(pixel, *start + along * fraction);
}

NodeId pickOverlay(const View& view, const Vec2& pixel) {
    const std::vector<bool> crossed = crossedNodes(view.scene);
    Best best{reachInPixels};
    for (int index = 0; index < view.scene.nodes.size(); ++index) {
        const Node& node = view.scene.nodes.at(index);
        const Mat4& world = view.pose.world[index];
        if (view.pose.visible[index] &&
            (node.isBone ? view.display.showsBones : crossed[index] && view.display.showsMarkers))
            best.offer(pixelsFromSegment(view.camera, pixel, originOf(world), transformPoint(world, node.boneTail)),
                       node.id);
    }
    for (const Light& light : view.scene.lights) {
        const int node = view.scene.nodes.indexOf(light.node);
        const Vec3 position = transformPoint(view.pose.world[node], light.position);
        if (view.shows(light))
            best.offer(pixelsFromSegment(view.camera, pixel, position, position), light.node);
    }
    return best.node;
}

NodeId pickMesh(const View& view, const Vec2& pixel) {
    const Ray ray = view.camera.rayThrough(pixel);
    Best best;
    for (const Part& part : view.scene.parts) {
        if (!view.shows(part))
            continue;
        const Mesh mesh = PosedPart(view.scene, part, view.pose).mesh();
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            const auto corner = [&](std::size_t index) {
                return Vec3(mesh.positions[mesh.indices[3 * triangle + index]]);
            };
            Vec2 within;
            double distance = 0;
            if (glm::intersectRayTriangle(ray.origin, ray.direction, corner(0), corner(1), corner(2), within,
                                          distance) &&
                distance > 0 &&
                (part.state.isTwoSided ||
                 glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), ray.direction) < 0))
                best.offer(distance, part.node);
        }
    }
    return best.node;
}

} // namespace

NodeId pickNode(const View& view, const Vec2& pixel) {
    const NodeId inFront = pickOverlay(view, pixel);
    return inFront != NodeId::None ? inFront : pickMesh(view, pixel);
}

} // namespace keyloom
