#include "core/bake/flatten.h"
#include "core/diff/comparison.h"
#include "core/motion/reduce.h"
#include "core/pose/ik.h"
#include "core/pose/pose_change.h"
#include "core/scene/properties.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

/// Pivots, inherit modes, layers and keyed properties. The expected values follow from Autodesk's formulas.
class EvaluatorTest : public QObject {
    Q_OBJECT

    static Mat4 xyz(const Vec3& angles) {
        return glm::rotate(Mat4(1), angles.z, Vec3(0, 0, 1)) * glm::rotate(Mat4(1), angles.y, Vec3(0, 1, 0)) *
               glm::rotate(Mat4(1), angles.x, Vec3(1, 0, 0));
    }
    static Mat4 scaling(const Vec3& factors) { return glm::scale(Mat4(1), factors); }

    /// One node, with a value on the base layer and one on a layer above it.
    static Transform layered(Layer layer, const Transform& base, const Transform& own) {
        layer.id = objectId(ObjectKind::Layer, 1);
        Scene scene{.clips = {{.layers = {layer}}}};
        const NodeId node = scene.nodes.add({});
        for (const Channel channel : channelsOf(RotationForm::EulerXYZ)) {
            scene.clips[0].setCurve({node, channel}, Curve::linear({0}, {base[channel]}));
            scene.clips[0].setCurve({node, channel, layer.id}, Curve::linear({0}, {own[channel]}));
        }
        return Rig(scene).channels(0, {0, 0});
    }

    static double furthestApart(const Scene& a, const Scene& b) {
        const std::array rigs{Rig(a), Rig(b)};
        double furthest = 0;
        for (int step = 0; step <= 240; ++step) {
            for (const Node& node : a.nodes) {
                const Mat4 gap = rigs[0].world(a.nodes.indexOf(node.id), {0, step * 0.1}) -
                                 rigs[1].world(b.nodes.indexOf(node.id), {0, step * 0.1});
                furthest = std::max(furthest, glm::length(transformPoint(gap, {1, 1, 1})));
            }
        }
        return furthest;
    }

private Q_SLOTS:
    void pivotsStandBetweenTheChannels() {
        const Pivots p{{1, 2, 3}, {-2, 0.5, 1}, {0.3, 0.2, 0.1}, {4, -1, 2}, {0.1, 0.7, -0.4}, {0.9, -0.3, 0.2}};
        Scene scene;
        scene.nodes.add({.rest = {{5, 6, 7}, {0.2, -0.6, 1.1, 1}, {2, 3, 0.5}}, .pivots = p});
        const Node& node = scene.nodes.at(0);
        const Mat4 wanted = translation({5, 6, 7}) * translation(p.rotationOffset) * translation(p.rotationPivot) *
                            xyz(p.preRotation) * xyz({0.2, -0.6, 1.1}) * glm::inverse(xyz(p.postRotation)) *
                            translation(-p.rotationPivot) * translation(p.scalingOffset) *
                            translation(p.scalingPivot) * scaling({2, 3, 0.5}) * translation(-p.scalingPivot);
        QVERIFY(isNear(Rig(scene).pose({}).world[0], wanted, 1e-12));
        QVERIFY(isNear(node.rotationSpace(node.rest) * xyz({0.2, -0.6, 1.1}) * node.afterRotation(node.rest),
                       wanted, 1e-12));
    }

