#include "tests/support/scenes.h"

#include "core/curve/handles.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

namespace keyloom::test {
namespace {

Curve withHandles(std::vector<Key> keys, const CurveRules& rules) {
    placeHandles(keys, rules);
    return Curve(keys, rules);
}

double between(std::mt19937& random, double low, double high) {
    return low + (high - low) * double(random()) / double(std::mt19937::max());
}

Vec3 randomVector(std::mt19937& random, double reach) {
    return {between(random, -reach, reach), between(random, -reach, reach), between(random, -reach, reach)};
}

void animate(Clip& clip, const Node& node, std::mt19937& random, bool animatesScale) {
    const bool turns = random() % 4 != 0;
    const bool slides = random() % 2 == 0;
    const Curve scale = randomCurve(random, 3, 12, 1, 0.3);
    for (const Channel channel : channelsOf(node.rotationForm)) {
        const Property property = propertyOf(channel);
        const bool isAngleChannel = isAngle(channel, node.rotationForm);
        if (property == Property::Location && slides)
            clip.setCurve({node.id, channel}, randomCurve(random, 3, 12, node.rest[channel], 0.5));
        else if (property == Property::Scale && animatesScale)
            clip.setCurve({node.id, channel}, scale);
        else if (property == Property::Rotation && turns &&
                 (isAngleChannel || node.rotationForm != RotationForm::AxisAngle))
            clip.setCurve({node.id, channel},
                          randomCurve(random, 4, 8, node.rest[channel], isAngleChannel ? 2.5 : 0.4));
    }
}

void addFlatFields(Scene& scene, NodeId id, const FormatData& extra) {
    scene.isFlat = scene.parts[1].isSprite = scene.materials[0].isUnlit = true;
    scene.materials[0].formatData = extra;
    scene.images[1] = {"glow", "not really an image", true, {64, 32}, "/art/glow.png", extra};
    scene.atlases = {{"Sheet", {64, 32}, {{"arm", {1, 2}, {3, 4}, true, {0.25, 0.75}, extra}}, 1, extra}};
    Node node = scene.nodes[id];
    node.guid = "0b6c1f";
    node.sprite = Sprite{1, 0, 0, {1, 2}, {9, 8}, {30, 40}, {0.1, 0.9}, {1, 0.5, 0.25, 0.75}, -3, false};
    node.weights = {0.25};
    scene.nodes.update(node);
    scene.clips[0].setCurve({id, Channel::TintAlpha}, Curve::linear({0, 9}, {1, 0}));
    scene.clips[0].setTiming(scene.clips[0].range, true);
}

void addWorkingFields(Scene& scene, NodeId id, const FormatData& extra) {
    Clip& clip = scene.clips[0];
    clip.tracks[0].isMuted = clip.tracks[0].isLocked = true;
    clip.markers = {{"Contact", 7.5}};
    clip.previewRange = Range{1, 4};
    Part& part = scene.parts.back();
    Mesh mesh = *part.mesh;
    mesh.morphs = {{"Bulge", {{0, 1, 0}, {0, 0, 1}}, {{1, 0, 0}, {0, 1, 0}}}};
    part.mesh = mesh;
    part.name = "Wire";
    part.manipulator = {"toggle", {"hand", "1", "0", "cockpit/switch"}, "Battery", {"manip_wheel 1"}, true};
    part.state.castsShadow = false;
    part.state.blocksCamera = true;
    part.state.gloss = 0.5;
    part.state.lightLevel = {"cockpit/dimmer", 0.1, 0.9};
    scene.cameras = {{id, "Shot", true, 4, 1.5, 0.2, 80, extra}};
    scene.imports = {{"/models/arm.glb", {{"units", "cm"}}, id, "baseline", "hash"}};
    scene.exports = {{"/objects/arm.obj", "obj8", {{"optimize", "true"}}, id, "Wave", 0.002}};
}

} // namespace

Key bezierKey(Point at, Point left, Point right) {
    return {at, Interpolation::Bezier, {left, HandleType::Free}, {right, HandleType::Free}};
}

Curve smoothCurve(std::initializer_list<Point> points, const CurveRules& rules) {
    std::vector<Key> keys;
    for (const Point point : points)
        keys.push_back({point, Interpolation::Bezier});
    return withHandles(keys, rules);
}

Curve randomCurve(std::mt19937& random, int count, double spacing, double centre, double amplitude) {
    std::vector<Key> keys;
    keys.reserve(count);
    for (int index = 0; index < count; ++index)
        keys.push_back({{index * spacing, centre + between(random, -amplitude, amplitude)}, Interpolation::Bezier});
    return withHandles(keys, {});
}

Mesh triangleMesh(float size) {
    return {.positions = {{0, 0, 0}, {size, 0, 0}, {0, size, 0}},
            .normals = {{0, 0, 1}, {0, 0, 1}, {0, 0, 1}},
            .uvs = {{0, 0}, {1, 0}, {0, 1}},
            .indices = {0, 1, 2}};
}

Scene versionOneScene() {
    const FormatData extra{{"test", 7}};
    Scene scene{.toWorld = zUpToWorld() * Mat4(Mat3(0.01)),
                .materials = {{"Paint", {0.1, 0.2, 0.3, 0.4}, {0.5, 0.6, 0.7}, 0, 1, 0}},
                .images = {{"maps/paint.png", {}, false}, {"glow", "not really an image", true}},
                .source = {"test", "Built in code", {{"units", "0.01 m"}}},
                .formatData = extra};
    const NodeId arm = scene.nodes.add({NodeId(5),
                                        NodeId::None,
                                        QString::fromUtf8("Ärm 模型"),
                                        RotationForm::EulerZXY,
                                        {{1, 2, 3}, {0.1, 0.2, 0.3, 1}, {1, -2, 0.5}},
                                        translation({0.1, 0, 0}),
                                        true,
                                        {0, 4, 0},
                                        {{true, "cockpit/switch", -1, 0.8, 2}},
                                        12,
                                        extra});
    const NodeId hand =
        scene.nodes.add({.id = NodeId(2), .parent = arm, .name = "Hand", .rotationForm = RotationForm::Spherical});

    Mesh mesh = triangleMesh();
    mesh.colours = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 0.5}};
    const Skin skin{{{arm, translation({1, 0, 0})}, {hand, Mat4(1)}}, {{0, 1}, {0, 0.25}, {1, 0.75}}, {0, 1, 3, 3}};
    scene.parts.append({hand, mesh, skin, 0, {AlphaMode::Cutout, 0.25, true}, 13, extra});
    scene.parts.append({.node = arm, .mesh = scene.parts.front().mesh});
    scene.parts.append(
        {.node = arm,
         .mesh = Mesh{.primitive = Primitive::Lines, .positions = {{0, 0, 0}, {1, 1, 1}}, .indices = {0, 1}}});
    scene.lights.append({hand, LightKind::Spot, {1, 2, 3}, {0, -1, 0}, {1, 0.5, 0.25}, 40, 0.3, 14, extra});

    const std::vector<Key> keys{
        {{-1.5, 0.1}, Interpolation::Bezier, {{-3, 1}, HandleType::Aligned}, {{1, -1}, HandleType::Vector}},
        {{7, 1.0 / 3}, Interpolation::Constant, {{5, 2}, HandleType::Free}, {{9, 2}, HandleType::Auto}},
        {.at = {9, 1e-9}, .isBreakdown = true}};
    const CurveRules rules{
        InputKind::Time, Extrapolation::Extend, {CycleMode::Mirror, 2}, {CycleMode::Offset, 0}, 0, Smoothing::None};
    Clip wave{.name = "Wave", .fps = 29.97, .range = {-2, 30}, .formatData = extra};
    wave.setCurve({arm, Channel::RotationY}, Curve(keys, rules), 15);
    Clip lever{.name = "Lever", .control = "cockpit/lever", .range = {0, 1}};
    lever.setCurve({hand, Channel::LocationX},
                   Curve::linear({0, 1}, {0, 2}, {.input = InputKind::Control, .loopPeriod = 4}));
    scene.clips = {wave, lever};

    scene.bindings = {{"cockpit/wave", 1, -1, "Wave", hand, Range{2, 8}, Ends::Loop},
                      {.control = "cockpit/all", .clip = "Wave"}};
    scene.levels = {{0, 100}, {100, 900}};
    scene.drawsInOrder = scene.materials.front().glowsOnlyAtNight = true;
    scene.parts.back().state = {.isDrawn = false, .testsDepth = false, .polygonOffset = 2};
    scene.parts.back().level = scene.lights.back().level = 1;
    scene.parts.back().manipulatorStamp = "stamp";
    addFlatFields(scene, arm, extra);
    addWorkingFields(scene, hand, extra);
    return scene;
}

