#include "core/check/check_scene.h"
#include "core/curve/evaluate.h"
#include "core/image/image_codec.h"
#include "core/scene/sprites.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/obj8_text.h"
#include "tests/support/scenes.h"

using namespace keyloom;
using namespace keyloom::test;

Q_DECLARE_METATYPE(keyloom::Scene)

namespace {

Scene withCurve(Scene scene, const char* node, Channel channel, const Curve& curve) {
    scene.clips.front().setCurve({scene.nodes.find(node), channel}, curve);
    return scene;
}

Scene withNode(Scene scene, const char* name, const std::function<void(Node&)>& change) {
    Node node = scene.nodes[scene.nodes.find(name)];
    change(node);
    scene.nodes.update(node);
    return scene;
}

Scene looping(Scene scene) {
    scene.clips.front().setTiming(scene.clips.front().range, true);
    return scene;
}

/// The foot turns a little about X between two frames, with the second key times `sign`.
Scene quaternionFoot(RotationForm form, double sign) {
    Scene scene = withNode(walkingLeg(), "Foot", [&](Node& node) { node.rotationForm = form; });
    for (const Channel channel : {Channel::RotationY, Channel::RotationZ})
        scene = withCurve(scene, "Foot", channel, Curve::linear({0, 1}, {0, 0}));
    return withCurve(withCurve(scene, "Foot", Channel::RotationX, Curve::linear({0, 1}, {0, 0.1 * sign})), "Foot",
                     Channel::RotationW, Curve::linear({0, 1}, {1, 0.995 * sign}));
}

Scene skinned(const std::vector<float>& weights) {
    Scene scene = walkingLeg();
    Skin skin{.joints = {{scene.nodes.find("Shin")}}, .firstInfluence = {0, 1, 2, 3}};
    for (const float weight : weights)
        skin.influences.push_back({0, weight});
    scene.parts.append({scene.nodes.find("Hips"), triangleMesh(), skin});
    return scene;
}

Scene withMesh(const Mesh& mesh) {
    Scene scene = walkingLeg();
    scene.parts.append({scene.nodes.find("Hips"), mesh});
    return scene;
}

Scene spine(double boneLength) {
    Scene scene;
    NodeId parent = NodeId::None;
    for (int bone = 0; bone < 20; ++bone)
        parent = scene.nodes.add({.parent = parent,
                                  .name = QString::number(bone),
                                  .rest = {.location = {0, boneLength, 0}},
                                  .isBone = true});
    return scene;
}

Scene withImage(int side) {
    Scene scene = walkingLeg();
    QImage picture(side, 4, QImage::Format_ARGB32);
    picture.fill(Qt::red);
    scene.images.append({"skin.png", side > 0 ? encodePng(picture) : QByteArray()});
    return scene;
}

Scene sprite(Channel channel, const Curve& curve, bool isVisible = true) {
    Scene scene = newFlatScene();
    scene.source.format = "studio";
    scene.clips.append({.name = "Wave", .fps = 30, .range = {0, 29}});
    Node node = newFlatNode("Flag");
    node.sprite = Sprite{.isVisible = isVisible, .ignoresSortKeys = true, .ignoresShowKeys = true};
    scene.nodes.add(node);
    return withCurve(scene, "Flag", channel, curve);
}

Scene read(const char* name, const QByteArray& text) {
    return load(Folder().write(name, text));
}

Scene object(const QByteArray& commands) {
    return read("object.obj", obj8Text(commands));
}

QByteArray block(const QByteArray& commands) {
    return "ANIM_begin\n" + commands + "\nTRIS 0 3\nANIM_end\n";
}

/// Each key is an input and an angle.
QByteArray table(const QByteArrayList& keys) {
    return block("ANIM_rotate_begin 0 1 0 sim/gear\nANIM_rotate_key " + keys.join("\nANIM_rotate_key ") +
                 "\nANIM_rotate_end");
}

Scene studioTrackOn(const QByteArray& target) {
    return read(
        "project.json",
        R"({"hierarchy": [{"name": "arm", "guid": "n1", "rtti": "TRANSFORM_NODE", "position": {"x": 0, "y": 0},
        "rotation": 0, "scale": {"x": 1, "y": 1}}], "animations": [{"name": "raise", "guid": "c1", "frameRate": 10, "frameCount": 20,
        "looping": false, "tracks": [{"name": "rotation", "target": ")" +
            target + R"(", "rtti": "TRACK_FLOAT", "frames": [{"index": 0, "data": 1}]}]}]})");
}

} // namespace

