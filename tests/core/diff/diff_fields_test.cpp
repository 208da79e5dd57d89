#include "core/diff/comparison.h"
#include "core/diff/report/dump.h"
#include "core/scene/fields.h"
#include "core/scene/sprites.h"
#include "tests/support/art.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <set>

using namespace keyloom;
using namespace keyloom::test;

namespace {

template <typename T>
concept Structure = requires(T& value, void (*field)(const char*, int&)) { fields::visit(field, value); };

/// Walks every stored field of a scene, and changes the one whose turn it is.
class Mutator {
public:
    Mutator(unsigned seed, int turn)
        : m_random(seed * 7919 + unsigned(turn)), m_turn(turn), m_grows(seed % 2 == 0) {}

    template <typename T>
    void walk(const QString& path, T& value) {
        if constexpr (Structure<T>) {
            auto field = [&](const char* name, auto& member) {
                this->walk(path.isEmpty() ? name : path + '.' + name, member);
            };
            fields::visit(field, value);
        } else if (isDue(path)) {
            change(value);
        }
    }
    template <Structure T>
    void walk(const QString& path, QList<T>& list) {
        if (isDue(path) && !list.isEmpty())
            m_grows ? list.append(T(list.constLast())) : list.removeLast();
        for (T& item : list)
            walk(path, item);
        if (T spare; list.isEmpty() && m_turn < 0)
            walk(path, spare);
    }
    template <typename T>
    void walk(const QString& path, std::optional<T>& optional) {
        if (T spare; optional || m_turn < 0)
            walk(path, optional ? *optional : spare);
    }
    template <typename T>
    void walk(const QString& path, Shared<T>& shared) {
        T copy = *shared;
        walk(path, copy);
        shared = copy;
    }
    void walk(const QString& path, Shared<Curve>& curve) {
        Curve::Arrays arrays = curve->toArrays();
        CurveRules rules = curve->rules();
        walk(path, arrays);
        walk(path + ".rules", rules);
        curve = Curve(arrays, rules);
    }
    void walk(const QString& path, NodeTree& tree) {
        QList<Node> nodes(tree.begin(), tree.end());
        for (Node& node : nodes)
            walk(path, node);
        tree = {};
        for (const Node& node : std::as_const(nodes)) {
            isSound = isSound && node.id != NodeId::None && !tree.contains(node.id) &&
                      (node.parent == NodeId::None || tree.contains(node.parent));
            if (isSound)
                tree.add(node);
        }
    }

    QStringList paths;
    QString changed;
    bool isSound = true;

private:
    bool isDue(const QString& path) {
        paths.append(path);
        changed = paths.size() - 1 == m_turn ? path : changed;
        return paths.size() - 1 == m_turn;
    }
    double step() { return 0.2 + double(m_random() % 100) / 1000; }

