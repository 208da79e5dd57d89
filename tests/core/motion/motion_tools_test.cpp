#include "core/curve/evaluate.h"
#include "core/curve/filters.h"
#include "core/motion/clip_edits.h"
#include "core/motion/curve_tools.h"
#include "core/motion/flips.h"
#include "core/motion/loops.h"
#include "core/motion/range_edits.h"
#include "core/motion/root_travel.h"
#include "core/motion/rotation_forms.h"
#include "core/scene/sprites.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/obj8_text.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

class MotionToolsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    static Scene turning(RotationForm form, const std::vector<double>& inputs, const std::vector<Vec4>& keys) {
        Scene scene{.clips = {{.range = {inputs.front(), inputs.back()}}}};
        const NodeId node = scene.nodes.add({.name = "Node", .rotationForm = form});
        scene.parts.append({node, triangleMesh()});
        for (int component = 0; component < (isEuler(form) ? 3 : 4); ++component) {
            std::vector<double> values;
            for (const Vec4& key : keys)
                values.push_back(key[component]);
            scene.clips.front().setCurve({node, channelOf(Property::Rotation, component)},
                                         Curve::linear(inputs, values));
        }
        return scene;
    }
    Scene door() const {
        return load(m_folder.write("door.obj", obj8Text("ANIM_begin\nANIM_hide 0.5 1 sim/door\nANIM_rotate 0 1 0 0 "
                                                        "90 0 1 sim/door\nTRIS 0 3\nANIM_end\n")));
    }