    void inheritModesTakeScaleEachInTheirWay() {
        const Vec3 top(2, 3, 4);
        const Vec3 own(1.5, 1, 0.5);
        const Mat4 turn = xyz({0, 0, 0.8});
        const Mat4 moved = translation(top * Vec3(1, 1, 0));
        const std::array wanted{scaling(top) * translation({1, 1, 0}) * turn * scaling(own),
                                moved * turn * scaling(top * own), moved * turn * scaling(own)};
        for (std::size_t mode = 0; mode < wanted.size(); ++mode) {
            Scene scene{.clips = {{}}};
            const NodeId parent = scene.nodes.add({.rest = {.scale = {9, 3, 4}}});
            scene.nodes.add(
                {.parent = parent, .rest = {{1, 1, 0}, {0, 0, 0.8, 1}, own}, .inheritMode = InheritMode(mode)});
            scene.clips[0].setCurve({parent, Channel::ScaleX}, Curve::linear({0, 10}, {1, 3}));
            const Rig rig(scene);
            QVERIFY(isNear(rig.pose({0, 5}).world[1], wanted[mode], 1e-12));
            QVERIFY(isNear(rig.world(1, {0, 5}), wanted[mode], 1e-12));
            QCOMPARE(rig.driversOf(1, 0).size(), mode == 0 ? 0U : 1U);
        }
    }

    void layersBlendByTheirModes() {
        const Transform a{{1, 0, 0}, {0.4, 0, 0, 1}, {4, 1, 1}};
        const Transform b{{3, 0, 0}, {0, 0.8, 0, 1}, {9, 1, 1}};
        const Transform added = layered({.weight = 0.5}, a, b);
        QCOMPARE_NEAR(added.location.x, 2.5, 1e-12);
        QCOMPARE_NEAR(added.scale.x, 12.0, 1e-12);
        QVERIFY(isNear(xyz(added.rotation), xyz({0.4, 0, 0}) * xyz({0, 0.4, 0}), 1e-9));
        const Transform byChannel =
            layered({.weight = 0.5, .rotationBlend = RotationBlend::ByChannel, .addsScale = true}, a, b);
        QCOMPARE_NEAR(Vec3(byChannel.rotation), Vec3(0.4, 0.4, 0), 1e-12);
        QCOMPARE_NEAR(byChannel.scale.x, 8.5, 1e-12);
        const Transform overridden =
            layered({.mode = LayerMode::Override, .weight = 0.5}, a, {b.location, {1.2, 0, 0, 1}, b.scale});
        QCOMPARE_NEAR(Vec3(overridden.location.x, overridden.rotation.x, overridden.scale.x), Vec3(2, 0.8, 6),
                      1e-9);
        const Transform replaced = layered({.mode = LayerMode::Replace, .weight = 0.5}, a, b);
        QCOMPARE_NEAR(Vec3(replaced.location.x, replaced.rotation.y, replaced.scale.x), Vec3(1.5, 0.8, 3), 1e-12);
        QVERIFY(layered({.isMuted = true}, a, b) == a);
    }

    void aLayersWeightIsKeyedAndCountsAsADriver() {
        Scene scene = openModelScene();
        const int lower = scene.nodes.indexOf(scene.nodes.find("Lower"));
        scene.clips[0].setCurve({scene.clips[0].layers[0].id, Channel::LayerWeight},
                                Curve::linear({0, 20}, {0, 0.5}));
        const Rig rig(scene);
        QCOMPARE_NEAR(rig.channels(lower, {0, 10}).location.x, 0.2 + 0.4 * 0.25, 1e-12);
        QVERIFY(std::ranges::count(rig.driversOf(lower, 0), &scene.clips.at(0).tracks.back()) == 1);
    }

    void otherObjectsAreKeyedAndNodesHideWithTheirParents() {
        Scene scene = openModelScene();
        const int lamp = scene.nodes.indexOf(scene.nodes.find("Lamp"));
        const int shade = scene.nodes.indexOf(scene.nodes.add({.parent = scene.nodes.find("Lamp")}));
        const Rig rig(scene);
        QCOMPARE(rig.posed(scene.cameras[0], {0, 10}).height, 1.0);
        QCOMPARE(rig.posed(scene.lights[0], {0, 10}).intensity, 9.0);
        QCOMPARE(rig.pose({0, 10}).materials[0].colour.g, 0.1);
        QVERIFY(rig.pose({0, 17}).visible[shade]);
        QVERIFY(!rig.pose({0, 18}).visible[lamp] && !rig.pose({0, 18}).visible[shade] &&
                rig.pose({0, 18}).visible[0]);
    }

