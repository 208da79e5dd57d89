#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "tests/support/support.h"

#include <QDirIterator>

using namespace keyloom;
using namespace keyloom::test;

namespace {

const QString testModels = "/usr/share/assimp/models";

/// One joint that moves 10 units along Y and then 10 along Z, a frame at a time, in Valve's SMD.
const QByteArray capture = "version 1\nnodes\n0 \"Hip\" -1\nend\nskeleton\ntime 0\n0 0 0 0 0 0 0\n"
                           "time 1\n0 0 10 0 0 0 0\ntime 2\n0 0 10 10 0 0 0\nend\n";

} // namespace

class AssimpTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void nodesAreWhereBlenderPutsThem_data() {
        QTest::addColumn<double>("fps");
        for (const char* extension : {"glb", "fbx", "dae"}) {
            QTest::addRow("limb.%s", extension) << 24.0;
            QTest::addRow("spin.%s", extension) << 30.0;
            QTest::addRow("lights.%s", extension) << 25.0;
        }
        QTest::newRow("scales.glb") << 24.0;
    }

    void nodesAreWhereBlenderPutsThem() {
        QFETCH(double, fps);
        const QString path = dataPath(QString("rigs/") + QTest::currentDataTag());
        const Import read = import(path);
        QCOMPARE(read.scene.clips.front().fps, fps);
        QCOMPARE(read.scene.clips.front().range, (Range{0, 48}));
        QVERIFY(!joined(read.diagnostics).contains("fewer keys than frames"));
        for (const Row& row : readTable(stemOf(path) + ".world.csv"))
            QCOMPARE_NEAR(worldPoint(read.scene, row["node"], row.number("seconds") * fps), row.position(), 1e-4);
    }

    void skinsAndSpotsMatchBlender_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"glb", "fbx", "dae"})
            QTest::newRow(extension) << extension;
    }

    void skinsAndSpotsMatchBlender() {
        QFETCH(QString, extension);
        const Scene limb = load(dataPath("rigs/limb." + extension));
        QCOMPARE(countContents(limb).bones, 3);
        QMap<double, Box> boxes;
        for (const Row& row : readTable(dataPath("rigs/limb.skin.csv")))
            boxes[row.number("seconds")].add(row.position());
        for (const auto& [seconds, box] : boxes.asKeyValueRange()) {
            const Box bounds = summariseGeometry(limb, Rig(limb).pose({0, seconds * 24})).bounds;
            QCOMPARE_NEAR(bounds.min, box.min, 1e-4);
            QCOMPARE_NEAR(bounds.max, box.max, 1e-4);
        }

        // Each spot has a 40 degree cone, and a marker 1 m down its beam.
        const Scene lights = load(dataPath("rigs/lights." + extension));
        QVERIFY(lights.lights.size() >= 2);
        for (const Light& light : lights.lights) {
            const QString name = lights.nodes[light.node].name;
            if (light.kind != LightKind::Spot)
                continue;
            const Vec3 origin = worldPoint(lights, name, 7);
            QCOMPARE_NEAR(origin + unitOrZero(worldPoint(lights, name, 7, light.direction) - origin),
                          worldPoint(lights, "aim_" + name, 7), 1e-4);
            QCOMPARE_NEAR(glm::degrees(light.coneAngle), 20.0, 1e-3);
        }
    }

    void morphTargetsPlay_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"glb", "fbx"})
            QTest::newRow(extension) << extension;
    }

    /// 'Tall' lifts the cube's top by 2 over eight frames, and 'Wide' moves its side by 4 at frame 4.
    void morphTargetsPlay() {
        QFETCH(QString, extension);
        const Rig rig(load(dataPath("rigs/morph." + extension)));
        QCOMPARE(rig.scene().parts.front().mesh->morphs.value(1).name, "Wide");
        QCOMPARE_NEAR(summariseGeometry(rig.scene(), rig.pose({})).bounds.max, Vec3(1, 1, 1), 1e-5);
        QCOMPARE_NEAR(summariseGeometry(rig.scene(), rig.pose({0, 2})).bounds.max, Vec3(3, 1.5, 1), 1e-5);
        QCOMPARE_NEAR(summariseGeometry(rig.scene(), rig.pose({0, 8})).bounds.max, Vec3(1, 3, 1), 1e-5);
    }

    void sparseKeysAreAWarning() {
        const QString path = m_folder.write("sparse.smd", capture);
        QVERIFY_CONTAINS(joined(import(path, options({{"fps", "100"}})).diagnostics), "fewer keys than frames");
    }

    void theUserOverridesUnitsAxisAndRange() {
        const QString path = m_folder.write("capture.smd", capture);
        QCOMPARE_NEAR(worldPoint(load(path), "Hip", 1), Vec3(0, 10, 0), 1e-5);
        QCOMPARE_NEAR(worldPoint(load(path, options({{"units", "in"}})), "Hip", 1), Vec3(0, 0.254, 0), 1e-5);
        QCOMPARE_NEAR(worldPoint(load(path, options({{"units", "0,5"}, {"up-axis", "z"}})), "Hip", 2),
                      Vec3(0, 5, -5), 1e-5);
        QCOMPARE_NEAR(worldPoint(load(path, options({{"fps", "50"}})), "Hip", 2), Vec3(0, 10, 0), 1e-5);

        const Scene cropped = load(path, options({{"frame-range", "0.5:1"}}));
        QCOMPARE(cropped.clips.front().range, (Range{0.5, 1}));
        QCOMPARE(curveOf(cropped, "Hip", Channel::LocationY), Curve::linear({0.5, 1}, {5, 10}));
        QVERIFY_CONTAINS(formats().read(path, options({{"up-axis", "w"}})).error().message, "must be one of");
    }

    void anOverrideReplacesWhatTheFileSays() {
        // Blender's COLLADA is Z up, in metres; saying so again must change nothing.
        const QString path = dataPath("rigs/spin.dae");
        QVERIFY(isNear(load(path, options({{"units", "m"}, {"up-axis", "z"}})).toWorld, load(path).toWorld, 1e-6));
    }

    void texturesAreFoundOrWarnedOf() {
        QImage pixels(2, 3, QImage::Format_RGB32);
        pixels.fill(Qt::red);
        m_folder.write("Maps/Skin.png", encodePng(pixels));
        m_folder.write("broken.png", "not a picture");
        m_folder.write("t.mtl", "newmtl a\nmap_Kd C:\\work\\maps\\skin.PNG\nnewmtl b\nmap_Kd absent.png\nnewmtl "
                                "c\nmap_Kd broken.png\n");
        const Import read =
            import(m_folder.write("t.obj", "mtllib t.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n"));
        QCOMPARE(imageSize(read.scene.images.value(read.scene.materialOf(read.scene.parts.front()).image).bytes),
                 QSize(2, 3));
        QVERIFY_CONTAINS(joined(read.diagnostics), "warning: texture 'absent.png' was not found");
        QVERIFY_CONTAINS(joined(read.diagnostics), "warning: texture 'broken.png' is not an image");
    }

    void embeddedTexturesAreKept() {
        if (!QFileInfo::exists(testModels))
            QSKIP("assimp-testmodels is not installed");
        const Scene scene = load(testModels + "/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb");
        QVERIFY(scene.images.front().isEmbedded);
        QVERIFY(decodeImage(scene.images.front().bytes).has_value());
    }

    void cancellingAndTheTimeLimitStopTheReader() {
        const QString path = m_folder.write("long.obj", QByteArray("v 0 1 2\n").repeated(400'000));
        const Progress progress;
        progress.cancel();
        QCOMPARE(formats().read(path, {}, progress).error().message, "cancelled");

        qputenv("KEYLOOM_IMPORT_SECONDS", "0");
        const Result<Import> late = formats().read(path);
        qunsetenv("KEYLOOM_IMPORT_SECONDS");
        QVERIFY_CONTAINS(late.error().toString(), "long.obj: error: Assimp did not finish");
    }

    void everyTestModelOpensOrIsRefusedClearly() {
        if (!QFileInfo::exists(testModels))
            QSKIP("assimp-testmodels is not installed");
        int animated = 0;
        int opened = 0;
        int refused = 0;
        for (QDirIterator files(testModels, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            if (!(formats().find("assimp")->extensions + formats().find("gltf")->extensions)
                     .contains(files.fileInfo().suffix().toLower()))
                continue;
            const Result<Import> read = openFile(formats(), path);
            static const QRegularExpression internals(
                R"(::|TOK_|0x[0-9a-f]{6}|pointer|(says|file): (\[|[A-Z0-9]+:))");
            const QString said = read ? joined(read->diagnostics) : read.error().toString();
            QVERIFY2(!said.contains(internals), qPrintable(said));
            if (!read) {
                QCOMPARE(read.error().file, path);
                QVERIFY2(read.error().message.size() > 15, qPrintable(read.error().toString()));
                ++refused;
                continue;
            }
            ++opened;
            animated += countContents(read->scene).keys > 0 ? 1 : 0;
            const Box bounds = worldBounds(read->scene, Rig(read->scene).pose(openingMoment(read->scene)));
            QVERIFY2(std::isfinite(bounds.diagonal()), qPrintable(path));
        }
        qInfo("%d opened, %d of them animated; %d refused", opened, animated, refused);
        QVERIFY(animated >= 20);
    }
};

QTEST_GUILESS_MAIN(AssimpTest)
#include "assimp_test.moc"
