#include "tests/bench/big_scenes.h"

#include "core/image/image_codec.h"
#include "core/scene/sprites.h"
#include "core/sprites/sprite_edits.h"
#include "tests/support/scenes.h"

#include <map>
#include <numeric>

namespace keyloom::test {

int benchScale() {
    return std::max(1, qEnvironmentVariableIntValue("KEYLOOM_BENCH_SCALE"));
}

const Scene& millionKeys(int curves) {
    static std::map<int, Scene> made;
    if (made.contains(curves))
        return made[curves];
    std::mt19937 random(1);
    const int keys = (1'000'000 * benchScale() + curves - 1) / curves;
    Scene scene{.clips = {{.range = {0, 4.0 * (keys - 1)}}}};
    NodeId node = NodeId::None;
    for (int curve = 0; curve < curves; ++curve) {
        if (curve % 6 == 0)
            node = scene.nodes.add({.name = QString("node%1").arg(curve / 6)});
        const Channel channel = channelOf(curve % 6 < 3 ? Property::Location : Property::Scale, curve % 3);
        scene.clips.front().setCurve({node, channel}, randomCurve(random, keys, 4, curve, 10));
    }
    return made[curves] = scene;
}

Scene crowd(int nodes, int keys) {
    std::mt19937 random(1);
    Scene scene{.toWorld = zUpToWorld(), .clips = {{.range = {0, 4.0 * (keys - 1)}}}};
    for (int index = 0; index < nodes; ++index) {
        const NodeId node = scene.nodes.add({.name = QString("node%1").arg(index)});
        for (const Channel channel : channelsOf(RotationForm::EulerXYZ))
            scene.clips.front().setCurve({node, channel}, randomCurve(random, keys, 4, index, 0.02));
    }
    return scene;
}

Scene millionLinearKeys() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> number(0.5, 1.5);
    Scene scene{.clips = {{.name = "crowd", .range = {0, 333}}}};
    std::vector<double> frames(334);
    std::iota(frames.begin(), frames.end(), 0);
    for (int index = 0; index < 1000 * benchScale(); ++index) {
        const NodeId node =
            scene.nodes.add({.name = QString("node%1").arg(index), .rotationForm = RotationForm::Spherical});
        for (const Channel channel : channelsOf(RotationForm::Spherical)) {
            std::vector<double> values(frames.size());
            std::ranges::generate(values, [&] { return number(random); });
            scene.clips.front().setCurve({node, channel}, Curve::linear(frames, values));
        }
    }
    return scene;
}

namespace {

constexpr int jointsPerLimb = 10;
constexpr float jointLength = 0.1F;

/// Adds a tube that runs up from `base`, along the skin's last joints.
void addLimb(Mesh& mesh, Skin& skin, const Vec3& base) {
    constexpr std::uint32_t sides = 25;
    constexpr std::uint32_t bands = 100;
    const auto firstJoint = std::uint32_t(skin.joints.size() - jointsPerLimb);
    for (std::uint32_t ring = 0; ring <= bands; ++ring) {
        const float along = float(ring) / bands * (jointsPerLimb - 1);
        const std::uint32_t joint = std::min<std::uint32_t>(std::uint32_t(along), jointsPerLimb - 2);
        for (std::uint32_t side = 0; side < sides; ++side) {
            const auto here = std::uint32_t(mesh.positions.size());
            const std::uint32_t beside = here - side + (side + 1) % sides;
            const glm::vec3 normal(std::cos(2 * pi * side / sides), 0, std::sin(2 * pi * side / sides));
            mesh.positions.push_back(glm::vec3(base) + 0.04F * normal + glm::vec3(0, along * jointLength, 0));
            mesh.normals.push_back(normal);
            mesh.uvs.emplace_back(float(side) / sides, float(ring) / bands);
            if (ring < bands)
                mesh.indices.insert(mesh.indices.end(),
                                    {here, here + sides, beside, beside, here + sides, beside + sides});
            skin.influences.push_back({firstJoint + joint, 1 - (along - float(joint))});
            skin.influences.push_back({firstJoint + joint + 1, along - float(joint)});
            skin.firstInfluence.push_back(std::uint32_t(skin.influences.size()));
        }
    }
}

} // namespace

