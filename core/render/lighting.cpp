#include "core/render/lighting.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr double dimmedSky = 0.04;
constexpr std::size_t mostShaderLights = 32;
constexpr glm::vec4 noCone(0, 1, 0, 0);

Lighting builtInLighting(const View& view) {
    struct Lamp {
        Vec3 direction;
        Vec3 irradiance;
        double radius;
    };
    const std::array lamps{Lamp{keyLightDirection, {2.1, 2.05, 1.95}, 0.14},
                           Lamp{glm::normalize(Vec3(0.85, 0.25, 0.45)), {0.5, 0.54, 0.6}, 0.3},
                           Lamp{glm::normalize(Vec3(0.1, 0.45, -0.9)), {0.9, 0.9, 0.9}, 0.2}};
    Lighting lighting{.skyStrength = view.display.isNight ? dimmedSky : 1};
    const Mat3 toView(view.camera.view());
    for (const Lamp& lamp : lamps)
        lighting.lights.push_back({Vec4(toView * lamp.direction, 0),
                                   Vec4(lamp.irradiance * lighting.skyStrength, lamp.radius), glm::vec4(0),
                                   noCone});
    return lighting;
}

ShaderLight shaderLightOf(const Light& light, const Mat4& toView, double exposure) {
    const Vec3 axis = unitOrZero(Mat3(toView) * light.direction);
    const bool isSun = light.kind == LightKind::Directional;
    ShaderLight made{isSun ? Vec4(-axis, 0) : Vec4(transformPoint(toView, light.position), 1),
                     Vec4(glm::max(light.colour * light.intensity * exposure, 0.0), 0.02),
                     Vec4(axis, light.range > 0 ? 1 / light.range : 0), noCone};
    if (light.kind == LightKind::Spot) {
        const double outer = std::cos(light.coneAngle);
        const double scale = 1 / std::max(std::cos(light.innerConeAngle) - outer, 1e-3);
        made.cone = Vec4(scale, -outer * scale, 0, 0);
    }
    return made;
}

} // namespace

Lighting lightingOf(const View& view) {
    if (!view.display.usesSceneLights)
        return builtInLighting(view);
    const QList<Light>& posed = view.lights.size() == view.scene.lights.size() ? view.lights : view.scene.lights;
    const auto worldOf = [&](const Light& light) { return view.pose.world[view.scene.nodes.indexOf(light.node)]; };
    std::vector<std::pair<double, const Light*>> shining;
    double strongest = 0;
    bool hasLights = false;
    for (qsizetype index = 0; index < posed.size(); ++index) {
        const Light& light = posed[index];
        if (light.kind == LightKind::Marker)
            continue;
        hasLights = true;
        const double distance = glm::distance(transformPoint(worldOf(light), light.position), view.camera.target);
        const double falloff =
            light.kind == LightKind::Directional ? 1 : std::pow(std::max(view.camera.distance / 4, distance), -2);
        // A light that is dimmed or switched off must not open the exposure.
        strongest = std::max(strongest, falloff * std::max(light.intensity, view.scene.lights[index].intensity));
        if (view.holds(light.node, light.level) && falloff * light.intensity > 0)
            shining.emplace_back(falloff * light.intensity, &light);
    }
    if (!hasLights)
        return builtInLighting(view);
    std::ranges::sort(shining, std::greater());
    shining.resize(std::min(shining.size(), mostShaderLights));
    Lighting lighting{.skyStrength = dimmedSky};
    for (const auto& [strength, light] : shining)
        lighting.lights.push_back(shaderLightOf(*light, view.camera.view() * worldOf(*light), pi / strongest));
    return lighting;
}

} // namespace keyloom