    void flatteningKeepsTheMotion() {
        const Scene scene = openModelScene();
        const Scene plain = flattened(scene, {.tolerance = 2e-4})->scene;
        QVERIFY_OK(validate(plain));
        for (int node = 0; node < plain.nodes.size(); ++node)
            QVERIFY(Rig(plain).isPlain(node));
        QVERIFY(plain.clips[0].layers.isEmpty());
        QCOMPARE_NEAR(furthestApart(scene, plain), 0.0, 2e-4);
        const TrackId untouched{scene.nodes.find("Body"), Channel::ScaleX};
        QCOMPARE(plain.clips[0].find(untouched)->curve.get(), scene.clips[0].find(untouched)->curve.get());
    }

    void anExportIsMeasuredAgainstTheSceneAsItWas() {
        const Folder folder;
        const VerifiedExport result = exportTo(openModelScene(), {folder.filePath("arm.glb")});
        QVERIFY(result.isWithinTolerance());
        QVERIFY(result.largestError.distance > 0);
        for (const char* loss : {"layers of 'Reach'", "custom properties of 'Body'"})
            QVERIFY_CONTAINS(joined(result.losses), loss);
        QCOMPARE_NEAR(worldPoint(load(folder.filePath("arm.glb")), "Lower", 7, {1, 0, 0}),
                      worldPoint(openModelScene(), "Lower", 7, {1, 0, 0}), 1e-3);
    }

    void diffSeesAChangeOfAnyTrack() {
        const Scene scene = openModelScene();
        QVERIFY(compareScenes(scene, scene)->isSame());
        for (const Track& track : scene.clips[0].tracks) {
            Scene other = scene;
            other.clips[0].setCurve(track.id, Curve());
            QVERIFY2(!compareScenes(scene, other)->isSame(), qPrintable(channelName(scene, track.id)));
            QVERIFY2(!compareScenes(other, scene)->isSame(), qPrintable(channelName(scene, track.id)));
        }
    }

    void reductionHoldsItsToleranceThroughPivots() {
        Scene scene = openModelScene();
        scene.clips[0].layers.clear();
        scene.clips[0].tracks.removeIf([](const Track& track) { return track.id.layer != ObjectId::None; });
        std::vector<double> frames(25);
        std::iota(frames.begin(), frames.end(), 0.0);
        std::vector<double> angles;
        for (const double frame : frames)
            angles.push_back(1e-4 * frame * frame);
        scene.clips[0].setCurve({scene.nodes.find("Upper"), Channel::RotationY}, Curve::linear(frames, angles));
        const Reduction reduced = *reduceKeys(scene, wholeClip(scene, 0), {0.001});
        QVERIFY(reduced.keysAfter < reduced.keysBefore - 15);
        QCOMPARE_NEAR(compareScenes(scene, reduced.scene)->largest.distance, 0.0, 0.001);
    }

    void toolsTurnANodeAboutItsPivot() {
        Scene scene;
        const NodeId door = scene.nodes.add(
            {.rest = {{1, 0, 0}}, .pivots = Pivots{.rotationPivot = {2, 0, 0}, .preRotation = {pi / 2, 0, 0}}});
        const Rig rig(scene);
        const Node& node = scene.nodes[door];
        QCOMPARE_NEAR(pivotInWorld(rig, {}, 0), Vec3(3, 0, 0), 1e-12);
        const Transform turned = changedPose(rig, {}, {door}, {.axis = {0, 1, 0}, .angle = pi / 2})[door];
        QCOMPARE_NEAR(originOf(node.matrix(turned)), Vec3(3, 0, 2), 1e-9);
        IkChain chain = ikChain(rig, {}, door, 1, Vec3(0));
        QCOMPARE_NEAR(solveIk(chain, {3, 2, 0}), 0.0, 1e-8);
        QCOMPARE_NEAR(originOf(node.matrix(chain.links[0].values)), Vec3(3, 2, 0), 1e-8);
    }
};

QTEST_GUILESS_MAIN(EvaluatorTest)
#include "evaluator_test.moc"