Scene millionKeyCharacter() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> number(0, 1);
    std::vector<double> frames(std::size_t(1112 * benchScale()));
    std::iota(frames.begin(), frames.end(), 0);
    Scene scene{.clips = {{.name = "Capture", .fps = 30, .range = {0, frames.back()}}}};
    const NodeId rig = scene.nodes.add({.name = "Rig"});
    Mesh mesh;
    Skin skin{.firstInfluence = {0}};
    for (int limb = 0; limb < 10; ++limb) {
        const Vec3 base(0.2 * limb, 0, 0);
        NodeId parent = rig;
        for (int link = 0; link < jointsPerLimb; ++link) {
            const Transform rest{link == 0 ? base : Vec3(0, jointLength, 0)};
            parent = scene.nodes.add({.parent = parent,
                                      .name = QString("joint%1").arg(skin.joints.size()),
                                      .rest = rest,
                                      .isBone = true,
                                      .boneTail = {0, jointLength, 0}});
            skin.joints.append({parent, translation(-base - Vec3(0, double(link) * jointLength, 0))});
            for (const Channel channel : channelsOf(RotationForm::EulerXYZ)) {
                // A slow swing with a little noise, as capture has.
                const double size = propertyOf(channel) == Property::Rotation ? 0.3 : 0.01;
                const double speed = 0.02 + 0.1 * number(random);
                std::vector<double> values(frames.size());
                std::ranges::transform(frames, values.begin(), [&](double frame) {
                    return rest[channel] + size * (std::sin(speed * frame) + 0.01 * number(random));
                });
                scene.clips.front().setCurve({parent, channel}, Curve::linear(frames, values));
            }
        }
        addLimb(mesh, skin, base);
    }
    scene.parts.append({.node = scene.nodes.add({.name = "Body"}), .mesh = mesh, .skin = skin});
    return scene;
}

QByteArray hingedGrids(int parts) {
    constexpr int columns = 26;
    constexpr int rows = 11;
    std::mt19937 random(1);
    const auto number = [&](double centre, double spread) {
        return ' ' + QByteArray::number(centre + spread * (double(random()) / 2147483648.0 - 1), 'f', 8);
    };
    QByteArray vertices;
    QByteArrayList indices;
    QByteArray commands;
    for (int part = 0; part < parts; ++part) {
        for (int vertex = 0; vertex < columns * rows; ++vertex) {
            const int row = vertex / columns;
            vertices += "VT" + number(0.02 * (vertex % columns), 0.005) + number(0.02 * row, 0.005) +
                        number(0, 0.005) + number(0, 0.1) + number(0, 0.1) + number(0.99, 0.01) + number(0.5, 0.5) +
                        number(0.5, 0.5) + '\n';
            for (const int corner : {0, columns, 1, 1, columns, columns + 1}) {
                if (vertex % columns < columns - 1 && row < rows - 1)
                    indices.append(QByteArray::number(part * columns * rows + vertex + corner));
            }
        }
        const QByteArray pivot = number(0, 10) + number(0, 2) + number(0, 10);
        const QByteArray tilt = number(0, 90);
        commands += "ANIM_begin\nANIM_trans" + pivot + pivot + "\nANIM_rotate 1 0 0" + tilt + tilt +
                    "\nANIM_rotate 0 1 0 0" + number(60, 30) + " 0 1 bench/part[" + QByteArray::number(part) +
                    "]\nTRIS " + QByteArray::number(1500 * part) + " 1500\n";
        commands += part % 10 == 0 ? "" : (part % 10 == 9 ? "ANIM_end\nANIM_end\n" : "ANIM_end\n");
    }
    QByteArray text = "I\n800\nOBJ\nPOINT_COUNTS " + QByteArray::number(parts * columns * rows) + " 0 0 " +
                      QByteArray::number(indices.size()) + '\n' + vertices;
    for (qsizetype first = 0; first < indices.size(); first += 10)
        text += "IDX10 " + indices.sliced(first, 10).join(' ') + '\n';
    return text + commands;
}

Scene levers(int count) {
    Scene scene;
    for (int index = 0; index < count; ++index) {
        const NodeId node =
            scene.nodes.add({.rest = {.location = {index % 50 - 25, (index - index % 50) / 50.0 - 20, 0}}});
        scene.parts.append({node, triangleMesh(0.5F)});
        Clip& clip =
            scene.clips.emplace_back(Clip{.control = QString("sim/lever[%1]").arg(index), .range = {0, 1}});
        clip.setCurve({node, Channel::RotationZ}, Curve::linear({0, 1}, {0, 1}, {.input = InputKind::Control}));
    }
    return scene;
}

Scene largeSprites() {
    constexpr int side = 4096;
    std::mt19937 random(1);
    EditState state{newFlatScene()};
    for (int index = 0; index < 4; ++index) {
        QImage image(side, side, QImage::Format_ARGB32);
        for (int row = 0; row < side; row += 4) {
            for (int column = 0; column < side; ++column)
                image.setPixel(column, row, 0xff000000 | QRgb(random() & 0x0f0f0f) | QRgb(row << 3));
            for (int copy = 1; copy < 4; ++copy)
                std::copy_n(image.constScanLine(row), image.bytesPerLine(), image.scanLine(row + copy));
        }
        state.scene.images.append(
            {.path = QString("%1.png").arg(index), .bytes = encodePng(image), .size = {side, side}});
        state = addSprites(state, {Picture{index}}, Vec3(0), {});
    }
    return state.scene;
}

Scene bigTree(int count) {
    Scene scene;
    for (int index = 0; index < count; ++index)
        scene.nodes.add({.parent = NodeId((index + 9) / 10), .name = QString("node%1").arg(index)});
    return scene;
}

} // namespace keyloom::test
