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

    /// A blade 1 m long, with a spherical key on each frame.
    static Scene turning(int last, const std::function<Quat(double)>& turnAt) {
        Scene scene{.clips = {{.range = {0, double(last)}}}};
        const NodeId node = scene.nodes.add({.name = "Node", .rotationForm = RotationForm::Spherical});
        scene.parts.append({node, triangleMesh()});
        for (int part = 0; part < 4; ++part)
            scene.clips.front().setCurve({node, channelOf(Property::Rotation, part)},
                                         denseCurve(last, [&](double x) { return channelsOf(turnAt(x))[part]; }));
        return scene;
    }
    static Quat swaying(double frame) { return glm::angleAxis(std::sin(frame / 9), glm::normalize(Vec3(1, 2, 3))); }

private Q_SLOTS:
    void aPropellerStaysOnItsCircle() {
        const Vec3 axis = glm::normalize(Vec3(1, 1, 0.4));
        for (const double speed : {0.05, 0.5, 1.75, 3.0}) {
            for (const bool makesEuler : {true, false}) {
                const Scene scene = turning(48, [&](double frame) { return glm::angleAxis(speed * frame, axis); });
                const Result<Reduction> result = reduce(scene, 0.001, makesEuler);
                QVERIFY_OK(result);
                QVERIFY(result->keysAfter <= (speed < 0.1 ? 30 : result->keysBefore));
                for (int step = 0; step < 48 * 7; ++step)
                    QCOMPARE_NEAR(worldPoint(result->scene, "Node", step / 7.0, Vec3(1, 0, 0)),
                                  glm::angleAxis(speed * step / 7, axis) * Vec3(1, 0, 0),
                                  1.001 * result->shift.distance + 1e-9);
                QVERIFY(result->shift.distance <= 0.001);
            }
        }
    }

    void theReportIsTheErrorBetweenFrames() {
        // This parabola bows 0.8 mm from its chords, so a smooth curve must miss them by half of that.
        const Scene scene = oneNode(Channel::LocationX, denseCurve(40, [](double x) { return 0.0032 * x * x; }));
        const Result<Reduction> loose = reduce(scene, 0.001);
        QVERIFY(loose->keysAfter < loose->keysBefore / 4);
        QVERIFY(loose->shift.distance >= 0.0004);
        QCOMPARE_NEAR(furthestApart(scene, loose->scene, 0, 1.0 / 128), loose->shift.distance, 1e-6);
        const Result<Reduction> tight = reduce(scene, 0.0003);
        QCOMPARE(tight->keysAfter, tight->keysBefore);
        QVERIFY(tight->scene == scene);
    }

    void aChangeOfFormHoldsInOtherClips() {
        Scene scene = turning(60, swaying);
        const auto tumble = [](double frame) { return glm::angleAxis(0.8 * frame, glm::normalize(Vec3(1, 1, 1))); };
        scene.clips.append(turning(4, tumble).clips.front());
        const Result<Reduction> result = reduce(scene, 0.001);
        QCOMPARE(result->convertedNodes, 1);
        QVERIFY(furthestApart(scene, result->scene, 1, 0.03) <= 1e-5);
    }

    void aLoopHoldsOnItsWayRound() {
        for (const bool winds : {false, true}) {
            Scene scene = turning(59, [&](double frame) {
                const double phase = 2 * pi * frame / 60;
                return winds ? glm::angleAxis(2 * phase, Vec3(0, 0, 1)) : swaying(9 * phase);
            });
            scene.clips.front().setTiming({0, 59}, true);
            const Result<Reduction> result = reduce(scene, 0.001);
            QVERIFY(result->keysAfter < result->keysBefore / 2);
            for (int step = 0; step < 1300; ++step)
                QCOMPARE_NEAR(worldPoint(result->scene, "Node", step / 10.0, Vec3(1, 0, 0)),
                              worldPoint(scene, "Node", step / 10.0, Vec3(1, 0, 0)), 0.001);
        }
    }

    void cyclesOfOtherLengthsHold() {
        Scene scene = walkingLeg(300);
        for (const auto& [name, period] : {std::pair("Thigh", 37), std::pair("Shin", 53)}) {
            const Cycle repeat{CycleMode::Repeat};
            const Curve lap = denseCurve(period, [&](double x) { return 0.2 * std::sin(2 * pi * x / period); });
            scene.clips.front().setCurve({scene.nodes.find(name), Channel::RotationX},
                                         lap.underRules({.before = repeat, .after = repeat}));
        }
        const Result<Reduction> result = reduce(scene, 0.002);
        QVERIFY(result->keysAfter < result->keysBefore / 4);
        QVERIFY(furthestApart(scene, result->scene, 0, 0.13) <= 0.002);
    }

    void controlsOnOnePartShareTheTolerance() {
        Scene scene;
        NodeId node = NodeId::None;
        QList<Scope> scopes;
        for (const char* control : {"a", "b", "c"}) {
            node = scene.nodes.add({.parent = node, .name = control});
            const Curve wave = denseCurve(200, [](double x) { return std::sin(x / 30); });
            scene.clips.append({.control = control, .range = {0, 200}});
            scene.clips.back().setCurve({node, Channel::LocationX}, wave.underRules({InputKind::Control}));
            scopes.append(wholeClip(scene, int(scopes.size())));
        }
        const Result<QList<Reduction>> results = reduceClips(scene, scopes, {0.003});
        const Rig before(scene);
        const Rig after(results->front().scene);
        QVERIFY(results->front().keysAfter < 20);
        QVERIFY(results->front().withControls <= 0.003);
        for (double at = 0; at < 200; at += 0.37) {
            const Moment moment{.controls = {{"a", at}, {"b", at}, {"c", at}}};
            QCOMPARE_NEAR(originOf(after.world(2, moment)), originOf(before.world(2, moment)),
                          1.001 * results->front().withControls);
        }
    }

    void aBounceKeepsItsCorner() {
        const Scene scene = oneNode(Channel::LocationY, denseCurve(60, [](double x) { return std::abs(x - 23); }));
        const Curve curve = curveOf(reduce(scene, 0.001)->scene, "Node", Channel::LocationY);
        QCOMPARE(curve.size(), 3U);
        QCOMPARE_NEAR(curve.point(1), (Point{23, 0}), 1e-9);
    }

    void keysGoOnBothSidesOfAJump() {
        for (const double gap : {0.0, 2.4e-4, 1.0}) {
            std::vector<Key> keys = denseCurve(80, [](double x) { return 0.1 * x + (x > 40 ? 5 : 0); }).keys();
            keys[41].moveTo({40 + gap, 9 + 0.1 * gap});
            keys[40].toNext = gap == 1 ? Interpolation::Constant : Interpolation::Linear;
            const Scene scene = oneNode(Channel::LocationX, Curve(keys));
            const Curve curve = curveOf(reduce(scene, 0.001)->scene, "Node", Channel::LocationX);
            QCOMPARE(curve.size(), 4U);
            QCOMPARE_NEAR(valueAt(curve, 39.99), 3.999, 0.001);
            QCOMPARE_NEAR(valueAt(curve, 40.01 + gap), 9.001 + 0.1 * gap, 0.001);
        }
    }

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
        QVERIFY(furthestApart(dense, result->scene, 0, 0.031) <= 1.001 * result->shift.distance);
        QVERIFY(result->shift.distance <= tolerance);
    }

    void awkwardCurvesNeverStray() {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            std::mt19937 random(seed);
            const Scene sparse = randomHierarchy(seed, 5, true);
            if (sparse.clips.front().tracks.isEmpty())
                continue;
            Scene scene = bakeKeys(sparse, wholeClip(sparse, 0), seed % 2 == 0 ? 0.5 : 0.7)->scene;
            Clip& clip = scene.clips.front();
            for (const Node& node : scene.nodes) {
                const Cycle cycle{CycleMode(random() % 4)};
                const CurveRules rules{
                    .extrapolation = Extrapolation(random() % 2), .before = cycle, .after = cycle};
                const std::size_t stepped = random() % 60;
                const std::size_t dropped = random() % 12;
                for (const Track& track : QList(clip.tracks)) {
                    std::vector<Key> keys = track.curve->keys();
                    if (track.id.object != node.id || keys.size() < 20)
                        continue;
                    keys.resize(keys.size() - dropped);
                    keys[std::min(stepped, keys.size() - 1)].toNext = Interpolation::Constant;
                    clip.setCurve(track.id, Curve(keys, rules));
                }
            }
            clip.setTiming({0, 40}, seed % 3 == 0);
            const double tolerance = std::array{1e-5, 0.003, 0.03, 0.3}[seed % 4];
            const Result<Reduction> result = reduce(scene, tolerance, seed % 5 != 0);
            QVERIFY_OK(result);
            QVERIFY_OK(validate(result->scene));
            QVERIFY2(result->keysAfter <= result->keysBefore, qPrintable(text(seed)));
            QVERIFY(result->shift.distance <= tolerance);
            QVERIFY2(furthestApart(scene, result->scene, 0, 0.0431) <= 1.01 * result->shift.distance + 1e-9,
                     qPrintable(text(seed)));
        }
    }

    void aSkinStaysWithinTheTolerance() {
        const Scene scene = load(dataPath("rigs/limb.glb"));
        const Result<Reduction> result = reduce(scene, 0.002);
        QVERIFY_OK(result);
        QVERIFY(result->keysAfter < result->keysBefore / 3);
        QVERIFY(furthestApart(scene, result->scene, 0, 0.11) <= 0.002);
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
        QCOMPARE_NEAR(furthestApart(scene, result->scene, 0, 1.0 / 64), result->shift.distance, 1e-5);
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
        QVERIFY(furthestApart(scene, result->scene, 0, 0.07) <= 0.001);
        // The foot's chords lie 1.6 mm inside its arc, which leaves a smooth curve little of a millimetre.
        QVERIFY(curveOf(result->scene, "Thigh", Channel::RotationX).size() < 45);
        QVERIFY(curveOf(reduce(scene, 0.002)->scene, "Thigh", Channel::RotationX).size() < 20);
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
