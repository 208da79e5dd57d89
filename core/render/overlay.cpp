#include "core/render/overlay.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr glm::vec4 boneColour{0.66F, 0.76F, 0.88F, 1.0F};
constexpr glm::vec4 markerColour{0.75F, 0.78F, 0.82F, 0.6F};

void addCorner(Mesh& mesh, const Vec3& position, const glm::vec4& colour) {
    mesh.indices.push_back(std::uint32_t(mesh.positions.size()));
    mesh.positions.emplace_back(position);
    mesh.colours.push_back(colour);
}

/// Two unit vectors at right angles to `axis`, the first as near to `hint` as it can be.
std::pair<Vec3, Vec3> acrossOf(const Vec3& axis, const Mat3& hints) {
    const Vec3 hint = std::abs(glm::dot(axis, hints[0])) < 0.8 ? hints[0] : hints[2];
    const Vec3 second = unitOrZero(glm::cross(axis, hint));
    return {glm::cross(second, axis), second};
}

class OverlayBuilder {
public:
    explicit OverlayBuilder(const View& view)
        : m_view(view), m_keyLight(view.camera.axes() * Vec3(-0.4, 0.55, 0.73)) {}

    void line(const Vec3& from, const Vec3& to, const glm::vec4& colour) {
        addCorner(m_overlay.lines, from - m_view.camera.target, colour);
        addCorner(m_overlay.lines, to - m_view.camera.target, colour);
    }

    void cross(const Mat4& world, const glm::vec4& colour) {
        const Vec3 origin = originOf(world);
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 arm = unitOrZero(world[axis]) * pixelsAt(origin, 7);
            line(origin - arm, origin + arm, colour);
        }
    }

    void bone(const Mat4& world, const Vec3& localTail, const glm::vec4& colour) {
        const Vec3 head = originOf(world);
        const Vec3 tail = transformPoint(world, localTail);
        const Mat3 axes = decompose(world).rotation;
        const double length = glm::distance(head, tail);
        const double joint = std::clamp(length * 0.07, pixelsAt(head, 2.5), pixelsAt(head, 5));
        octahedron(head - axes[1] * joint, head + axes[1] * joint, 0.5, joint, axes, colour);
        if (length > 0)
            octahedron(head, tail, 0.16, std::min(length * 0.09, pixelsAt(head, 9)), axes, colour);
    }

    void light(const Mat4& world, const Light& light, const glm::vec4& colour) {
        const Vec3 origin = transformPoint(world, light.position);
        const Mat3 facing = m_view.camera.axes();
        circle(origin, facing[0] * pixelsAt(origin, 5), facing[1] * pixelsAt(origin, 5), colour);
        const Vec3 beam = unitOrZero(Mat3(world) * light.direction);
        if (light.kind == LightKind::Point || beam == Vec3(0))
            return;
        const double reach = pixelsAt(origin, 34);
        line(origin, origin + beam * reach * 1.3, colour);
        if (light.kind != LightKind::Spot)
            return;
        const auto [first, second] = acrossOf(beam, Mat3(1));
        const Vec3 centre = origin + beam * reach * std::cos(light.coneAngle);
        const double radius = reach * std::sin(light.coneAngle);
        const glm::vec4 faint = colour * glm::vec4(1, 1, 1, 0.5);
        circle(centre, first * radius, second * radius, faint);
        for (const Vec3& side : {first, second, -first, -second})
            line(origin, centre + side * radius, faint);
    }

    Overlay take() { return std::move(m_overlay); }

private:
    double pixelsAt(const Vec3& point, double pixels) const { return pixels * m_view.camera.pixelSizeAt(point); }

    void circle(const Vec3& centre, const Vec3& first, const Vec3& second, const glm::vec4& colour) {
        constexpr int sides = 16;
        const auto at = [&](int step) {
            return centre + first * std::cos(2 * pi * step / sides) + second * std::sin(2 * pi * step / sides);
        };
        for (int step = 0; step < sides; ++step)
            line(at(step), at(step + 1), colour);
    }

    void triangle(const Vec3& a, const Vec3& b, const Vec3& c, const glm::vec4& colour) {
        const auto light = float(0.62 + 0.38 * glm::dot(unitOrZero(glm::cross(b - a, c - a)), m_keyLight));
        for (const Vec3& corner : {a, b, c})
            addCorner(m_overlay.triangles, corner - m_view.camera.target, {glm::vec3(colour) * light, colour.a});
    }

    void octahedron(const Vec3& head, const Vec3& tail, double waistAt, double radius, const Mat3& axes,
                    const glm::vec4& colour) {
        const auto [first, second] = acrossOf(unitOrZero(tail - head), axes);
        const Vec3 waist = glm::mix(head, tail, waistAt);
        const std::array ring{waist + first * radius, waist + second * radius, waist - first * radius,
                              waist - second * radius};
        for (std::size_t side = 0; side < ring.size(); ++side) {
            triangle(head, ring[(side + 1) % 4], ring[side], colour);
            triangle(tail, ring[side], ring[(side + 1) % 4], colour);
        }
    }

    const View& m_view;
    Vec3 m_keyLight;
    Overlay m_overlay;
};

} // namespace

