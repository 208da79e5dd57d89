#include "core/render/view.h"

#include <algorithm>

namespace keyloom {

Vec3 heatColour(double heat) {
    // Keep in step with mesh.frag.
    const std::array stops{Vec3(0.16, 0.25, 0.72), Vec3(0.1, 0.7, 0.85), Vec3(0.25, 0.8, 0.3),
                           Vec3(0.98, 0.85, 0.15), Vec3(0.95, 0.16, 0.12)};
    const double place = heat > 0 ? std::min(heat, 1.0) * 4 : 0;
    const std::size_t below = std::min(std::size_t(place), std::size_t(3));
    return glm::mix(stops[below], stops[below + 1], place - double(below));
}

int attributeSetCount(const Scene& scene, Shading shading) {
    if (shading != Shading::UvSet && shading != Shading::ColourSet)
        return 0;
    const bool isUv = shading == Shading::UvSet;
    const auto role = isUv ? VertexAttribute::Role::Uv : VertexAttribute::Role::Colour;
    int most = 0;
    for (const Part& part : scene.parts) {
        const auto further = int(std::ranges::count(part.mesh->attributes, role, &VertexAttribute::role));
        if (further > 0 || !(isUv ? part.mesh->uvs.empty() : part.mesh->colours.empty()))
            most = std::max(most, 1 + further);
    }
    return most;
}

QList<Light> posedLights(const Rig& rig, const Moment& moment, const DisplayOptions& display) {
    if (display.shading != Shading::Material || !display.usesSceneLights)
        return {};
    QList<Light> lights = rig.scene().lights;
    for (Light& light : lights)
        light = rig.posed(light, moment);
    return lights;
}

} // namespace keyloom
