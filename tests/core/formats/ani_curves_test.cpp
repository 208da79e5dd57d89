#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"
#include "core/pose/skinning.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// The furthest that a vertex is from its place in the other scene, whose meshes are the same ones in other axes.
double furthestVertex(const Scene& a, const Scene& b, Range range) {
    const std::array rigs{Rig(a), Rig(b)};
    double furthest = 0;
    for (int step = 0; step <= 311; ++step) {
        const Moment moment{0, range.first + range.length() * step / 311};
        const std::vector<Vec3> theirs = PosedPart(b, b.parts.front(), rigs[1].pose(moment)).positions();
        for (const Vec3& ours : PosedPart(a, a.parts.front(), rigs[0].pose(moment)).positions()) {
            const auto distance = [&](const Vec3& other) { return gap(ours, other); };
            furthest = std::max(furthest, distance(std::ranges::min(theirs, {}, distance)));
        }
    }
    return furthest;
}

/// A Y-up scene: a triangle on "Part", under "Parent".
Scene partUnder(const Transform& parent, Node part = {}) {
    Scene scene{.clips = {{.name = "Clip", .range = {0, 30}}}};
    part.parent = scene.nodes.add({.name = "Parent", .rest = parent});
    part.name = "Part";
    scene.parts.append({scene.nodes.add(part), transformed(triangleMesh(), translation({0.1, 0.2, 0.3}))});
    return scene;
}

void animate(Scene& scene, const char* node, Channel channel, const Curve& curve) {
    scene.clips.front().setCurve({scene.nodes.find(node), channel}, curve);
}

/// Four keys, at times that depend on `variant`.
Curve wave(int variant, double centre = 0) {
    return smoothCurve(
        {{0, centre}, {7.0 + variant, centre + 0.9}, {19.5 - variant, centre - 0.4}, {30, centre + 0.2}});
}

std::size_t movingKeys(const Scene& scene, const char* node) {
    std::size_t count = 0;
    for (const Track& track : scene.clips.front().tracksOf(scene.nodes.find(node)))
        count += track.curve->size() > 1 ? track.curve->size() : 0;
    return count;
}

} // namespace

class AniCurvesTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    const QString m_path = m_folder.filePath("out.ani");

    Scene written(const Scene& scene) {
        exportTo(scene, {m_path});
        return load(m_path);
    }

    /// The OBJ rounds vertices, which is all the error that there may be.
    QString unlessExact(const Scene& scene, std::size_t keys) {
        const Scene read = written(scene);
        return unlessNear(double(movingKeys(read, "Part")), double(keys), 0) +
               unlessNear(furthestVertex(scene, read, {-20, 70}), 0.0, 5e-6);
    }