Mesh backgroundMesh() {
    const glm::vec4 top(0.235F, 0.25F, 0.28F, 1.0F);
    const glm::vec4 bottom(0.135F, 0.143F, 0.16F, 1.0F);
    return {.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
            .colours = {bottom, bottom, top, top},
            .indices = {0, 1, 2, 0, 2, 3}};
}

Mesh gridMesh(const Camera& camera) {
    const double level = std::log10(camera.distance / 4);
    const double spacing = std::pow(10.0, std::floor(level));
    const double radius = camera.distance * 1.5;
    const double minorStrength = 1 - 0.75 * (level - std::floor(level));
    const int reach = int(std::ceil(radius / spacing));
    // A little below the ground, so as not to flicker on a floor that lies in it.
    const double sink = camera.distance * 5e-4;
    constexpr int pieces = 12;

    Mesh mesh{.primitive = Primitive::Lines};
    for (const int along : {0, 2}) {
        const int across = 2 - along;
        for (int step = -reach; step <= reach; ++step) {
            const double number = std::round(camera.target[across] / spacing) + step;
            glm::vec4 colour(0.62F, 0.66F, 0.72F, std::fmod(number, 10) == 0 ? 0.34 : 0.2 * minorStrength);
            if (number == 0)
                colour = along == 0 ? glm::vec4(0.92F, 0.33F, 0.38F, 0.75F) : glm::vec4(0.3F, 0.56F, 0.98F, 0.75F);
            // In pieces, so that the lines can fade out towards the rim.
            for (int end = 1; end <= 2 * pieces; ++end) {
                Vec3 position(0, -camera.target.y - sink, 0);
                position[across] = number * spacing - camera.target[across];
                position[along] = radius * (2.0 * (end >> 1) / pieces - 1);
                const double fade = 1 - glm::smoothstep(0.3, 1.0, std::hypot(position.x, position.z) / radius);
                addCorner(mesh, position, colour * glm::vec4(1, 1, 1, fade));
            }
        }
    }
    return mesh;
}

std::vector<bool> crossedNodes(const Scene& scene) {
    std::vector<bool> crossed(scene.nodes.size(), true);
    for (int index = 0; index < scene.nodes.size(); ++index) {
        const int parent = scene.nodes.parentIndex(index);
        const bool isBoneEnd = parent >= 0 && scene.nodes.at(parent).isBone &&
                               scene.nodes.at(parent).boneTail == scene.nodes.at(index).rest.location;
        crossed[index] = !scene.nodes.at(index).isBone && !isBoneEnd && scene.nodes.at(index).visibility.isEmpty();
        // What hangs below a node shows where it is.
        if (parent >= 0)
            crossed[parent] = false;
    }
    for (const Part& part : scene.parts)
        crossed[scene.nodes.indexOf(part.node)] = false;
    for (const Light& light : scene.lights)
        crossed[scene.nodes.indexOf(light.node)] = false;
    return crossed;
}

Overlay rigOverlay(const View& view) {
    const NodeTree& nodes = view.scene.nodes;
    const std::vector<bool> crossed = crossedNodes(view.scene);
    std::vector<bool> selected(nodes.size());
    for (const NodeId id : view.selection)
        selected[nodes.indexOf(id)] = true;

    OverlayBuilder builder(view);
    for (int index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes.at(index);
        const Mat4& world = view.pose.world[index];
        if (node.isBone && view.display.showsBones && view.pose.visible[index]) {
            builder.bone(world, node.boneTail, selected[index] ? selectionColour : boneColour);
            if (const int parent = nodes.parentIndex(index); parent >= 0 && nodes.at(parent).isBone)
                builder.line(originOf(view.pose.world[parent]), originOf(world),
                             boneColour * glm::vec4(1, 1, 1, 0.45));
        } else if (selected[index] || (crossed[index] && view.display.showsMarkers && view.pose.visible[index])) {
            builder.cross(world, selected[index] ? selectionColour : markerColour);
        }
    }
    for (const Light& light : view.scene.lights) {
        const int node = nodes.indexOf(light.node);
        const glm::vec4 colour(glm::mix(glm::clamp(light.colour, 0.0, 1.0), Vec3(1, 0.92, 0.6), 0.35), 0.9);
        if (view.shows(light))
            builder.light(view.pose.world[node], light,
                          selected[node] ? selectionColour
                                         : (light.kind == LightKind::Marker ? markerColour : colour));
    }
    return builder.take();
}

} // namespace keyloom
