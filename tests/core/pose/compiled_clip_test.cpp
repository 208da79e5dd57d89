#include "core/curve/evaluate.h"
#include "core/pose/bulk_sampling.h"
#include "core/pose/compiled/lanes.h"
#include "core/pose/rig.h"
#include "core/scene/controls.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

/// Whole poses, on every instruction set, against the nodes one by one.
class CompiledClipTest : public QObject {
    Q_OBJECT

    /// Every kind of segment and rule, with handles that overlap and keys that share an input.
    static Curve wildCurve(std::mt19937& random) {
        std::uniform_real_distribution<double> any(0, 1);
        std::vector<Key> keys;
        double input = -2;
        for (unsigned count = 1 + random() % 9; count > 0; --count) {
            const Point at{input += double(random() % 5), any(random)};
            keys.push_back(
                bezierKey(at, at - Point{6 * any(random), any(random)}, at + Point{6 * any(random), any(random)}));
            keys.back().toNext = Interpolation(std::array{0, 1, 2, 2, 2, 3}[random() % 6]);
        }
        return Curve(keys, {.input = random() % 8 == 0 ? InputKind::Control : InputKind::Time,
                            .extrapolation = Extrapolation(random() % 2),
                            .before = {CycleMode(random() % 4)},
                            .after = {CycleMode(random() % 4), int(random() % 3)},
                            .loopPeriod = random() % 8 == 0 ? 7.0 : 0.0});
    }

    static QString unlessAlikeAt(const Rig& rig, const Moment& moment) {
        const Pose whole = rig.pose(moment);
        for (int node = 0; node < rig.scene().nodes.size(); ++node) {
            const Mat4 alone = rig.world(node, moment);
            if (!isNear(whole.world[node], alone,
                        1e-9 * std::max({1.0, glm::length(alone[0]), glm::length(alone[3])})))
                return QString("node %1 differs on frame %2").arg(node).arg(moment.frame);
        }
        const Pose fresh = Rig(rig.scene()).pose(moment);
        return fresh.world == whole.world && fresh.visible == whole.visible && fresh.weights == whole.weights
                   ? QString()
                   : QString("frame %1 depends on what was posed before").arg(moment.frame);
    }

    static QString unlessAlike(const Scene& scene, const ControlValues& controls = {}) {
        const Rig rig(scene);
        QString complaint;
        for (int step = 0; step < 120 && complaint.isEmpty(); ++step) {
            // Playing, then scrubbing; on keys, beside them and between them.
            const double frame =
                step < 60 ? step * 0.5 - 3 : (step * 37 % 50) - 10 + std::array{0.0, 5e-5, 0.31}[step % 3];
            Moment moment{0, frame, controls};
            if (step % 7 == 0)
                moment.unkeyed.insert({scene.nodes.at(step % scene.nodes.size()).id, Channel::ScaleY}, 1.5);
            complaint = unlessAlikeAt(rig, moment);
        }
        return complaint;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<qint64>("set");
        for (const std::int64_t set : lanes::instructionSets())
            QTest::addRow("set %llx", qlonglong(set)) << qint64(set);
    }
    void init() {
        QFETCH_GLOBAL(qint64, set);
        lanes::useInstructionSet(set);
    }

    void bulkSamplesMatch() {
        std::mt19937 random(1);
        std::vector<double> inputs;
        for (int step = 0; step < 601; ++step)
            inputs.push_back(step < 400 ? step * 0.125 - 10
                                        : (step * 37 % 40) - 5 + std::array{0.0, -5e-5, 5e-5, 0.31}[step % 4]);
        for (int trial = 0; trial < 200; ++trial) {
            const Curve curve = wildCurve(random);
            const std::vector<double> values = valuesAt(curve, inputs);
            QCOMPARE(values.size(), inputs.size());
            for (std::size_t index = 0; index < inputs.size(); ++index)
                QCOMPARE_NEAR(values[index], valueAt(curve, inputs[index]), 1e-9);
        }
    }

