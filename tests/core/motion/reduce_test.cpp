#include "core/curve/evaluate.h"
#include "core/curve/spline_fit.h"
#include "core/motion/curve_tools.h"
#include "core/motion/reduce.h"
#include "core/scene/sprites.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

class ReduceTest : public QObject {
    Q_OBJECT

    static Result<Reduction> reduce(const Scene& scene, double tolerance, bool makesEuler = true) {
        return reduceKeys(scene, wholeClip(scene, 0), {tolerance, makesEuler});
    }
    static Scene oneNode(Channel channel, const Curve& curve) {
        Scene scene{.clips = {{.range = keyRangeOf(curve)}}};
        scene.clips.front().setCurve({scene.nodes.add({.name = "Node"}), channel}, curve);
        return scene;
    }

private Q_SLOTS:
    void aCubicNeedsTwoKeys() {
        const Curve dense = denseCurve(100, [](double x) { return 1e-4 * x * (x - 30) * (x - 80); });
        const Curve fitted(fitKeys(dense.inputs(), dense.values(), 1e-4));
        QCOMPARE(fitted.size(), 2u);
        QCOMPARE_NEAR(valueAt(fitted, 50.5), 1e-4 * 50.5 * 20.5 * -29.5, 1e-6);
    }

    void aSpikeSurvives() {
        const Curve dense = denseCurve(100, [](double x) { return x == 40 ? 1 : 0; });
        const Curve fitted(fitKeys(dense.inputs(), dense.values(), 1e-3));
        QVERIFY(fitted.size() <= 7);
        for (double x = 0; x <= 100; x += 0.5)
            QCOMPARE_NEAR(valueAt(fitted, x), valueAt(dense, x), 2e-3);
    }

    void noVertexStrays_data() {
        QTest::addColumn<unsigned>("seed");
        QTest::addColumn<double>("tolerance");
        QTest::addColumn<bool>("makesEuler");
        for (unsigned seed = 1; seed <= 12; ++seed)
            QTest::addRow("%u", seed) << seed << std::array{0.002, 0.02, 0.2}[seed % 3] << (seed % 2 == 0);
    }
    void noVertexStrays() {
        QFETCH(unsigned, seed);
        QFETCH(double, tolerance);
        QFETCH(bool, makesEuler);
        const Scene sparse = randomHierarchy(seed, 12, true);
        const Scene dense = bakeKeys(sparse, wholeClip(sparse, 0), 0.25)->scene;
        const Result<Reduction> result = reduce(dense, tolerance, makesEuler);
        QVERIFY_OK(result);
        QVERIFY_OK(validate(result->scene));
        QVERIFY(result->keysAfter < result->keysBefore / 2);
        QVERIFY(furthestApart(dense, result->scene, 0, 0.25) <= result->shift.distance + 1e-9);
        QVERIFY(result->shift.distance <= tolerance);
    }

    void aSkinStaysWithinTheTolerance() {
        const Scene scene = load(dataPath("rigs/limb.fbx"));
        const Result<Reduction> result = reduce(scene, 0.002);
        QVERIFY_OK(result);
        QVERIFY(result->keysAfter < result->keysBefore / 3);
        QVERIFY(furthestApart(scene, result->scene) <= 0.002);
        QVERIFY(result->convertedNodes > 0);
        for (const Track& track : result->scene.clips.front().tracks)
            QVERIFY(!isSphericalTrack(result->scene, track.id));
    }

    void aLongLeverGetsMoreKeys() {
        const auto keysWith = [](float size) {
            Scene scene = oneNode(Channel::RotationZ, denseCurve(300, [](double x) { return std::sin(x / 9); }));
            scene.parts.append({scene.nodes.find("Node"), triangleMesh(size)});
            return reduce(scene, 0.001)->keysAfter;
        };
        QVERIFY(keysWith(50) > 2 * keysWith(0.1f));
    }

    void morphsCount() {
        Scene scene =
            oneNode(Channel::FirstWeight, denseCurve(200, [](double x) { return 0.5 + 0.5 * std::sin(x / 9); }));
        Node node = scene.nodes.at(0);
        node.weights = {0};
        scene.nodes.update(node);
        Mesh mesh = triangleMesh();
        mesh.morphs.append({"Out", std::vector<glm::vec3>(3, {0, 0, 4})});
        scene.parts.append({node.id, mesh});
        const Result<Reduction> result = reduce(scene, 0.01);
        QVERIFY(result->keysAfter < 40);
        QCOMPARE_NEAR(furthestApart(scene, result->scene), result->shift.distance, 1e-5);
        QVERIFY(result->shift.distance <= 0.01);
    }