private Q_SLOTS:
    void aChangeOfAxesAndUnitsKeepsTheKeys() {
        Scene scene = partUnder({});
        scene.toWorld = glm::scale(Mat4(1), Vec3(0.01));
        animate(
            scene, "Part", Channel::LocationZ,
            Curve(std::vector{bezierKey({0, 0}, {-2, 0}, {2, 50}), bezierKey({30, 200}, {21, 300}, {39, 100})}));
        exportTo(scene, {m_path});
        // Y-up centimetres along +Z are Z-up metres along -Y.
        QVERIFY_NO_COMPLAINT(unlessContains(contents(m_path), "fc location 1\nkf 0 0 BEZIER -2 0 2 -0.5\n") +
                             unlessContains(contents(m_path), "kf 30 -2 BEZIER 21 -3 39 -1\n"));
    }

    void aSquashingBallKeepsItsKeysAndItsCycle() {
        Scene scene = partUnder({.location = {1, 2, 3}, .rotation = {0, pi / 2, 0, 1}, .scale = Vec3(2)});
        const Cycle repeat{CycleMode::Repeat};
        animate(scene, "Part", Channel::LocationY, setRules(wave(0), {.before = repeat, .after = repeat}));
        for (int axis = 0; axis < 3; ++axis)
            animate(scene, "Part", channelOf(Property::Scale, axis), wave(axis + 1, 1));
        QVERIFY_NO_COMPLAINT(unlessExact(scene, 16));
        QVERIFY(exportTo(scene, {m_path}).keepsMotion());
    }

    void oneAngleIsExactUnderAnyStillParent() {
        const Transform slanted{{1, 2, 3}, {0.3, -0.8, 1.9, 1}, Vec3(-1.5)};
        for (int form = 0; form < 6; ++form) {
            for (int axis = 0; axis < 3; ++axis) {
                for (const Transform& parent : {Transform(), slanted}) {
                    const Vec4 rest = parent == slanted ? Vec4(0.2, 0.5, -0.7, 1) : Vec4(0, 0, 0, 1);
                    Scene scene =
                        partUnder(parent, {.rotationForm = RotationForm(form), .rest = {.rotation = rest}});
                    animate(scene, "Part", channelOf(Property::Rotation, axis), wave(0));
                    QVERIFY_NO_COMPLAINT(unlessExact(scene, 4));
                }
            }
        }
    }

    void threeAnglesAreExactIfTheLastIsAboutTheVertical() {
        for (int form = 0; form < 6; ++form) {
            Scene scene = partUnder({}, {.rotationForm = RotationForm(form)});
            for (int axis = 0; axis < 3; ++axis)
                animate(scene, "Part", channelOf(Property::Rotation, axis), wave(axis));
            if (eulerAxes(RotationForm(form))[2] == 1)
                QVERIFY_NO_COMPLAINT(unlessExact(scene, 12));
            else
                QVERIFY(furthestVertex(scene, written(scene), {0, 30}) <= 0.001);
        }
    }

    void aTurretAndItsBarrelAreExact() {
        Scene scene = partUnder({.location = {4, 0, 1}});
        animate(scene, "Parent", Channel::RotationY, wave(0));
        animate(scene, "Part", Channel::RotationX, wave(1));
        QVERIFY_NO_COMPLAINT(unlessExact(scene, 8));
    }

    void aSlideAlongASlantIsExact() {
        Scene scene = partUnder({.rotation = {0.3, -0.8, 1.9, 1}, .scale = {1, 2, 3}});
        animate(scene, "Part", Channel::LocationX, wave(0));
        animate(scene, "Part", Channel::LocationY, wave(0, 2));
        QVERIFY_NO_COMPLAINT(unlessExact(scene, 12));
    }

    void withoutMeshesANodeKeepsItsAxes() {
        Scene scene = partUnder({.rotation = {0.3, -0.8, 1.9, 1}});
        animate(scene, "Part", Channel::RotationZ, wave(0));
        exportTo(scene, {.path = m_path, .options = options({{"no-mesh", "true"}})});
        const Scene read = load(m_path, options({{"skip-mesh", "true"}}));
        for (const double frame : {0.0, 4.4, 12.0, 25.3})
            QCOMPARE_NEAR(worldPoint(read, "Part", frame, Vec3(1, 0, 0)),
                          worldPoint(scene, "Part", frame, Vec3(1, 0, 0)), 0.001);
    }

    void anOrbitGetsFewBezierKeys() {
        Scene scene = partUnder({}, {.rest = {.location = {2, 0, 0}}});
        animate(scene, "Parent", Channel::RotationY, Curve::linear({0, 30}, {0, 2 * pi}));
        const Scene read = written(scene);
        // Chords would need 100 keys on each of two curves.
        QVERIFY(movingKeys(read, "Part") <= 26);
        for (int step = 0; step <= 300; ++step)
            QCOMPARE_NEAR(worldPoint(read, "Part", step / 10.0),
                          Vec3(2 * std::cos(2 * pi * step / 300), 0, -2 * std::sin(2 * pi * step / 300)), 0.001);
    }

    void aBakedStepStaysAStep() {
        Scene scene = partUnder({});
        animate(scene, "Parent", Channel::RotationY, Curve::linear({0, 30}, {0, 1.5}));
        animate(scene, "Part", Channel::LocationX,
                setInterpolation(Curve::linear({0, 12, 30}, {1, 3, 3}), KeyMask(3, true), Interpolation::Constant));
        const Scene read = written(scene);
        QVERIFY(movingKeys(read, "Part") <= 16);
        for (const double frame : {3.3, 11.99, 11.9995, 12.0, 12.01, 28.0}) {
            const double radius = frame < 12 ? 1 : 3;
            QCOMPARE_NEAR(worldPoint(read, "Part", frame),
                          Vec3(std::cos(frame / 20), 0, -std::sin(frame / 20)) * radius, 0.001);
        }
    }

    void aBakedTumbleHasNoFlip() {
        Scene scene = partUnder({}, {.rotationForm = RotationForm::EulerYXZ});
        animate(scene, "Parent", Channel::RotationX, Curve::linear({0, 30}, {0.2, 0.5}));
        animate(scene, "Part", Channel::RotationY, Curve::linear({0, 30}, {0, 4 * pi}));
        animate(scene, "Part", Channel::RotationZ, Curve::linear({0, 30}, {0, 0.3}));
        const Scene read = written(scene);
        QVERIFY(furthestVertex(scene, read, {0, 30}) <= 0.001);
        for (const Track& track : read.clips.front().tracks) {
            for (int step = 0; step < 300; ++step)
                QCOMPARE_NEAR(valueAt(*track.curve, step / 10.0), valueAt(*track.curve, (step + 1) / 10.0), 0.1);
        }
    }

    void aMirroredCycleLeavesTheOtherCurvesAlone() {
        Scene scene = load(m_folder.write("own.ani", "start 0\nend 90\no Part\nfc rotation 2\nkf 0 7 CONSTANT\n"
                                                     "fc scaling 0\nkf 0 2 CONSTANT\n"));
        const Cycle mirror{CycleMode::Mirror};
        animate(scene, "Part", Channel::LocationX, setRules(wave(0), {.before = mirror, .after = mirror}));
        const Scene read = written(scene);
        QVERIFY_CONTAINS(contents(m_path), "fc rotation 2\nkf 0 7 CONSTANT\nfc scaling 0\nkf 0 2 CONSTANT\n");
        QVERIFY(movingKeys(read, "Part") <= 20);
        for (int step = 0; step <= 300; ++step)
            QCOMPARE_NEAR(worldPoint(read, "Part", 60 - step / 10.0).x, valueAt(wave(0), step / 10.0), 0.001);
    }

    void onlyWhatMustBeBakedHasALimit() {
        Scene scene = partUnder({}, {.rest = {.location = {2, 0, 0}}});
        animate(scene, "Parent", Channel::LocationY, Curve::linear({0, 1e12}, {0, 1}));
        QVERIFY_OK(prepareExport(formats(), scene, {m_path}));
        animate(scene, "Parent", Channel::RotationY, Curve::linear({0, 1e12}, {0, 1}));
        QVERIFY_CONTAINS(refusal(prepareExport(formats(), scene, {m_path})), "more than the limit");
    }

    void theGearNeedsFewKeys() {
        const VerifiedExport result = exportTo(load(samplePath("gear.glb")), {m_path});
        QVERIFY(result.keepsMotion());
        QVERIFY(contents(m_path).count("\nkf ") < 2100);
    }
};

QTEST_GUILESS_MAIN(AniCurvesTest)
#include "ani_curves_test.moc"
