#include "core/curve/key_edits.h"
#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "core/sprites/solid_sprites.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// One node under a parent, so that writing it as .ani has to bake.
Scene childScene(Channel channel, const Curve& curve) {
    Scene scene{.clips = {{.name = "Clip", .range = keyRangeOf(curve)}}};
    const NodeId child = scene.nodes.add({.parent = scene.nodes.add({.name = "Parent"}), .name = "Child"});
    scene.clips.front().setCurve({child, channel}, curve);
    return scene;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    const QString m_path = m_folder.filePath("out.ani");

private Q_SLOTS:
    void theMeasureFindsAKnownGap() {
        // Only the handles differ, by 0.4: midway, that lifts the curve by three quarters of it.
        const auto arch = [](double lift) {
            return childScene(Channel::LocationY, Curve(std::vector{bezierKey({0, 0}, {}, {4, lift}),
                                                                    bezierKey({12, 0}, {8, lift}, {})}));
        };
        const Scene a = arch(0);
        const Scene b = arch(0.4);
        const Result<Comparison> gaps = compareScenes(a, b);
        QCOMPARE_NEAR(gaps->largest.distance, 0.3, 1e-9);
        QCOMPARE(gaps->largest.part, "Child");
        QCOMPARE(gaps->largest.at.frame, 6.0);
    }

    void theMeasurePairsVerticesWithoutNames() {
        // A corner 2 m out, turned a quarter on one side only, ends up the diagonal of a 2 m square away.
        Scene a = childScene(Channel::RotationZ, Curve::linear({0, 10}, {0, pi / 2}));
        a.parts.append({.node = a.nodes.find("Child"), .mesh = triangleMesh(2)});
        Scene b;
        b.parts.append({.node = b.nodes.add({}), .mesh = triangleMesh(2)});
        QCOMPARE_NEAR(compareScenes(a, b)->largest.distance, std::sqrt(8.0), 1e-9);
    }

    void bakedRigsStayWhereBlenderPutsThem() {
        for (const QString name : {"spin.glb", "spin.fbx", "lights.dae"}) {
            const Scene scene = load(dataPath("rigs/" + name));
            QVERIFY(exportTo(scene, {m_path}).keepsMotion());
            const Scene baked = load(m_path);
            for (const Row& row : readTable(dataPath("rigs/" + stemOf(name) + ".world.csv")))
                QCOMPARE_NEAR(worldPoint(baked, row["node"], row.number("seconds") * scene.clips.front().fps),
                              row.position(), 1.02e-3);
        }
    }

    void randomHierarchiesBakeWithinTheTolerance() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Scene scene = randomHierarchy(seed, 6, seed % 2 == 0);
            const double tolerance = seed % 3 == 0 ? 0.01 : 0.001;
            const VerifiedExport result = exportTo(scene, {.path = m_path, .tolerance = tolerance});
            QVERIFY2(result.keepsMotion(),
                     qPrintable(text(seed) + ": " + text(result.largestError.distance) + joined(result.losses)));
            const Scene baked = load(m_path);
            for (int step = 0; step < 64; ++step) {
                const Box expected = summariseGeometry(scene, Rig(scene).pose({0, step * 0.377})).bounds;
                const Box actual = summariseGeometry(baked, Rig(baked).pose({0, step * 0.377})).bounds;
                for (int axis = 0; axis < 3; ++axis)
                    QVERIFY(gap(actual.min[axis], expected.min[axis]) <= tolerance &&
                            gap(actual.max[axis], expected.max[axis]) <= tolerance);
            }
        }
    }

    void wholeTurnsSurviveWithNoFlip() {
        // The scene's Z is the .ani's Y: the middle Euler axis, so this passes through gimbal lock five times.
        exportTo(childScene(Channel::RotationZ, Curve::linear({0, 30}, {0, 5 * pi})), {m_path});
        const Curve turn = curveOf(load(m_path), "Child", Channel::RotationY);
        QCOMPARE(turn.size(), 2U);
        QCOMPARE_NEAR(turn.values().back() - turn.values().front(), -5 * pi, 1e-4);
    }

    void stepsStaySteps() {
        const Curve steps =
            setInterpolation(Curve::linear({0, 10, 20}, {1, 5, 2}), KeyMask(3, true), Interpolation::Constant);
        QVERIFY(exportTo(childScene(Channel::LocationX, steps), {m_path}).keepsMotion());
        QVERIFY_CONTAINS(contents(m_path), "fc location 0\nkf 0 1 CONSTANT\nkf 10 5 CONSTANT\nkf 20 2 CONSTANT\n");
    }

    void cyclesThatTheFormatLacksAreBakedAndReported() {
        Scene scene = load(
            m_folder.write("loop.ani", "start 0\nend 30\no Box\nfc location 0\nkf 0 0 LINEAR\nkf 10 1 LINEAR\n"));
        const Cycle mirror{CycleMode::Mirror};
        scene.clips.front().setCurve({scene.nodes.find("Box"), Channel::LocationX},
                                     Curve::linear({0, 10}, {0, 1}, {.before = mirror, .after = mirror}));
        const VerifiedExport result = exportTo(scene, {m_path});
        QVERIFY_CONTAINS(contents(m_path), "kf 0 0 LINEAR\nkf 10 1 LINEAR\nkf 20 0 LINEAR\nkf 30 1 LINEAR\n");
        QVERIFY_CONTAINS(joined(result.losses), "motion: the cycles or extrapolation of 'Box'");
    }

    void skinAndShearAreLossesWithAMeasuredError() {
        const VerifiedExport skinned = exportTo(load(dataPath("rigs/limb.glb")), {m_path});
        QVERIFY_CONTAINS(joined(skinned.losses), "motion: the skin of 'skin'");
        QVERIFY(skinned.largestError.distance > 0.01);
        QVERIFY(skinned.largestNodeError.value_or(1) <= 0.001);

        const VerifiedExport sheared = exportTo(load(dataPath("rigs/scales.glb")), {m_path});
        QVERIFY_CONTAINS(joined(sheared.losses), "shear as they move");
        QVERIFY(!sheared.isWithinTolerance());
    }

    void otherClipsAreALossOfMotionUnlessOneWasChosen() {
        Scene scene = childScene(Channel::LocationX, Curve::linear({0, 10}, {0, 1}));
        scene.clips.append(childScene(Channel::LocationX, Curve::linear({0, 10}, {0, 7})).clips.front());
        QVERIFY(!exportTo(scene, {m_path}).keepsMotion());
        QVERIFY(exportTo(scene, {.path = m_path, .clip = 1}).keepsMotion());
        QCOMPARE_NEAR(worldPoint(load(m_path, options({{"skip-mesh", "true"}})), "Child", 10), Vec3(7, 0, 0), 1e-6);
    }

    void markersAreALossThatLeavesTheMotionWhole() {
        Scene scene = childScene(Channel::LocationX, Curve::linear({0, 10}, {0, 1}));
        scene.clips.front().markers = {{"Touch down", 4}};
        const auto result = exportTo(scene, {m_path});
        QVERIFY_CONTAINS(joined(result.losses), "the markers 'Touch down' were left out");
        QVERIFY(result.keepsMotion());
    }

    void spriteOptionsAreOfferedOnlyWhereTheyAct() {
        const auto offers = [](const Scene& scene, const char* format) {
            QStringList names;
            for (const OptionSpec& option : relevantWriteOptions(scene, *formats().find(format)))
                names.append(option.name);
            return names;
        };
        QCOMPARE(offers(Scene(), "ani"), QStringList{"no-mesh"});
        QCOMPARE(offers(load(samplePath("pip.json")), "ani"),
                 (QStringList{"pixels-per-metre", "layer-gap", "no-mesh"}));
        QVERIFY(offers(Scene(), "studio").contains("pixels-per-metre"));
        QVERIFY(!offers(load(samplePath("pip.json")), "studio").contains("pixels-per-metre"));
    }

    void texturesGoWithTheMesh() {
        QImage pixels(4, 2, QImage::Format_RGBA8888);
        pixels.fill(QColor(10, 20, 30));
        Scene scene{.materials = {{.name = "My paint", .image = 0}},
                    .images = {{"embedded", encodePng(pixels), true}}};
        scene.parts.append({.node = scene.nodes.add({.name = "Sign"}), .mesh = triangleMesh(), .material = 0});
        exportTo(scene, {m_folder.filePath("with space.ani")});
        const Scene read = load(m_folder.filePath("with space.ani"));
        QCOMPARE(read.parts.front().mesh->uvs, triangleMesh().uvs);
        QCOMPARE(decodeImage(read.images.value(read.materialOf(read.parts.front()).image).bytes)->pixel(0, 0),
                 qRgb(10, 20, 30));
    }

    void onlyOtherPeoplesFilesNeedConsent() {
        const Scene scene = load(samplePath("playground.ani"));
        exportTo(scene, {m_path});
        QCOMPARE(prepareExport(formats(), load(samplePath("gear.glb")), {m_path})->foreignFiles(), QStringList());
        const QString theirs = m_folder.write("out.obj", "# a day's modelling");
        QCOMPARE(prepareExport(formats(), scene, {m_path})->foreignFiles(), QStringList{theirs});
        QCOMPARE(prepareExport(formats(), scene, {m_path, {}, options({{"no-mesh", "true"}})})->files.size(), 1);
    }

    void anEndlessBakeIsRefused() {
        Scene scene = childScene(Channel::LocationX, Curve::linear({0, 1e12}, {0, 1}));
        scene.clips.front().setCurve({scene.nodes.find("Parent"), Channel::RotationY},
                                     Curve::linear({0, 9}, {0, 1}));
        const Result<VerifiedExport> result = prepareExport(formats(), scene, {m_path});
        QVERIFY(!result);
        QVERIFY_CONTAINS(result.error().message, "more than the limit");
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