    void change(bool& flag) { flag = !flag; }
    void change(int& number) { number += number > 0 ? -1 : 1; }
    void change(std::uint8_t& flag) { flag = flag == 0 ? 1 : 0; }
    void change(std::uint32_t& index) { index += index > 0 ? -1 : 1; }
    void change(double& number) {
        number += (number >= 0.5 ? -1 : 1) * step() * std::max(1.0, std::abs(number) / 4);
    }
    void change(float& number) { number += float(step()); }
    void change(QString& text) { text += "2"; }
    void change(QStringList& words) { words.append("more"); }
    void change(QMap<QString, QString>& texts) { texts.insert("more", "text"); }
    void change(FormatData& data) { data.insert(QLatin1String("some_plugin"), QCborMap{{"new_field", step()}}); }
    void change(QByteArray& bytes) { bytes = bytes.startsWith("\x89PNG") ? flatPng(Qt::green) : bytes + "2"; }
    void change(Mat4& matrix) { change(matrix[3][int(m_random() % 3)]); }
    void change(Influence& influence) { change(influence.weight); }
    void change(Curve::Handles& handles) {
        change(reinterpret_cast<std::array<double, 4>&>(handles)[1]),
            change(reinterpret_cast<std::array<double, 4>&>(handles)[3]);
    }
    void change(Curve::Style& style) { reinterpret_cast<Interpolation&>(style) = Interpolation::Constant; }
    template <glm::length_t Size, typename Number>
    void change(glm::vec<Size, Number>& vector) {
        change(vector[int(m_random() % 2)]);
    }
    template <typename T>
    void change(std::vector<T>& array) {
        for (std::size_t index = array.empty() ? 0 : m_random() % std::min<std::size_t>(array.size(), 2);
             index < array.size(); index += 2)
            change(array[index]);
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void change(Enum& value) {
        value = Enum(int(value) > 1 || (int(value) == 1 && m_random() % 2 == 0) ? int(value) - 1 : int(value) + 1);
    }

    static QByteArray flatPng(QColor colour) {
        QImage pixels(8, 8, QImage::Format_RGBA8888);
        pixels.fill(colour);
        return encodePng(pixels);
    }

    std::mt19937 m_random;
    int m_turn;   ///< -1 only lists the paths, also those of lists that are empty.
    bool m_grows; ///< A list gains an item, instead of losing one.
};

QByteArray translucentPng(QColor colour) {
    QImage pixels(8, 8, QImage::Format_RGBA8888);
    colour.setAlpha(128);
    pixels.fill(colour);
    return encodePng(pixels);
}

/// Something of every kind, where each field can matter.
Scene solidScene() {
    Scene scene{.materials = {{"Paint", {0.6, 0.6, 0.6, 1}, {0.6, 0.6, 0.6}, 0, 1, 2}, {"Plain"}},
                .images = {{"a.png", translucentPng(Qt::red)},
                           {"b.png", translucentPng(Qt::blue)},
                           {"c.png", translucentPng(Qt::gray)}},
                .source = {"test", "Built in code", {}, {{"old.fbx", "a lens was dropped", Topic::Loss, "digest"}}},
                .levels = {{0, 100}, {100, 900}}};
    const NodeId root = scene.nodes.add(
        {.name = "Root", .rest = {{1, 0, 0}, {0.3, 0.4, 0.5, 1}}, .visibility = {{false, "switch", 0.6, 0.8, 2}}});
    const NodeId bone = scene.nodes.add({.parent = root, .name = "Bone", .rest = {{0, 1, 0}}, .isBone = true});
    const NodeId face = scene.nodes.add({.parent = bone, .name = "Face", .rest = {{0, 0, 2}}, .weights = {0.25}});
    const NodeId lens = scene.nodes.add({.name = "Lens", .rest = {{0, 3, 3}}});
    Mesh mesh = triangleMesh();
    mesh.colours = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};
    mesh.morphs = {{"Smile", {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}}, {{1, 0, 0}, {1, 0, 0}, {0, 0, 0}}}};
    const Skin skin{
        {{root, Mat4(1)}, {bone, Mat4(1)}}, {{0, 0.5}, {1, 0.5}, {0, 0.25}, {1, 0.75}, {1, 1}}, {0, 2, 4, 5}};
    scene.parts = {
        {.node = face, .mesh = mesh, .skin = skin, .material = 0},
        {.node = root,
         .mesh = triangleMesh(2),
         .material = 0,
         .state = {.alpha = AlphaMode::Cutout, .lightLevel = {"dimmer", 0.1, 0.9}},
         .manipulator = {"toggle", {"hand", "1", "0", "battery"}, "Battery"}},
        {.node = face, .mesh = transformed(triangleMesh(3), translation({5, 0, 0})), .material = 1, .level = 1}};
    scene.lights = {{bone, LightKind::Spot, {1, 2, 3}, {0.3, -1, 0.4}}};
    scene.cameras = {{lens, "Shot"}};