    void everyFormOfRotationMatches() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Scene scene = randomHierarchy(seed, 70, true);
            scene.clips.front().setTiming({0, 30}, seed % 2 == 1);
            QVERIFY_NO_COMPLAINT(unlessAlike(scene));
        }
    }

    void wildCurvesMatch() {
        std::mt19937 random(2);
        Scene scene{.toWorld = zUpToWorld(), .clips = {{}, {.name = "sim/a", .control = "sim/a"}}};
        for (int index = 0; index < 90; ++index) {
            const NodeId node = scene.nodes.add({.rotationForm = RotationForm(index % 9),
                                                 .offset = translation({index % 2, 0, 0}),
                                                 .weights = std::vector<double>(index % 20 == 0)});
            for (int channel = 0; channel < transformChannelCount; ++channel) {
                if (random() % 4 == 0)
                    scene.clips[random() % 30 == 0].setTrack({.id = {node, Channel(channel)},
                                                              .curve = wildCurve(random),
                                                              .isMuted = random() % 10 == 0});
            }
            if (index % 20 == 0)
                scene.clips.front().setCurve({node, Channel::FirstWeight}, wildCurve(random));
        }
        QVERIFY_NO_COMPLAINT(unlessAlike(scene, {{"sim/a", 3}}));
    }

    /// Runs of nodes that are keyed alike, of many lengths and across blocks.
    void bakedSkeletonsMatch() {
        std::mt19937 random(3);
        Scene scene{.clips = {{}}};
        for (int run = 0; run < 24; ++run) {
            const RotationForm form = run % 3 == 0 ? RotationForm::EulerXYZ : RotationForm::Spherical;
            const std::vector<double> frames{0, 1, 2.5, 7, run % 4 == 0 ? 12.0 : 9.0};
            const CurveRules rules{.extrapolation = Extrapolation(run % 5 == 0)};
            for (int count = 1 + run * 7 % 41; count > 0; --count) {
                const NodeId node = scene.nodes.add({.rotationForm = form});
                for (const Channel channel : channelsOf(form)) {
                    std::vector<double> values(frames.size());
                    for (double& value : values)
                        value = std::uniform_real_distribution<double>(-1, 1)(random);
                    if (run % 2 == 0 || propertyOf(channel) != Property::Scale)
                        scene.clips.front().setCurve({node, channel}, Curve::linear(frames, values, rules));
                }
            }
        }
        QVERIFY_NO_COMPLAINT(unlessAlike(scene));
    }

    /// Long curves are grouped by how they start, and these differ only later.
    void lateDifferencesBetweenCurvesMatch() {
        std::mt19937 random(4);
        Scene scene{.clips = {{}}};
        for (int index = 0; index < 40; ++index) {
            const RotationForm form = index < 20 ? RotationForm::EulerXYZ : RotationForm::Spherical;
            const NodeId node = scene.nodes.add({.rotationForm = form});
            const std::size_t odd = 250 + std::size_t(index);
            for (const Channel channel : channelsOf(form)) {
                std::vector<Key> keys = randomCurve(random, 300, 1, 0, 0.1).keys();
                for (Key& key : keys)
                    key.toNext = index % 20 < 8 ? Interpolation::Bezier : Interpolation::Linear;
                // A quaternion's curves have their keys together.
                if (channel == Channel::LocationY || propertyOf(channel) == Property::Rotation) {
                    if (index % 5 < 2)
                        keys[odd].moveTo(keys[odd].at - Point{index % 5 == 0 ? 0.6 : 1, 0});
                    else
                        keys[odd].toNext = std::array{Interpolation::Constant, Interpolation::ConstantNext,
                                                      Interpolation::Bezier}[index % 5 - 2];
                }
                scene.clips.front().setCurve({node, channel}, Curve(keys));
            }
        }
        const Rig rig(scene);
        for (int step = 4 * 245; step < 4 * 302; ++step)
            QVERIFY_NO_COMPLAINT(unlessAlikeAt(rig, {0, step * 0.25}));
    }

    void controlsMoveAndHideWithNoClipPlaying() {
        const Rig rig(load(samplePath("landing_gear.obj")));
        Scene hiding = rig.scene();
        Node node = hiding.nodes.at(0);
        node.visibility.append({.control = "sim/hide", .from = 0.5, .to = 1});
        hiding.nodes.update(node);
        for (const Rig& each : {rig, Rig(hiding)}) {

            const QList<Control> controls = controlsOf(each.scene());
            Moment moment;
            // One control at a time, so that the others' nodes must stay as they were.
            for (int step = 0; step < 40; ++step) {
                moment.controls.insert(controls[step % controls.size()].name, step * 7 % 10 / 9.0);
                QVERIFY_NO_COMPLAINT(unlessAlikeAt(each, moment));
            }
        }
    }

    void pivotsInheritModesAndLayersMatch() {
        for (const bool inherits : {false, true}) {
            Scene scene = randomHierarchy(5, 90, true);
            const ObjectId layer = objectId(ObjectKind::Layer, 1);
            scene.clips[0].layers = {{layer, "Layer", LayerMode::Override, 0.3}};
            for (int index = 0; index < scene.nodes.size(); ++index) {
                Node node = scene.nodes.at(index);
                node.inheritMode = InheritMode(inherits ? index % 3 : 0);
                if (index % 2 == 0)
                    node.pivots = Pivots{.rotationPivot = {0.1, 0, 0.2}, .preRotation = {0.3, 0.2, 0.1}};
                scene.nodes.update(node);
                if (index % 10 == 0)
                    scene.clips[0].setCurve(
                        {node.id, index % 20 == 0 ? Channel::FirstPivot : Channel::ScaleX, layer},
                        Curve::linear({0, 20}, {1, 2}));
            }
            QVERIFY_NO_COMPLAINT(unlessAlike(scene));
        }
    }

    void anEditedRigPosesAsAFreshOne() {
        std::mt19937 random(4);
        Scene scene = randomHierarchy(6, 200, true);
        Rig rig(scene);
        for (int step = 0; step < 30; ++step) {
            const Rig earlier = rig;
            Node node = scene.nodes.at(int(random() % 200));
            node.rest.scale.z = 1 + 0.01 * step;
            scene.nodes.update(node);
            scene.clips[0].setCurve({node.id, Channel(step % 3)},
                                    step % 4 == 0 ? Curve() : randomCurve(random, 5, 6, 0, 1));
            rig = rig.edited(scene);
            QVERIFY_NO_COMPLAINT(unlessAlikeAt(rig, {0, step * 0.7}));
            QVERIFY_NO_COMPLAINT(step % 5 == 0 ? unlessAlikeAt(earlier, {0, 3.3}) : QString());
        }
    }

    void importsMatch() {
        for (const char* name : {"rigs/limb.fbx", "rigs/samplers.glb", "rigs/scales.glb", "ani/cycles.ani"})
            QVERIFY_NO_COMPLAINT(unlessAlike(load(dataPath(name))));
    }
};

QTEST_GUILESS_MAIN(CompiledClipTest)
#include "compiled_clip_test.moc"