/// Each row has a scene where a check fires, and its nearest healthy twin.
class ChecksTest : public QObject {
    Q_OBJECT

    static QList<Problem> found(const Scene& scene, const QString& id, const CheckRules& rules = {}) {
        QList<Problem> problems = *checkScene(formats(), scene, {}, rules);
        problems.removeIf([&](const Problem& problem) { return !problem.id.startsWith(id); });
        return problems;
    }
    static void row(const char* name, const Scene& faulty, const Scene& healthy, const QString& words,
                    bool hasFix = false) {
        QTest::newRow(name) << faulty << healthy << words << hasFix;
    }

    static void curveRows() {
        const Scene walk = walkingLeg();
        const auto foot = [&](Channel channel, const Curve& curve) {
            return withCurve(walk, "Foot", channel, curve);
        };
        const auto bump = [](int width, double height) {
            return denseCurve(90, [=](double x) { return x >= 40 && x < 40 + width ? height : 0; });
        };
        row("curve.euler-flip", foot(Channel::RotationY, Curve::linear({4, 5}, {3.1, -3.1})),
            foot(Channel::RotationY, Curve::linear({4, 50}, {3.1, -3.1})), "'Foot' flips on frame 5", true);
        row("curve.quaternion-sign", quaternionFoot(RotationForm::Quaternion, -1),
            quaternionFoot(RotationForm::Quaternion, 1), "sign on frame 1", true);
        row("curve.quaternion-sign spherical", quaternionFoot(RotationForm::Spherical, -1),
            quaternionFoot(RotationForm::Spherical, 1), "'Foot'", true);
        row("curve.spike", foot(Channel::LocationX, bump(1, 0.3)), foot(Channel::LocationX, bump(6, 0.3)),
            "on frame 40", true);
        row("curve.spike and no flip", foot(Channel::RotationX, bump(1, 1)),
            foot(Channel::RotationX, bump(1, 2 * pi)), "Rotation X", true);
        const CurveRules repeats{.after = {CycleMode::Repeat}};
        row("curve.loop-pop", foot(Channel::RotationY, Curve::linear({0, 30}, {0, 1}, repeats)),
            foot(Channel::RotationY, Curve::linear({0, 30}, {0, 2 * pi}, repeats)), "'Foot' jumps");
        row("curve.loop-pop of a clip", looping(walkingLeg(89)),
            looping(withCurve(walkingLeg(89), "Hips", Channel::LocationZ, Curve::linear({0, 40}, {0, 1}))),
            "Location Z of 'Hips'");
        row("curve.constant", foot(Channel::ScaleX, denseCurve(9, [](double) { return 1; })),
            withCurve(walk, "Hips", Channel::LocationX, denseCurve(9, [](double) { return 0; })), "'Foot'", true);
        row("curve.no-target", foot(Channel::TintRed, Curve::linear({0, 9}, {0, 1})),
            sprite(Channel::TintRed, Curve::linear({0, 9}, {0, 1})), "'Foot'", true);
    }

    static void sceneRows() {
        const Scene walk = walkingLeg();
        const auto scaled = [&](const char* name, const Vec3& scale) {
            return withNode(walk, name, [&](Node& node) { node.rest.scale = scale; });
        };
        row("scene.unit-scale large", spine(10), spine(0.1), "190 m");
        row("scene.unit-scale small", spine(0.001), spine(0.01), "19 mm");
        row("scene.joint-scale uneven", scaled("Thigh", {1, 2, 1}), scaled("Foot", {1, 2, 1}),
            "'Thigh' is scaled unevenly, and the joint 'Shin'");
        row("scene.joint-scale negative", scaled("Hips", {-1, 1, 1}), scaled("Hips", Vec3(2)), "negative");
        row("scene.joint-scale animated", withCurve(walk, "Hips", Channel::ScaleY, Curve::linear({0, 9}, {1, 2})),
            walk, "'Hips'");
        row("skin.unweighted", skinned({1, 0, 1}), skinned({1, 0.5, 1}), "(1 in all)");
        row("skin.unnormalised", skinned({2, 0.5, 1}), skinned({0.996f, 0, 1}), "(2 in all)", true);
        Mesh flat = triangleMesh();
        flat.positions[2] = flat.positions[1];
        row("mesh.degenerate", withMesh(flat), withMesh(triangleMesh(1e-6f)), "'Hips' have no area", true);
        row("scene.missing-texture", withImage(0), withImage(4), "'skin.png'");
        row("scene.repeated-name", withNode(walk, "Foot", [](Node& node) { node.name = "Shin"; }),
            object(table({"0 0", "1 9"}).repeated(2)), "2 nodes are named 'Shin'", true);
    }