    void handKeysAndLockedCurvesStay() {
        Scene scene = walkingLeg();
        const Curve byHand = smoothCurve({{0, 0}, {30, 1}, {50, -1}, {90, 0}});
        scene.clips.front().setCurve({scene.nodes.find("Hips"), Channel::RotationY}, byHand);
        lockTrack(scene, "Shin", Channel::RotationX);
        const Result<Reduction> result = reduce(scene, 0.001);
        QCOMPARE(curveOf(result->scene, "Hips", Channel::RotationY), byHand);
        QCOMPARE(curveOf(result->scene, "Shin", Channel::RotationX), curveOf(scene, "Shin", Channel::RotationX));
        QVERIFY(curveOf(result->scene, "Thigh", Channel::RotationX).size() < 20);
        QVERIFY(furthestApart(scene, result->scene) <= 0.001);
    }

    void onlyTheSpanChanges() {
        const Scene scene = walkingLeg();
        const Result<Reduction> result =
            reduceKeys(scene, {0, {{{scene.nodes.find("Thigh"), Channel::RotationX}, {20, 60}}}}, {0.002});
        const Curve& old = curveOf(scene, "Thigh", Channel::RotationX);
        const Curve& now = curveOf(result->scene, "Thigh", Channel::RotationX);
        QVERIFY(now.size() < 62);
        for (const double frame : {0.0, 7.5, 19.5, 20.0, 60.0, 60.5, 90.0})
            QCOMPARE(valueAt(now, frame), valueAt(old, frame));
    }

    void stepsStaySteps() {
        std::vector<Key> keys = denseCurve(20, [](double x) { return x < 10 ? 0 : 1; }).keys();
        for (Key& key : keys)
            key.toNext = Interpolation::Constant;
        const Scene after = reduce(oneNode(Channel::LocationX, Curve(keys)), 0.1)->scene;
        const Curve& curve = curveOf(after, "Node", Channel::LocationX);
        QCOMPARE(curve.size(), 3u);
        QCOMPARE(valueAt(curve, 9.9), 0.0);
        QCOMPARE(valueAt(curve, 10), 1.0);
    }

    void aControlKeepsItsEndSlopes() {
        std::vector<double> inputs;
        std::vector<double> values;
        for (int key = 0; key <= 100; ++key) {
            inputs.push_back(key / 100.0);
            values.push_back(std::sin(key / 40.0));
        }
        const Curve table = Curve::linear(inputs, values, {InputKind::Control, Extrapolation::Extend});
        Scene scene = oneNode(Channel::LocationY, table);
        scene.clips.front().control = "sim/door";
        const Result<Reduction> result = reduce(scene, 0.001);
        QVERIFY(result->keysAfter < 10);
        QVERIFY(furthestApart(scene, result->scene, 0, 0.005) <= 0.001);
        for (const double beyond : {-3.0, 4.0})
            QCOMPARE_NEAR(valueAt(curveOf(result->scene, "Node", Channel::LocationY), beyond),
                          valueAt(table, beyond), 1e-9);
    }

    void aFlatSceneIsReportedInPixels() {
        Scene scene = newFlatScene();
        scene.clips.append({.range = {0, 60}});
        scene.clips.front().setCurve({scene.nodes.add(newFlatNode("Arm")), flatRotation},
                                     denseCurve(60, [](double x) { return std::sin(x / 9); }));
        const Result<Reduction> result = reduce(scene, 0.1 * scene.metresPerUnit());
        QVERIFY(result->keysAfter < 12);
        QVERIFY_CONTAINS(reductionText(*result, 0), " px");
    }

    void badRequestsSayWhy() {
        Scene scene = oneNode(Channel::LocationX, denseCurve(9, [](double x) { return x; }));
        QVERIFY_CONTAINS(refusal(reduce(scene, 0)), "above zero");
        const Progress stopped;
        stopped.cancel();
        QVERIFY_CONTAINS(refusal(reduceKeys(scene, wholeClip(scene, 0), {}, stopped)), "cancelled");
        scene.clips.front().range.last = 1e12;
        QVERIFY_CONTAINS(refusal(reduce(scene, 1)), "longer than");
        lockTrack(scene, "Node", Channel::LocationX);
        QVERIFY_CONTAINS(refusal(reduce(scene, 1)), "locked");
    }
};

QTEST_GUILESS_MAIN(ReduceTest)
#include "reduce_test.moc"
