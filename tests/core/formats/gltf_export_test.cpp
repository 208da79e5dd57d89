#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "tests/support/gltf_files.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QDirIterator>

using namespace keyloom;
using namespace keyloom::test;

namespace {

Scene oneNode(Range range) {
    Scene scene{.clips = {{.name = "clip", .range = range}}};
    scene.parts.append({scene.nodes.add({.name = "a"}), triangleMesh()});
    return scene;
}

/// Between the vertices on nodes of the same name, 17 times in each frame.
double worstGap(const Scene& a, const Scene& b) {
    const std::array rigs{Rig(a), Rig(b)};
    double worst = 0;
    for (int step = 0; step <= a.clips.front().range.last * 17; ++step) {
        const std::array poses{rigs[0].pose({0, step / 17.0}), rigs[1].pose({0, step / 17.0})};
        for (const Part& part : a.parts) {
            const int other = b.nodes.indexOf(b.nodes.find(a.nodes[part.node].name));
            for (const glm::vec3& vertex : part.mesh->positions)
                worst = std::max(worst, gap(transformPoint(poses[0].world[a.nodes.indexOf(part.node)], vertex),
                                            transformPoint(poses[1].world[other], vertex)));
        }
    }
    return worst;
}

} // namespace

class GltfExportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    VerifiedExport m_written;
    QStringList m_paths;

    /// Every file stays, for the validator.
    Scene through(const Scene& scene, ExportSettings settings = {".glb"}) {
        settings.path = m_folder.filePath(QString("%1 %2").arg(QTest::currentTestFunction()).arg(m_paths.size()) +
                                          settings.path);
        m_paths.append(settings.path);
        m_written = exportTo(scene, settings);
        return saveFiles(m_written.files) ? load(settings.path) : Scene();
    }
    QString text() const { return QString::fromLatin1(m_written.files.front().bytes); }