Scene openModelScene() {
    using enum Channel;
    Scene scene{.materials = {{"Paint"}}};
    const NodeId body = scene.nodes.add(
        {.name = "Body", .rest = {{1, 0, 0}, {0, 0.2, 0, 1}, {1, 2, 1.5}}, .customProperties = {{"health", 3}}});
    const NodeId upper = scene.nodes.add(
        {.parent = body,
         .name = "Upper",
         .rotationForm = RotationForm::EulerZXY,
         .rest = {{0, 1, 0}},
         .pivots = Pivots{{0.1, 0, 0}, {0, 0.2, 0}, {0, 0, 0.1}, {0.3, 0, 0}, {0.4, 0.1, -0.2}, {0, 0.3, 0.1}},
         .inheritMode = InheritMode::CompensateScale});
    const NodeId lower = scene.nodes.add({.parent = upper,
                                          .name = "Lower",
                                          .rest = {{0.2, 1, 0}},
                                          .weights = {0.25},
                                          .inheritMode = InheritMode::WithoutShear});
    const NodeId lamp = scene.nodes.add({.name = "Lamp", .rest = {{0, 3, 3}}});

    Mesh mesh = triangleMesh();
    mesh.attributes = {{"Lightmap", VertexAttribute::Role::Uv, 2, {0, 0, 0.5, 0, 0, 0.5}},
                       {"_HEAT", VertexAttribute::Role::Other, 1, {1, 2, 3}}};
    mesh.morphs = {
        {"Bulge", {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}}, {}, {{"_HEAT", VertexAttribute::Role::Other, 1, {1, 1, 0}}}}};
    scene.parts = {{.node = lower, .mesh = mesh, .material = 0}, {.node = upper, .mesh = triangleMesh(0.5)}};
    scene.lights = {{lamp, LightKind::Spot}};
    scene.cameras = {{lamp, "Shot"}};

    const ObjectId wave = objectId(ObjectKind::Layer, 1);
    Clip clip{.name = "Reach", .range = {0, 24}, .layers = {{wave, "Wave", LayerMode::Additive, 0.5}}};
    const auto key = [&](TrackId id, double from, double to) {
        clip.setCurve(id, smoothCurve({{0, from}, {10, to}, {24, from}}));
    };
    key({body, ScaleX}, 1, 1.8);
    key({body, FirstCustom}, 3, 1);
    key({upper, RotationX}, 0, 1.2);
    key({upper, RotationZ, wave}, 0, 0.7);
    key({upper, ScaleY}, 1, 1.3);
    key({lower, RotationY}, 0.1, -0.9);
    key({lower, LocationX, wave}, 0, 0.4);
    key({identify(scene, scene.cameras[0]), channelOf(*findProperty(ObjectKind::Camera, u"field_of_view"), 0)}, 0.5,
        1);
    key({identify(scene, scene.lights[0]), channelOf(*findProperty(ObjectKind::Light, u"intensity"), 0)}, 1, 9);
    key({identify(scene, scene.materials[0]), channelOf(*findProperty(ObjectKind::Material, u"colour"), 1)}, 0.6,
        0.1);
    clip.setCurve({lamp, Visible},
                  Curve(std::array{Key{{0, 1}, Interpolation::Constant}, Key{{18, 0}, Interpolation::Constant}}));
    scene.clips = {clip};
    scene.formatData = {
        {"test", QCborMap{{"favourite", objectReference(scene.materials[0].id)}, {"aim", objectReference(lower)}}}};
    return scene;
}