    static void formatRows() {
        const auto keys = [](const QByteArrayList& list) { return object(table(list)); };
        row("obj8.unordered-keys", keys({"0 0", "2 9", "1 5"}), keys({"2 9", "1 5", "0 0"}), "out of order");
        row("obj8.equal-keys", keys({"1 0", "1 9"}), keys({"0 0", "1 9", "1 9"}), "'sim/gear' stand at 1");
        const QByteArray others = table({"0 0", "1 90"}).repeated(2);
        row("obj8.runs-on", object(others + table({"0 0", "0.2 90"})),
            object(others + table({"0 0", "0.2 90", "0.3 90"})), "stops at 0.2", true);
        row("obj8.show-without-hide", object(block("ANIM_show 1 2 sim/lamp")),
            object(block("ANIM_hide 0 9 sim/lamp\n" + block("ANIM_show 1 2 sim/lamp"))), "'sim/lamp'");
        const QByteArray turn = "ANIM_rotate 0 1 0 0 360 0 1 sim/prop\n";
        const Scene looped = object(block(turn + "ANIM_keyframe_loop 1"));
        row("obj8.static-loop", object(block(turn + "ANIM_trans 1 0 0 1 0 0\nANIM_keyframe_loop 1")), looped,
            "no effect");
        row("obj8.static-loop with a dataref",
            object(block("ANIM_trans 1 0 0 1 0 0 0 1 sim/prop\nANIM_keyframe_loop 1")), looped, "never moves");
        row("obj8.empty-block", object(block(turn) + "ANIM_begin\n" + turn + "ANIM_end\n"),
            object("ANIM_begin\n" + turn + block(turn) + "ANIM_end\n"), "(1 in all)");
        QByteArray needed;
        for (int part = 0; part < 12; ++part)
            needed += block("ANIM_rotate 0 1 0 0 90 0 1 sim/part" + QByteArray::number(part));
        row("obj8.optimize", object(block("ANIM_trans 1 0 0 1 0 0").repeated(12)), object(needed),
            "need 0 animation commands");

        const auto turning = [](double to) { return sprite(flatRotation, Curve::linear({0, 10}, {0.2, to})); };
        row("studio.near-full-turn", turning(6.1), turning(0.2 + 2 * pi), "338 degrees", true);
        row("studio.unplayed-keys sort", sprite(Channel::Sort, Curve::linear({0, 9}, {0, 3})),
            sprite(Channel::Sort, Curve::linear({0}, {0})), "drawing order", true);
        const Curve blink = Curve::linear({0, 9}, {0, 1});
        row("studio.unplayed-keys hidden", sprite(Channel::Visible, blink, false), sprite(Channel::Visible, blink),
            "cannot show");
        row("studio.unplayed-keys late", sprite(Channel::LocationX, Curve::linear({0, 30, 40}, {0, 1, 2})),
            sprite(Channel::LocationX, Curve::linear({0, 40}, {0, 1})), "past the end");
        row("curve.no-target in Studio", studioTrackOn("gone"), studioTrackOn("n1"), "nothing to drive");
    }

private Q_SLOTS:
    void firesOnlyWhereItShould_data() {
        QTest::addColumn<Scene>("faulty");
        QTest::addColumn<Scene>("healthy");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("hasFix");
        curveRows();
        sceneRows();
        formatRows();
    }
    void firesOnlyWhereItShould() {
        QFETCH(Scene, faulty);
        QFETCH(Scene, healthy);
        QFETCH(QString, words);
        QFETCH(bool, hasFix);
        const QString id = QString(QTest::currentDataTag()).section(' ', 0, 0);
        QCOMPARE(found(healthy, id).size(), 0);
        const QList<Problem> problems = found(faulty, id);
        QCOMPARE(problems.size(), 1);
        QVERIFY_CONTAINS(problems.front().message, words);
        QVERIFY(problems.front().why.endsWith('.'));
        QCOMPARE(bool(problems.front().fix), hasFix);
        if (!hasFix)
            return;
        problems.front().fix(faulty);
        QVERIFY_OK(validate(faulty));
        QCOMPARE(found(faulty, id).size(), 0);
        // What a fix is for may be gone by the time that it runs.
        Scene emptied;
        problems.front().fix(emptied);
        QVERIFY(emptied == Scene());
    }

