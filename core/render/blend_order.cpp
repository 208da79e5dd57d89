#include "core/render/blend_order.h"

#include "core/pose/skinning.h"

#include <algorithm>

namespace keyloom::gl {
namespace {

/// In the camera's space.
struct PlacedPart {
    int part = 0;
    Vec3 centre{0};
    Vec3 normal{0}; ///< Zero unless it is flat.
    double distance = 0;
};

PlacedPart placedPart(const View& view, const Mat4& worldToView, int index, Cache& cache) {
    const Part& part = view.scene.parts[index];
    const Box& box = cache.bounds(part.mesh);
    if (box.isEmpty())
        return {index};
    const Mat4 toView = worldToView * (part.skin->isEmpty() ? view.pose.world[view.scene.nodes.indexOf(part.node)]
                                                            : SkinPalette(view.scene, part, view.pose).matrixOf(0));
    PlacedPart placed{index, transformPoint(toView, box.centre())};
    for (int axis = 0; axis < 3; ++axis) {
        if (box.max[axis] - box.min[axis] <= 1e-6 * box.diagonal())
            placed.normal = unitOrZero(normalMatrix(toView)[axis]);
    }
    // A pose that is not finite must not break the sorting.
    if (!std::isfinite(glm::length(placed.centre) + glm::length(placed.normal)))
        return {index};
    placed.distance = -placed.centre.z;
    return placed;
}

/// The same for a normal and its opposite.
std::array<long, 3> directionKey(const Vec3& normal) {
    const auto rounded = [](const Vec3& n) {
        return std::array{std::lround(n.x * 1e3), std::lround(n.y * 1e3), std::lround(n.z * 1e3)};
    };
    return std::max(rounded(normal), rounded(-normal));
}

bool isFurther(const PlacedPart& a, const PlacedPart& b) {
    return std::tie(b.distance, a.part) < std::tie(a.distance, b.part);
}

} // namespace

std::vector<int> backToFront(const View& view, const std::vector<int>& parts, Cache& cache) {
    if (parts.size() < 2)
        return parts;
    const Mat4 worldToView = view.camera.view();
    std::vector<PlacedPart> placed;
    placed.reserve(parts.size());
    for (const int part : parts)
        placed.push_back(placedPart(view, worldToView, part, cache));
    std::ranges::sort(placed, isFurther);

    std::vector<int> order;
    std::map<std::array<long, 3>, std::vector<std::size_t>> parallel;
    for (const PlacedPart& each : placed) {
        if (each.normal != Vec3(0))
            parallel[directionKey(each.normal)].push_back(order.size());
        order.push_back(each.part);
    }
    // Centres say little about close layers that are seen at an angle. Those share out their places afresh.
    for (const auto& [direction, places] : parallel) {
        const Vec3 normal = placed[places.front()].normal;
        std::vector<PlacedPart> layers;
        for (const std::size_t place : places) {
            PlacedPart& layer = layers.emplace_back(placed[place]);
            const double along = glm::dot(normal, layer.centre);
            const double away = view.camera.isOrthographic ? (normal.z > 0 ? -along : along) : std::abs(along);
            layer.distance = std::round(away / view.camera.distance * 1e8);
        }
        std::ranges::sort(layers, isFurther);
        for (std::size_t layer = 0; layer < layers.size(); ++layer)
            order[places[layer]] = layers[layer].part;
    }
    return order;
}

} // namespace keyloom::gl