private Q_SLOTS:
    void filtersHaveTheirTextbookGain() {
        const auto gain = [](const auto& filter, double period) {
            const Curve wave =
                denseCurve(400, [&](double x) { return 3 + 0.1 * x + std::sin(2 * pi * x / period); });
            const std::vector<double> out = filter(wave.values());
            const auto peak = std::size_t(200 + period / 4);
            return out[peak] - 3 - 0.1 * double(peak);
        };
        const auto gaussian = [](std::span<const double> in) { return gaussianSmoothed(in, 2); };
        const auto butterworth = [](std::span<const double> in) { return butterworthSmoothed(in, 1.0 / 20); };
        QCOMPARE_NEAR(gain(gaussian, 20), std::exp(-2 * std::pow(pi * 2 / 20, 2)), 1e-4);
        QCOMPARE_NEAR(gain(butterworth, 20), 0.5, 1e-6);
        QCOMPARE_NEAR(gain(butterworth, 100), 1 / (1 + std::pow(std::tan(pi / 100) / std::tan(pi / 20), 4)), 1e-6);
        QCOMPARE_NEAR(gain(butterworth, 4), 0.0, 1e-3);
    }

    void smoothingKeepsTheEndsOfItsSpan() {
        Scene scene = walkingLeg();
        const TrackId id{scene.nodes.find("Hips"), Channel::LocationX};
        scene.clips.front().setCurve(id, denseCurve(90, [](double x) { return std::fmod(x, 2); }));
        const Scene after = smoothGaussian(scene, {0, {{id, {10, 50}}}}, 2)->scene;
        const Curve& curve = curveOf(after, "Hips", Channel::LocationX);
        QCOMPARE(curve.values()[9], 1.0);
        QCOMPARE(curve.values()[10], 0.0);
        QCOMPARE_NEAR(curve.values()[30], 0.5, 1e-3);
        QCOMPARE(curve.values()[51], 1.0);
    }

    void blendingGoesRunByRun() {
        const Curve curve = Curve::linear({0, 1, 2, 3, 4, 5}, {0, 4, 8, 20, 2, 10});
        const KeyMask keys{false, true, true, false, true, false};
        QCOMPARE(blendedToNeighbours(curve, keys, 0.5).toArrays().values,
                 (std::vector<double>{0, 12, 14, 20, 6, 10}));
        QCOMPARE(blendedToNeighbours(curve, keys, -1).toArrays().values,
                 (std::vector<double>{0, 0, 0, 20, 20, 10}));
    }

    void bakingWritesCyclesOut() {
        Scene scene = walkingLeg(20);
        const TrackId id{scene.nodes.find("Hips"), Channel::LocationX};
        scene.clips.front().setCurve(id, Curve::linear({0, 4}, {0, 2}, {.after = {CycleMode::Mirror}}));
        const Scene after = bakeKeys(scene, {0, {{id, everywhere}}}, 2)->scene;
        QCOMPARE(curveOf(after, "Hips", Channel::LocationX).toArrays().values,
                 (std::vector<double>{0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2}));
    }

    void flipsAreRepaired() {
        const Scene euler = turning(RotationForm::EulerXYZ, {0, 1, 2, 3},
                                    {{0.1, 1.4, 0.2, 0},
                                     {0.1 + pi, pi - 1.7, 0.2 - pi, 0},
                                     {0.1 + pi, pi - 1.9, 0.2 + pi, 0},
                                     {0.1, 2.0, 0.2, 0}});
        const Result<Edited> repaired = repairFlips(euler, wholeClip(euler, 0), FlipSearch::CloseKeys);
        QVERIFY_CONTAINS(repaired->summary, "repaired: 3");
        for (const auto& [key, middle] : {std::pair{1, 1.7}, {2, 1.9}, {3, 2.0}}) {
            QCOMPARE_NEAR(curveOf(repaired->scene, "Node", Channel::RotationY).values()[key], middle, 1e-12);
            QCOMPARE_NEAR(curveOf(repaired->scene, "Node", Channel::RotationZ).values()[key], 0.2, 1e-12);
        }
        const Scene signs = turning(RotationForm::Quaternion, {0, 1}, {{0, 0, 0, 1}, {-0.1, 0, 0, -0.99}});
        QCOMPARE(
            curveOf(repairFlips(signs, wholeClip(signs, 0), FlipSearch::AllKeys)->scene, "Node", Channel::RotationW)
                .values()[1],
            0.99);
        const Scene spin = turning(RotationForm::EulerXYZ, {0, 24}, {Vec4(0), {0, 0, 2 * pi, 0}});
        QVERIFY_CONTAINS(refusal(repairFlips(spin, wholeClip(spin, 0), FlipSearch::CloseKeys)), "no flips");
    }

    void everyFormKeepsTheMotion() {
        for (int form = 0; form <= int(RotationForm::Spherical); ++form) {
            const Scene scene = randomHierarchy(unsigned(form), 10, false);
            Scene exact = scene;
            for (const Node& node : scene.nodes)
                QVERIFY_OK(changeRotationForm(exact, node.id, RotationForm(form), KeyDensity::EveryFrame));
            QVERIFY_OK(validate(exact));
            QCOMPARE_NEAR(furthestApart(scene, exact), 0.0, 1e-5);
        }
    }

    void aSpinStaysASpinWithFewKeys() {
        const Scene spin = turning(RotationForm::EulerXYZ, {0, 48}, {Vec4(0), {0, 0, 4 * pi, 0}});
        Scene after = spin;
        QVERIFY_OK(
            changeRotationForm(after, after.nodes.find("Node"), RotationForm::EulerZXY, KeyDensity::AsBefore));
        QCOMPARE(curveOf(after, "Node", Channel::RotationZ).size(), 2u);
        QCOMPARE_NEAR(curveOf(after, "Node", Channel::RotationZ).values()[1], 4 * pi, 1e-9);
        lockTrack(after, "Node", Channel::RotationX);
        QVERIFY_CONTAINS(refusal(changeRotationForm(after, after.nodes.find("Node"), RotationForm::Quaternion,
                                                    KeyDensity::AsBefore)),
                         "locked");
    }

    void theSafestOrderAvoidsGimbalLock() {
        const Scene yaw = turning(RotationForm::EulerXYZ, {0, 48}, {Vec4(0), {0, 3, 0, 0}});
        QVERIFY(eulerAxes(safestEulerOrder(yaw, yaw.nodes.find("Node")))[1] != 1);
    }

    void theCycleIsTheStrideAndNotTheStandstill() {
        Scene scene = walkingLeg(1200);
        const Clip walk = scene.clips.front();
        for (const Track& track : walk.tracks)
            scene.clips.front().setCurve(
                track.id, denseCurve(1200, [&](double x) { return valueAt(*track.curve, std::max(x, 600.0)); }));
        const Result<FoundCycle> cycle = findCycle(scene, 0, {0, 1200}, {20, 50});
        QCOMPARE(cycle->range.length(), 30.0);
        QVERIFY(cycle->range.first >= 600 && cycle->gap < 1e-5);
        QVERIFY_CONTAINS(refusal(findCycle(scene, 0, {0, 500}, {20, 50})), "nothing moves");
        QVERIFY_CONTAINS(refusal(findCycle(scene, 0, {700, 710}, {20, 50})), "fits");
    }

    void theSeamMeetsInPoseAndVelocity() {
        const Scene scene = walkingLeg(37);
        const Scene after = blendSeam(scene, wholeClip(scene, 0), 12, true)->scene;
        const auto foot = [&](double frame) {
            return worldPoint(after, "Foot", frame) - alongGround(worldPoint(after, "Hips", frame));
        };
        QCOMPARE_NEAR(foot(37), foot(0), 1e-9);
        const std::span<const double> thigh = curveOf(after, "Thigh", Channel::RotationX).values();
        QCOMPARE_NEAR(thigh[37] - thigh[36], thigh[1] - thigh[0], 1e-9);
        QCOMPARE_NEAR(worldPoint(after, "Foot", 25), worldPoint(scene, "Foot", 25), 1e-12);
        QCOMPARE_NEAR(worldPoint(after, "Hips", 37).z, worldPoint(scene, "Hips", 37).z, 1e-9);
        QVERIFY_CONTAINS(refusal(blendSeam(after, wholeClip(after, 0), 12, true)), "already");
    }

    void travelIsRemovedOrExtracted() {
        Scene scene = walkingLeg();
        const NodeId hips = travellingRoot(scene, 0);
        QCOMPARE(hips, scene.nodes.find("Hips"));
        const Result<Edited> steady = removeTravel(scene, 0, hips, {Travel::Steady, false});
        QVERIFY_CONTAINS(steady->summary, "0.6 m a second");
        const double wave = std::sin(2 * pi * 7 / 30);
        QCOMPARE_NEAR(worldPoint(steady->scene, "Hips", 37), Vec3(0, 0.9 + 0.02 * wave, 0.01 * wave), 1e-9);
        QCOMPARE_NEAR(worldPoint(removeTravel(scene, 0, hips, {Travel::All, false})->scene, "Hips", 37).z, 0.0,
                      1e-9);
        const Scene extracted = removeTravel(scene, 0, hips, {Travel::Steady, true})->scene;
        QVERIFY_OK(validate(extracted));
        QCOMPARE_NEAR(furthestApart(scene, extracted), 0.0, 1e-4);
        QCOMPARE_NEAR(worldPoint(extracted, "Root Motion", 90), Vec3(0, 0, 1.8), 1e-9);
        // With Z up, the same curves climb and sway, and do not advance.
        scene.toWorld = zUpToWorld();
        QVERIFY_CONTAINS(refusal(removeTravel(scene, 0, hips, {Travel::Steady, false})), "does not travel");
    }

    void anOffsetFadesOut() {
        const Scene scene = walkingLeg();
        const QList nodes{scene.nodes.find("Shin"), scene.nodes.find("Foot")};
        const Scene after = offsetRange(scene, 0, nodes, {.move = {0, 0.2, 0}}, {{30, 40}, 10})->scene;
        for (const auto& [frame, lift] :
             {std::pair{20.0, 0.0}, {25.0, 0.1}, {30.0, 0.2}, {37.0, 0.2}, {45.0, 0.1}, {70.0, 0.0}})
            QCOMPARE_NEAR(worldPoint(after, "Foot", frame) - worldPoint(scene, "Foot", frame), Vec3(0, lift, 0),
                          1e-4);
        const Scene turned =
            offsetRange(scene, 0, {scene.nodes.find("Hips")}, {.turn = {0, pi / 2, 0}}, {{30, 40}, 10})->scene;
        QCOMPARE_NEAR(worldPoint(turned, "Thigh", 35) - worldPoint(turned, "Hips", 35), Vec3(0, 0, -0.1), 1e-4);
    }

    void aHingeIsOffsetUnderItsControl() {
        const Scene scene = door();
        const TrackId id = scene.clips.front().tracks.front().id;
        const Scene after = offsetRange(scene, 0, {id.object}, {.hingeTurn = 0.5}, {{0.4, 0.6}, 0.2})->scene;
        for (const auto& [input, extra] : {std::pair{0.1, 0.0}, {0.5, 0.5}, {0.7, 0.25}, {1.5, 0.0}})
            QCOMPARE_NEAR(valueAt(*after.clips.front().find(id)->curve, input), input * pi / 2 + extra, 2e-4);
    }

    void aPinnedFootStaysPut() {
        Scene scene = walkingLeg();
        const Pin pin{scene.nodes.find("Foot"), 30};
        const Result<Edited> pinned = pinFoot(scene, 0, pin, {{30, 38}, 5});
        QVERIFY_CONTAINS(pinned->summary, "stays put");
        for (const double frame : {30, 33, 38})
            QCOMPARE_NEAR(worldPoint(pinned->scene, "Foot", frame, {0, 0, 0.2}),
                          worldPoint(scene, "Foot", 30, {0, 0, 0.2}), 2e-4);
        for (const double frame : {25, 43})
            QCOMPARE_NEAR(worldPoint(pinned->scene, "Foot", frame), worldPoint(scene, "Foot", frame), 1e-9);
        QVERIFY_CONTAINS(pinFoot(scene, 0, pin, {{30, 90}, 5})->summary, "cannot reach");
        lockTrack(scene, "Shin", Channel::RotationX);
        QVERIFY_CONTAINS(refusal(pinFoot(scene, 0, pin, {{30, 38}, 5})), "'Shin' in 'Walk' is locked");
    }

    void aFlatLimbIsPinnedInItsPlane() {
        Scene scene = newFlatScene();
        scene.clips.append({.range = {0, 20}});
        NodeId parent = NodeId::None;
        for (const char* name : {"Body", "Thigh", "Shin", "Foot"}) {
            Node node = newFlatNode(name, parent);
            node.rest.location.y = 50;
            node.rest.rotation.w = node.name == "Shin" ? 1.2 : 0;
            parent = scene.nodes.add(node);
        }
        scene.clips.front().setCurve({scene.nodes.find("Body"), Channel::LocationX},
                                     Curve::linear({0, 20}, {0, 30}));
        const Scene after = pinFoot(scene, 0, {parent, 5}, {{5, 15}, 3})->scene;
        QCOMPARE_NEAR(worldPoint(after, "Foot", 14), worldPoint(scene, "Foot", 5), 2e-4);
        QCOMPARE(after.clips.front().tracks.size(), 4);
    }

    void trimmingKeepsWhatIsInside() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Scene scene = randomHierarchy(seed, 10, true);
            scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::LocationX},
                                         smoothCurve({{0, 0}, {7, 1}}, {.after = {CycleMode::Offset}}));
            const Scene after = trimClip(scene, 0, {5, 17}, false)->scene;
            QCOMPARE(*after.clips.front().keyRange(), (Range{5, 17}));
            QCOMPARE_NEAR(furthestApart(after, scene), 0.0, 1e-9);
        }
        const Scene moved = trimClip(walkingLeg(), 0, {10, 40}, true)->scene;
        QCOMPARE(moved.clips.front().range, (Range{0, 30}));
        QCOMPARE(worldPoint(moved, "Foot", 3), worldPoint(walkingLeg(), "Foot", 13));
    }

    void retimingKeepsTheSeconds() {
        Scene scene = walkingLeg();
        scene.bindings.append({.control = "sim/walk", .clip = "Walk", .frames = Range{30, 60}});
        const Scene after = retimeClip(scene, 0, {24, 1, true})->scene;
        QCOMPARE(after.clips.front().range, (Range{0, 72}));
        QCOMPARE(curveOf(after, "Thigh", Channel::RotationX).size(), 73u);
        QCOMPARE_NEAR(worldPoint(after, "Foot", 20), worldPoint(scene, "Foot", 25), 1e-9);
        QCOMPARE(*after.bindings.front().frames, (Range{24, 48}));
        QVERIFY_OK(setClipLoops(scene, 0, true));
        QCOMPARE(retimeClip(scene, 0, {60})->scene.clips.front().range, (Range{0, 179}));
    }

    void namesAreKeptInStep() {
        Scene scene = walkingLeg();
        scene.bindings.append(Binding{.control = "sim/walk", .clip = "Walk"});
        QVERIFY_OK(duplicateClip(scene, 0));
        QVERIFY_CONTAINS(refusal(renameClip(scene, 0, "Walk copy")), "already");
        QVERIFY_OK(renameClip(scene, 0, "Stroll"));
        QCOMPARE(scene.bindings.front().clip, "Stroll");
        QVERIFY_OK(deleteClip(scene, 0));
        QVERIFY(scene.bindings.isEmpty());
        lockTrack(scene, "Shin", Channel::RotationX);
        QVERIFY_CONTAINS(refusal(deleteClip(scene, 0)), "locked");
    }

    void aControlTakesItsRulesAlong() {
        Scene scene = remapControl(door(), 0, {10, 30})->scene;
        QVERIFY_CONTAINS(refusal(renameClip(scene, 0, "two words")), "cannot name");
        QVERIFY_OK(renameClip(scene, 0, "sim/hatch"));
        const int part = scene.nodes.indexOf(scene.parts.front().node);
        const auto at = [&](double value) { return Rig(scene).pose({.controls = {{"sim/hatch", value}}}); };
        QVERIFY(at(19).visible[part] && !at(21).visible[part]);
        QCOMPARE_NEAR(transformPoint(at(30).world[part], {1, 0, 0}), Vec3(0, 0, -1), 1e-6);
    }
};

QTEST_GUILESS_MAIN(MotionToolsTest)
#include "motion_tools_test.moc"
