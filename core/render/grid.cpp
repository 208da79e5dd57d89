#include "core/render/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom {
namespace {

constexpr std::array gridAxisColours{glm::vec4(0.92F, 0.33F, 0.38F, 0.75F), glm::vec4(0.5F, 0.78F, 0.25F, 0.75F),
                                     glm::vec4(0.3F, 0.56F, 0.98F, 0.75F)};

/// The axis that an orthographic camera looks straight along.
std::optional<int> facedAxis(const Camera& camera) {
    for (int axis = 0; axis < 3 && camera.isOrthographic; ++axis) {
        if (std::abs(camera.axes()[2][axis]) > 0.9999)
            return axis;
    }
    return std::nullopt;
}

/// Which of the file's own axes lies along this one of the world's.
int fileAxisAlong(const Scene& scene, int worldAxis) {
    const Vec3 shares = glm::abs(glm::transpose(Mat3(scene.toWorld))[worldAxis]);
    return shares.x >= std::max(shares.y, shares.z) ? 0 : (shares.y >= shares.z ? 1 : 2);
}

/// The power of ten, of metres or of a 2D scene's pixels, that the spacing is the whole part of.
double gridLevel(const Scene& scene, const Camera& camera) {
    if (scene.isFlat)
        return std::max(0.0, std::log10(camera.pixelSizeAt(camera.target) * 70 / scene.metresPerUnit()));
    return std::log10(facedAxis(camera) ? camera.pixelSizeAt(camera.target) * 90 : camera.distance / 4);
}

} // namespace

Mesh backgroundMesh() {
    const glm::vec4 top(0.235F, 0.25F, 0.28F, 1.0F);
    const glm::vec4 bottom(0.135F, 0.143F, 0.16F, 1.0F);
    return {.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
            .colours = {bottom, bottom, top, top},
            .indices = {0, 1, 2, 0, 2, 3}};
}

double gridSpacing(const Scene& scene, const Camera& camera) {
    return std::pow(10.0, std::floor(gridLevel(scene, camera))) * scene.lengthUnit();
}

Mesh gridMesh(const View& view) {
    const Camera& camera = view.camera;
    const std::optional<int> faced = facedAxis(camera);
    const int normal = faced.value_or(1);
    const double level = gridLevel(view.scene, camera);
    const double spacing = gridSpacing(view.scene, camera);
    const double radius =
        faced ? std::max(camera.size.x, camera.size.y) * camera.pixelSizeAt(camera.target) : camera.distance * 1.5;
    const double minor = (faced ? 0.12 : 0.2) * (1 - 0.75 * (level - std::floor(level)));
    const int reach = int(std::min(std::ceil(radius / spacing), 2000.0));
    // The ground lies a little low, so as not to flicker on a floor; a faced plane lies behind everything.
    const double height =
        faced ? -camera.axes()[2][normal] * camera.distance * 190 : -camera.target.y - camera.distance * 5e-4;
    // In pieces, so that the ground can fade out towards its rim.
    const int pieces = faced ? 1 : 12;

    Mesh mesh{.primitive = Primitive::Lines};
    const std::size_t count = std::size_t(2 * reach + 1) * 4 * pieces;
    mesh.positions.reserve(count);
    mesh.colours.reserve(count);
    mesh.indices.resize(count);
    std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
    const Mat3 axes(1);
    for (const int along : {(normal + 1) % 3, (normal + 2) % 3}) {
        const int across = 3 - normal - along;
        for (int step = -reach; step <= reach; ++step) {
            const double number = std::round(camera.target[across] / spacing) + step;
            glm::vec4 colour(0.62F, 0.66F, 0.72F, std::fmod(number, 10) == 0 ? (faced ? 0.2 : 0.34) : minor);
            if (number == 0)
                colour = gridAxisColours.at(fileAxisAlong(view.scene, along));
            const double aside = number * spacing - camera.target[across];
            const Vec3 middle = axes[across] * aside + axes[normal] * height;
            for (int end = 0; end <= pieces; ++end) {
                const double ahead = radius * (2.0 * end / pieces - 1);
                const double fade =
                    faced ? 1 : 1 - glm::smoothstep(0.3, 1.0, glm::length(Vec2(aside, ahead)) / radius);
                // Two pieces meet at each but the first and the last.
                for (int copy = end == 0 || end == pieces ? 1 : 0; copy < 2; ++copy) {
                    mesh.positions.emplace_back(middle + axes[along] * ahead);
                    mesh.colours.emplace_back(colour.r, colour.g, colour.b, colour.a * fade);
                }
            }
        }
    }
    return mesh;
}

} // namespace keyloom