    Clip wave{.name = "Wave", .range = {-20, 50}, .markers = {{"Contact", 7}}, .previewRange = Range{1, 4}};
    const Curve swing = smoothCurve({{10, 0}, {15, 1}, {20, 0.5}});
    Curve::Arrays tagged = swing.toArrays();
    tagged.breakdowns = {0, 1};
    wave.setCurve({bone, Channel::LocationY},
                  Curve(tagged, {.before = {CycleMode::Repeat, 1}, .after = {CycleMode::Repeat, 1}}));
    wave.setCurve({root, Channel::LocationY}, Curve::linear({10, 20}, {0, 1}));
    Clip lever{.name = "Lever", .control = "lever", .range = {0, 1}};
    lever.setCurve({lens, Channel::LocationX},
                   Curve::linear({0, 1}, {0, 2}, {.input = InputKind::Control, .loopPeriod = 4}));
    scene.clips = {wave, lever, {.name = "Wave2", .range = {0, 10}}};
    scene.bindings = {{"wave", 0, 1, "Wave", bone, Range{2, 8}, Ends::Extend}};
    scene.imports = {{"/models/arm.glb", {}, lens, "baseline", "hash"}};
    scene.exports = {{"/objects/arm.obj", "obj8", {}, lens, "Wave", 0.002}};
    scene.boneMaps = {
        {{{"hips", "Hips"}}, {{"hips", "pelvis"}}, false, {{"Tail1", "tail", "Tail3", "tip"}}, 5, 0.1, 0.2}};
    return scene;
}

/// Two scenes and a node in neither, variants, and a material with all its maps.
Scene alternativesScene() {
    Scene scene{.materials = {{.name = "Paint",
                               .image = 0,
                               .emissionImage = 0,
                               .normalImage = 0,
                               .metalRoughnessImage = 1,
                               .occlusionImage = 1,
                               .alphaCutoff = 0.3,
                               .customProperties = {{"ior", 1.5}}},
                              {"Red"},
                              {"Blue"}},
                .images = {{"a.png", translucentPng(Qt::red)}, {"b.png", translucentPng(Qt::blue)}}};
    std::vector<NodeId> nodes;
    for (const char* name : {"Door", "Lid", "Spare", "Other spare"})
        nodes.push_back(scene.nodes.add({.name = name, .rest = {{double(nodes.size()), 0, 0}}}));
    scene.parts = {{.node = nodes[0],
                    .mesh = triangleMesh(),
                    .material = 0,
                    .variants = {{0, 1, {.lightLevel = {"dimmer", 0.1, 0.9}}}, {1, 2}}}};
    scene.cameras = {{.node = nodes[1], .isOrthographic = true}};
    scene.subscenes = {{"Day", {nodes[0]}}, {"Night", {nodes[1], nodes[0]}}};
    scene.nodesInNoSubscene = {nodes[2], nodes[3]};
    scene.variants = {{"Red"}, {"Blue"}};
    return scene;
}

Scene flatScene() {
    Scene scene = newFlatScene();
    scene.images = {{"sheet.png", translucentPng(Qt::red), true, {8, 8}},
                    {"other.png", translucentPng(Qt::blue), true, {8, 8}}};
    scene.atlases = {{"Sheet", {8, 8}, {{"arm", {0, 0}, {4, 2}}, {"leg", {4, 4}, {2, 4}}}, 0},
                     {"Spare", {8, 8}, {{"head", {1, 1}, {2, 2}}}, 1}};
    scene.clips = {{.name = "Idle", .range = {0, 10}}};
    for (const int index : {0, 1}) {
        Node node = newFlatNode(index == 0 ? "Back" : "Front");
        node.sprite = Sprite{.image = 0,
                             .atlas = index - 1,
                             .frame = index - 1,
                             .sourceMax = {4, 4},
                             .size = Vec2(40 + 20 * index),
                             .sort = 1};
        scene.clips[0].setCurve({scene.nodes.add(node), Channel::LocationX}, Curve::linear({0, 6}, {0, 5}));
    }
    scene.clips[0].setTiming({0, 10}, true);
    refreshSprites(scene);
    return scene;
}