Scene randomHierarchy(unsigned seed, int nodeCount, bool animatesScale) {
    std::mt19937 random(seed);
    Scene scene{.clips = {{.name = "Random", .range = {0, 24}}}};
    for (int index = 0; index < nodeCount; ++index) {
        const int parent = int(random() % unsigned(index + 1)) - 1;
        Node node{
            .parent = parent < 0 ? NodeId::None : scene.nodes.at(parent).id,
            .name = QString("node%1").arg(index),
            .rotationForm = RotationForm((seed + unsigned(index)) % 9),
            .rest = {randomVector(random, 1), Vec4(randomVector(random, 1), 1), Vec3(between(random, 0.7, 1.3))}};
        if (random() % 3 == 0)
            node.offset = translation(randomVector(random, 1)) * Mat4(rotationAbout(randomVector(random, 1), 1));
        if (random() % 5 == 0)
            node.offset = node.offset * glm::scale(Mat4(1), Vec3(-1, 1, 1));
        node.id = scene.nodes.add(node);
        scene.parts.append(
            {.node = node.id, .mesh = transformed(triangleMesh(), translation(randomVector(random, 0.5)))});
        if (random() % 4 != 0)
            animate(scene.clips.front(), node, random, animatesScale);
    }
    return scene;
}

} // namespace keyloom::test