    void fixesGiveWhatWasMeant() {
        Scene turn = sprite(flatRotation, Curve::linear({0, 10, 20}, {0.2, 6.1, 0.3}));
        found(turn, "studio.near-full-turn").front().fix(turn);
        QCOMPARE(curveOf(turn, "Flag", flatRotation).toArrays().values, (std::vector{0.2, 6.1 - 2 * pi, 0.3}));

        Scene gear = object(table({"0 0", "0.2 90"}) + table({"0 0", "1 90"}).repeated(2));
        const Problem runsOn = found(gear, "obj8.runs-on").front();
        QCOMPARE(runsOn.line, firstObj8Command + 1);
        runsOn.fix(gear);
        QCOMPARE_NEAR(valueAt(*gear.clips.front().tracks.front().curve, 5), pi / 2, 1e-9);
    }

    void aFixLeavesLockedCurvesAlone() {
        Scene scene = withCurve(walkingLeg(), "Foot", Channel::RotationY, Curve::linear({4, 5}, {3.1, -3.1}));
        lockTrack(scene, "Foot", Channel::RotationY);
        Scene after = scene;
        found(scene, "curve.euler-flip").front().fix(after);
        QVERIFY(after == scene);
    }

    void budgetsAreExact() {
        Scene scene = withImage(16);
        scene.parts = withMesh(triangleMesh()).parts;
        QCOMPARE(found(scene, "budget.", {.mostBones = 4, .mostTriangles = 1, .largestTexture = 16}).size(), 0);
        QStringList ids;
        for (const Problem& problem :
             found(scene, "budget.", {.mostBones = 3, .mostTriangles = 0, .largestTexture = 15}))
            ids.append(problem.id);
        QCOMPARE(ids, (QStringList{"budget.bones", "budget.triangles", "budget.texture-size"}));
    }

    void aSkeletonIsHeldAgainstTheReference() {
        const CheckRules rules{.skeleton = walkingLeg().nodes};
        QCOMPARE(found(walkingLeg(), "skeleton.", rules).size(), 0);
        QCOMPARE(found(object(block("")), "skeleton.", rules).size(), 0);
        const Scene renamed = withNode(walkingLeg(), "Shin", [](Node& node) { node.name = "Calf"; });
        QVERIFY_CONTAINS(found(renamed, "skeleton.missing-bone", rules).value(0).message, "'Shin'");
        QVERIFY_CONTAINS(found(renamed, "skeleton.extra-bone", rules).value(0).message, "'Calf'");
        QVERIFY_CONTAINS(found(renamed, "skeleton.parent", rules).value(0).message, "'Foot'");
    }

    void survivalIsMeasured() {
        const CheckRules rules{.target = "obj8"};
        const FormatInfo& format = *formats().find("obj8");
        const Scene rigid = withMesh(triangleMesh());
        QCOMPARE(found(rigid, "export.motion-lost", rules).size() + found(rigid, "export.inexact", rules).size(),
                 0);
        QVERIFY(!survivalText(found(rigid, "export.", rules), format).startsWith("No"));
        const Scene growing = withCurve(rigid, "Hips", Channel::ScaleX, Curve::linear({0, 90}, {1, 2}));
        QVERIFY_CONTAINS(found(growing, "export.motion-lost", rules).value(0).message, "changing scale of 'Hips'");
        QCOMPARE(found(growing, "export.inexact", rules).size(), 1);
        QVERIFY_CONTAINS(survivalText(found(growing, "export.", rules), format), "No: its motion would change");
        QCOMPARE(found(rigid, "export.refused", {.target = "assimp"}).size(), 1);
    }

    void theSamplesHaveNoWarnings() {
        for (const char* name : {"gear.glb", "landing_gear.obj", "playground.ani"}) {
            for (const Problem& problem : found(load(samplePath(name)), ""))
                QVERIFY2(problem.severity == Severity::Note, qPrintable(problem.message));
        }
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