/// Swaps, sort keys, a key that shows, and all that passes to children.
Scene swappingScene() {
    Scene scene = flatScene();
    Node joint = newFlatNode("Joint");
    joint.groupTint = Vec4(0.9);
    Node body = newFlatNode("Body", scene.nodes.add(joint));
    body.sprite = Sprite{.image = 0, .sourceMax = {4, 4}, .size = Vec2(30), .tint = Vec4(0.8), .isVisible = false};
    body.sprite->passesTint = body.sprite->passesVisibility = true;
    Node eyes = newFlatNode("Eyes", scene.nodes.add(body));
    eyes.sprite = Sprite{.image = 0, .sourceMax = {2, 2}, .size = Vec2(10), .picture = 1};
    eyes.sprite->swaps = {{.image = 1, .sourceMax = {3, 3}, .size = Vec2(12)}, {0, 0, 0, {}, {4, 2}, Vec2(14)}};
    const NodeId id = scene.nodes.add(eyes);
    scene.clips[0].setCurve({eyes.parent, Channel::Visible}, Curve::linear({0, 2, 10}, {0, 1, 1}));
    scene.clips[0].setCurve({eyes.parent, Channel::Sort}, Curve::linear({0, 8}, {0, 2}));
    scene.clips[0].setCurve({id, Channel::Picture}, Curve::linear({2, 8}, {0, 2}));
    scene.clips.append({.name = "Still", .range = {0, 1}});
    scene.clips[1].setCurve({eyes.parent, Channel::Visible}, Curve::linear({0}, {1}));
    refreshSprites(scene);
    return scene;
}

/// What FBX adds: an in-between, a dual-quaternion skin that follows its node, and offsets that stay.
Scene deformersScene() {
    Scene scene;
    const NodeId root = scene.nodes.add({.name = "Root", .isBone = true});
    const NodeId bone = scene.nodes.add({.parent = root, .name = "Bone", .rest = {{0, 1, 0}}, .isBone = true});
    const NodeId face = scene.nodes.add({.name = "Face", .weights = {0.25}});
    Mesh mesh = triangleMesh();
    mesh.morphs = {
        {.name = "Smile",
         .positions = {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}},
         .normals = {{1, 0, 0}, {1, 0, 0}, {0, 0, 0}},
         .inBetweens = {{"Half", 0.4, {{1, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{1, 1, 0}, {1, 1, 0}, {1, 1, 0}}}}}};
    Skin skin{{{root, Mat4(1)}, {bone, Mat4(1)}}, {{0, 0.5}, {1, 0.5}, {0, 0.25}, {1, 0.75}, {1, 1}}, {0, 2, 4, 5}};
    skin.dualQuaternionShares = {0.5, 0.5, 0.5};
    skin.nodeAtBinding = Mat4(1);
    scene.parts = {{.node = face, .mesh = mesh, .skin = skin}};
    scene.clips = {{.name = "Climb", .range = {-20, 50}}};
    const Cycle once{CycleMode::Offset, 1};
    scene.clips[0].setCurve({bone, Channel::LocationY},
                            Curve::linear({10, 20}, {0, 1}, {.before = once, .after = once}));
    return scene;
}