private Q_SLOTS:
    void allThreeModesComeBackKeyForKey() {
        const Scene scene = load(dataPath("rigs/samplers.glb"));
        const Scene read = through(scene);
        QCOMPARE(countContents(read).keys, countContents(scene).keys);
        for (const Row& row : readTable(dataPath("rigs/samplers.world.csv")))
            QCOMPARE_NEAR(worldPoint(read, row["node"], row.number("seconds") * read.clips.front().fps),
                          row.position(), 1e-5);
        QCOMPARE(m_written.notes, QStringList());
    }

    void handlesAtThirdsAreExact() {
        Scene scene = oneNode({0, 30});
        const NodeId node = scene.nodes.at(0).id;
        scene.clips.front().setCurve({node, Channel::LocationX}, smoothCurve({{0, 0}, {12, 3}, {30, 1}}));
        scene.clips.front().setCurve({node, Channel::LocationY}, Curve::linear({5, 20}, {0, 2}));
        const Scene read = through(scene);
        QVERIFY_CONTAINS(text(), "CUBICSPLINE");
        QCOMPARE(curveOf(read, "a", Channel::LocationX).size(), 5U);
        QVERIFY(worstGap(scene, read) < 1e-6);

        const Scene linear = through(scene, {.path = ".glb", .options = options({{"linear-keys", "true"}})});
        QVERIFY(!text().contains("CUBICSPLINE"));
        QVERIFY(worstGap(scene, linear) <= 0.001);
    }

    void otherHandlesAreFittedWithinTheTolerance_data() {
        QTest::addColumn<double>("tolerance");
        QTest::newRow("1 cm") << 0.01;
        QTest::newRow("0.05 mm") << 5e-5;
    }
    void otherHandlesAreFittedWithinTheTolerance() {
        QFETCH(double, tolerance);
        Scene scene = oneNode({0, 30});
        const Curve curve(std::array{bezierKey({0, 0}, {-1, 0}, {22, 0.2}), bezierKey({30, 2}, {27, 1}, {31, 2})});
        for (const Channel channel : {Channel::LocationZ, Channel::RotationX, Channel::RotationZ})
            scene.clips.front().setCurve({scene.nodes.at(0).id, channel}, curve);
        const Scene read = through(scene, {.path = ".glb", .tolerance = tolerance});
        QVERIFY(worstGap(scene, read) <= tolerance);
        QVERIFY(curveOf(read, "a", Channel::LocationZ).size() < 30);
        QVERIFY_CONTAINS(m_written.notes.join(' '), "fitted within the tolerance");
    }

    void wholeTurnsSurvive() {
        Scene scene = oneNode({0, 16});
        scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::RotationZ},
                                     Curve::linear({0, 16}, {0, 4 * pi}));
        const Scene read = through(scene);
        QCOMPARE_NEAR(worldPoint(read, "a", 3, {1, 0, 0}), Vec3(-1, 1, 0) / std::sqrt(2.0), 1e-6);
        QVERIFY(worstGap(scene, read) < 1e-6);
        QCOMPARE(curveOf(read, "a", Channel::RotationW).size(), 9U);
    }

    void aStepAmongCurvesStaysAStep() {
        Scene scene = oneNode({0, 20});
        const NodeId node = scene.nodes.at(0).id;
        scene.clips.front().setCurve({node, Channel::LocationX},
                                     Curve(std::array{Key{{0, 0}, Interpolation::Constant}, Key{{10, 5}}}));
        scene.clips.front().setCurve({node, Channel::LocationY}, smoothCurve({{0, 0}, {20, 1}}));
        const Scene read = through(scene);
        QCOMPARE_NEAR(worldPoint(read, "a", 9.999).x, 0.0, 1e-6);
        QCOMPARE_NEAR(worldPoint(read, "a", 10).x, 5.0, 1e-6);
        QVERIFY(m_written.keepsMotion());
    }

    void rateAndRangeComeBack() {
        Scene scene = oneNode({3, 50});
        scene.clips.front().fps = 12;
        scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::ScaleX}, Curve::linear({-10, 10}, {1, 3}));
        scene.clips.append({.name = "still", .range = {0, 5}});
        const Scene read = through(scene, {".gltf"});
        QCOMPARE(m_written.files.size(), 2);
        QVERIFY(read.clips.size() == 2 && read.clips[0].fps == 12 && read.clips[0].range == (Range{3, 50}));
        QVERIFY(curveOf(read, "a", Channel::ScaleX) == Curve::linear({0, 10, 50}, {2, 3, 3}));
    }

    void shearAndMirrorsAreKept() {
        Scene scene = oneNode({0, 10});
        Node node = scene.nodes.at(0);
        node.offset = Mat4(Mat3(-1, 0.5, 0, 0.3, 2, 0.1, 0, 0.7, 1)) * translation({1, 2, 3});
        scene.nodes.update(node);
        scene.toWorld = zUpToWorld();
        scene.clips.front().setCurve({node.id, Channel::LocationY}, Curve::linear({0, 10}, {0, 1}));
        QVERIFY(worstGap(scene, through(scene)) < 1e-6);
    }

    void controlsBecomeClips() {
        const Rig source(load(samplePath("landing_gear.obj")));
        const Rig read(through(source.scene()));
        const Clip& clip = read.scene().clips.front();
        QCOMPARE(clip.name, source.scene().clips.front().control);
        const Range range = source.scene().clips.front().fullRange();
        for (const double share : {0.0, 0.3, 0.55, 1.0}) {
            const Moment moment{.controls = {{clip.name, std::lerp(range.first, range.last, share)}}};
            QCOMPARE_NEAR(*summariseGeometry(read.scene(), read.pose({0, share * clip.range.last})).centroid,
                          *summariseGeometry(source.scene(), source.pose(moment)).centroid, 0.001);
        }
    }

    void spritesBecomeQuadsThatHideByScale() {
        const Rig source(load(samplePath("pip.json")));
        const Rig read(through(source.scene()));
        QVERIFY(read.scene().images.front().bytes == source.scene().images.front().bytes);
        QVERIFY(read.scene().materials.front().isUnlit);
        for (int clip = 0; clip < 2; ++clip) {
            for (int frame = 0; frame <= source.scene().clips[clip].range.last; ++frame)
                QCOMPARE_NEAR(summariseGeometry(read.scene(), read.pose({clip, double(frame)})).area,
                              summariseGeometry(source.scene(), source.pose({clip, double(frame)})).area, 1e-4);
        }
        QVERIFY(m_written.keepsMotion());
    }

    void skinsAndMorphsAreKept_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"limb.fbx", "limb.dae", "morph.fbx", "morph.glb", "lights.fbx"})
            QTest::newRow(file) << file;
    }
    void skinsAndMorphsAreKept() {
        QFETCH(QString, file);
        const Rig source(load(dataPath("rigs/" + file)));
        const Rig read(through(source.scene()));
        QCOMPARE(countContents(read.scene()).bones, countContents(source.scene()).bones);
        for (const double frame : {0.0, 3.5, 30.0}) {
            const GeometrySummary wanted = summariseGeometry(source.scene(), source.pose({0, frame}));
            const GeometrySummary got = summariseGeometry(read.scene(), read.pose({0, frame}));
            QCOMPARE_NEAR(*got.centroid, *wanted.centroid, 1e-5);
            QCOMPARE(got.lights.size(), wanted.lights.size());
        }
    }

    void awkwardSkinsAreMadeValid() {
        Scene scene = oneNode({0, 10});
        Skin skin{.firstInfluence = {0, 6, 8, 8}};
        for (std::uint32_t joint = 0; joint < 6; ++joint) {
            const NodeId node =
                scene.nodes.add({.name = QString::number(joint), .rest = {.location = {0, 0, joint}}});
            skin.joints.append({node});
            skin.influences.push_back({joint, 2});
        }
        skin.joints.append({skin.joints[1].node, translation({0, 0, 7})});
        skin.influences.insert(skin.influences.end(), {{6, 0.1F}, {6, 0.2F}});
        scene.parts.front().skin = skin;
        const Rig read(through(scene));
        // The three vertices rise by 2.5, 8 and 0.
        QCOMPARE_NEAR(summariseGeometry(read.scene(), read.pose({})).centroid->z, 3.5, 1e-5);
    }

    void aMaterialKeepsWhatKeyloomDoesNotDraw() {
        QImage pixels(2, 2, QImage::Format_RGB32);
        pixels.fill(Qt::red);
        m_folder.write("rough map.png", encodePng(pixels));
        QByteArray json =
            "{'asset': {'version': '2.0'}, 'images': [{'uri': 'rough%20map.png'}], 'samplers': [{'wrapS': 33071}],"
            "'textures': [{'source': 0, 'sampler': 0}], 'materials': [{'pbrMetallicRoughness': {'roughnessFactor': "
            "0.25,"
            "'metallicRoughnessTexture': {'index': 0}}, 'extensions': {'KHR_materials_ior': {'ior': 1.25},"
            "'KHR_materials_clearcoat': {'clearcoatNormalTexture': {'index': 0}}}}]}";
        Scene scene = load(m_folder.write("material.gltf", json.replace('\'', '"')));
        scene.parts.append({scene.nodes.add({.name = "a"}), triangleMesh(), {}, 0});
        QCOMPARE(through(scene).images.value(0).bytes, encodePng(pixels));
        for (const char* words : {"\"roughnessFactor\":0.25", "\"metallicRoughnessTexture\":{\"index\":0}",
                                  "\"ior\":1.25", "\"wrapS\":33071"})
            QVERIFY_CONTAINS(text(), words);
        QVERIFY_CONTAINS(joined(m_written.losses), "since they need tangents");
    }

    void randomHierarchiesStayWithinTheTolerance() {
        for (unsigned seed = 1; seed <= 4; ++seed) {
            const Scene scene = randomHierarchy(seed, 10, true);
            QVERIFY(worstGap(scene, through(scene)) <= 0.001);
            QVERIFY(m_written.isWithinTolerance());
        }
    }

    void theCorpusComesBack() {
        const QString corpus = dataPath("../../../shared/corpus/gltf");
        if (!QFileInfo::exists(corpus))
            QSKIP("the shared corpus is not beside the checkout");
        for (QDirIterator files(corpus, {"*.glb", "*.gltf"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Scene scene = load(files.next());
            const SceneCounts counts = countContents(through(scene));
            QCOMPARE(counts.triangles, countContents(scene).triangles);
            QCOMPARE(counts.keys, countContents(scene).keys);
            QVERIFY2(m_written.largestError.distance < 1e-4, qPrintable(files.fileName()));
        }
    }

    /// Of all that the tests above wrote.
    void khronosFindsNoErrors() {
        if (mayLackValidator())
            QSKIP("./dev test installs the validator, and requires it");
        through(versionOneScene());
        through({});
        QCOMPARE(khronosErrorsIn(m_paths), "done\n");
    }
};

QTEST_GUILESS_MAIN(GltfExportTest)
#include "gltf_export_test.moc"