/// What only a project holds: a rig, a sequence with its sound, a masked layer and a pose library.
Scene projectScene() {
    Scene scene;
    const NodeId hip = scene.nodes.add({.name = "Hip", .isBone = true});
    const NodeId knee = scene.nodes.add({.parent = hip, .name = "Knee", .rest = {{0, -1, 0.1}}, .isBone = true});
    const NodeId foot = scene.nodes.add({.parent = knee, .name = "Foot", .rest = {{0, -1, -0.1}}, .isBone = true});
    const NodeId goal = scene.nodes.add({.name = "Goal", .rest = {{0.3, -1.5, 0}}, .rigControl = RigControl()});
    const NodeId pole = scene.nodes.add({.name = "Pole", .rest = {{1, -1, 2}}});
    scene.nodes.add({.name = "Spare", .rest = {{-2, 0, 1}}});
    scene.parts = {{.node = knee, .mesh = triangleMesh()}, {.node = foot, .mesh = triangleMesh(0.5)}};
    scene.constraints = {{.id = objectId(ObjectKind::Constraint, 0),
                          .node = foot,
                          .name = "Leg",
                          .kind = ConstraintKind::Ik,
                          .targets = {{goal}},
                          .pole = pole,
                          .limits = {{knee}}}};
    Clip step{.name = "Step", .range = {0, 10}};
    step.setCurve({hip, Channel::LocationX}, Curve::linear({0, 10}, {0, 0.2}));
    Clip shot = step;
    shot.name = "Shot";
    shot.tracks[0].isFromStrips = true;
    shot.strips = {{.clip = "Step", .first = 0, .last = 10}, {.clip = "Step", .start = 10, .first = 0, .last = 10}};
    shot.sound.path = "steps.wav";
    shot.layers = {{.id = objectId(ObjectKind::Layer, 0), .name = "Sway", .isMasked = true, .mask = {hip}}};
    shot.setCurve({hip, Channel::LocationZ, shot.layers[0].id}, Curve::linear({0, 10}, {0, 0.2}));
    Clip other = step;
    other.name = "Step2";
    scene.clips = {step, other, shot};
    scene.library = {{{"Crouch", {{.target = {"Hip", hip}, .others = {{"visible", 1}}}}}},
                     {{"Leg", {{"Hip", hip}, {"Knee", knee}}}}};
    return scene;
}

enum class Reaction : std::uint8_t { None, Note, Finding };

/// The strongest reaction to each field, over all the objects that have it.
void react(const Scene& scene, unsigned seed, QMap<QString, Reaction>& reactions, std::set<QString>& unseenInDump) {
    const Comparison untouched = *compareScenes(scene, scene);
    for (int turn = 0;; ++turn) {
        Scene other = scene;
        Mutator mutator(seed, turn);
        mutator.walk({}, other);
        if (mutator.changed.isEmpty())
            return;
        if (!mutator.isSound || !validate(other) || other == scene ||
            reactions.value(mutator.changed) == Reaction::Finding)
            continue;
        // The parts of a scene with swaps are made anew before it is compared.
        const bool isDerived = mutator.changed.startsWith("parts") || mutator.changed.startsWith("materials");
        if (isDerived && std::ranges::any_of(scene.parts, [](const Part& part) { return part.picture > 0; }))
            continue;
        if (other.isFlat && !isDerived)
            refreshSprites(other);
        const Comparison result = *compareScenes(scene, other);
        Reaction& reaction = reactions[mutator.changed];
        reaction = std::max(reaction, !result.isSame()
                                          ? Reaction::Finding
                                          : (result.notes != untouched.notes ? Reaction::Note : Reaction::None));
        if (!result.isSame() && dumpText(scene) == dumpText(other))
            unseenInDump.insert(mutator.changed);
    }
}

bool isUnder(const QString& path, const QStringList& list) {
    return std::ranges::any_of(list,
                               [&](const QString& entry) { return path == entry || path.startsWith(entry + '.'); });
}

} // namespace

class DiffFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStoredFieldIsNoticed_data() {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U})
            QTest::addRow("seed %u", seed) << seed;
    }
    void everyStoredFieldIsNoticed() {
        const QStringList unnoticed{// Numbers that tie a scene together, or to its file's lines.
                                    "nodes.id", "nodes.line", "parts.line", "lights.line", "clips.tracks.line",
                                    "cameras.id", "lights.id", "materials.id", "clips.id", "clips.layers.id",
                                    "constraints.id", "constraints.middle", "parts.manipulator_stamp",
                                    // What wrote the file. Of a loss, its digest counts, and not its wording.
                                    "source.format", "source.description", "source.facts", "source.losses.file",
                                    "source.losses.message", "source.losses.topic",
                                    // How the editor treats keys, which leaves the curve as it is.
                                    "clips.tracks.curve.breakdowns", "clips.tracks.curve.rules.smoothing",
                                    "clips.tracks.curve.rules.input", "clips.tracks.from_strips",
                                    // What the editor shows.
                                    "view_flags",
                                    // The atlas's picture for sprites that are yet to be made.
                                    "atlases.image"};
        // These are noted, and leave two files the same.
        const QStringList onlyNoted{
            // Names.
            "nodes.name", "nodes.guid", "parts.name", "parts.mesh.morphs.name", "materials.name", "clips.name",
            "cameras.name", "subscenes.name", "atlases.name", "atlases.frames.name", "clips.layers.name",
            "parts.mesh.attributes.name", "parts.mesh.morphs.attributes.name", "parts.mesh.morphs.in_betweens.name",
            // The mesh has these in its vertices, which are compared.
            "nodes.geometric_location", "nodes.geometric_rotation", "nodes.geometric_scale",
            // How clips are retargeted onto it.
            "bone_maps",
            // The view that it makes is compared.
            "cameras.keys_width", "cameras.film_height",
            // Layers count by the motion that they make.
            "clips.layers.adds_scale", "clips.layers.rotation_blend", "clips.layers.solo", "clips.strips",
            // So do constraints.
            "constraints",
            // Where things came from and go to, and how their format stores them.
            "imports", "exports", "images.path", "images.embedded", "images.source_file", "atlases.source_file",
            "atlases.frames.source_file", "flat", "draws_in_order", "parts.is_sprite", "parts.picture",
            // Aids to editing.
            "nodes.bone_tail", "clips.preview_range", "clips.tracks.locked", "parts.manipulator.follows_motion",
            "atlases.frames.pivot", "nodes.rig_control", "clips.layers.locked", "clips.sound", "library"};

        QFETCH(const unsigned, seed);
        QMap<QString, Reaction> reactions;
        std::set<QString> unseenInDump;
        for (const Scene& scene : {solidScene(), flatScene(), swappingScene(), alternativesScene(),
                                   deformersScene(), openModelScene(), projectScene()}) {
            QVERIFY_OK(validate(scene));
            QVERIFY(compareScenes(scene, scene)->isSame());
            for (const unsigned attempt : {0U, 101U, 202U})
                react(scene, seed + attempt, reactions, unseenInDump);
        }

        Mutator lister(seed, -1);
        Scene everything = solidScene();
        lister.walk({}, everything);
        lister.paths.removeDuplicates();
        QVERIFY(lister.paths.size() > 150);
        QStringList missed;
        for (const QString& path : std::as_const(lister.paths)) {
            const Reaction wanted = isUnder(path, unnoticed)
                                        ? Reaction::None
                                        : (isUnder(path, onlyNoted) ? Reaction::Note : Reaction::Finding);
            // These cannot change by themselves and stay valid; the fields of the lists follow.
            const QStringList tied{"parts.skin.joints",
                                   "constraints.targets.node",

                                   "clips.layers",
                                   "clips.tracks.layer",
                                   "parts.mesh.attributes.width",
                                   "parts.mesh.morphs.attributes.width"};
            if (reactions.value(path) < wanted && !tied.contains(path))
                missed.append(path + (reactions.contains(path)
                                          ? (reactions[path] == Reaction::Note ? " (noted)" : "")
                                          : " (never changed)"));
        }
        for (const QString& path : std::as_const(missed))
            qWarning("%s", qPrintable(path));
        QVERIFY(missed.isEmpty());
        QVERIFY_NO_COMPLAINT(QStringList(unseenInDump.begin(), unseenInDump.end()).join(", "));
    }
};

QTEST_GUILESS_MAIN(DiffFieldsTest)
#include "diff_fields_test.moc"
