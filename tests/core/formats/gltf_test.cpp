#include "core/pose/geometry.h"
#include "tests/support/gltf_files.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

const QString testModels = "/usr/share/assimp/models";

QByteArray meshWith(const QByteArray& primitive) {
    return "'nodes': [{'name': 'a', 'mesh': 0}], 'meshes': [{'name': 'm', 'primitives': [{" + primitive + "}]}]";
}

QByteArray animation(const QByteArray& path, const QByteArray& mode, int input) {
    return ", 'animations': [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': '" + path +
           "'}}], 'samplers': [{'input': " + QByteArray::number(input) +
           ", 'output': " + QByteArray::number(input + 1) + ", 'interpolation': '" + mode + "'}]}]";
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Import importText(const QByteArray& text, const Options& chosen = {}) const {
        return import(m_folder.write("in.gltf", text), chosen);
    }

private Q_SLOTS:
    void allThreeModesPlayAsInThreeJs_data() {
        QTest::addColumn<bool>("isCropped");
        QTest::newRow("whole") << false;
        QTest::newRow("cropped between keys") << true;
    }
    void allThreeModesPlayAsInThreeJs() {
        QFETCH(bool, isCropped);
        const Import read = import(dataPath("rigs/samplers.glb"),
                                   isCropped ? options({{"fps", "100"}, {"frame-range", "13:137"}}) : Options());
        QCOMPARE(read.format, "gltf");
        const Clip& clip = read.scene.clips.front();
        QVERIFY(!isCropped || clip.keyRange() == (Range{13, 137}) || clip.keyRange()->first > 13);
        int compared = 0;
        for (const Row& row : readTable(dataPath("rigs/samplers.world.csv"))) {
            const double frame = row.number("seconds") * clip.fps;
            if (isCropped && (frame < 13 || frame > 137))
                continue;
            QCOMPARE_NEAR(worldPoint(read.scene, row["node"], frame), row.position(), 1e-5);
            ++compared;
        }
        QVERIFY(compared > 100);
    }

    void aSplineBecomesHandlesAtThirds() {
        const Draft draft =
            Draft().floats({0, 1}, 1).floats({0, 0, 0, 0, 0, 0, 6, 0, 0, -3, 0, 0, 1, 0, 0, 0, 0, 0}, 3);
        const Scene scene =
            importText(draft.text("'nodes': [{'name': 'a'}]" + animation("translation", "CUBICSPLINE", 0))).scene;
        const Curve& curve = curveOf(scene, "a", Channel::LocationX);
        QCOMPARE_NEAR(curve.handle(0, Side::Right), (Point{8, 2}), 1e-6);
        QCOMPARE_NEAR(curve.handle(1, Side::Left), (Point{16, 2}), 1e-6);
        QCOMPARE(scene.nodes.at(0).sourceLine, 5);
        QCOMPARE(scene.source.facts.value("exporter"), "By hand");
        QCOMPARE(scene.source.facts.value("metadata.copyright"), "Nobody");
    }

    void unitsAxisAndMergingAreTheUsers() {
        const Draft draft = Draft().floats({0, 1}, 1).floats({0, 0, 0, 0, 0, 100}, 3);
        const QByteArray text = draft.text("'nodes': [{'name': 'a'}, {'name': 'b'}], 'animations': ["
                                           "{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': "
                                           "'translation'}}], 'samplers': [{'input': 0, 'output': 1}]},"
                                           "{'channels': [{'sampler': 0, 'target': {'node': 1, 'path': "
                                           "'translation'}}], 'samplers': [{'input': 0, 'output': 1}]}]");
        QCOMPARE(importText(text).scene.clips.size(), 2);
        const Scene scene =
            importText(text, options({{"units", "cm"}, {"up-axis", "z"}, {"fps", "10"}, {"merge-clips", "true"}}))
                .scene;
        QCOMPARE(scene.clips.size(), 1);
        QCOMPARE_NEAR(worldPoint(scene, "b", 5), Vec3(0, 0.5, 0), 1e-9);
    }

    void sparseNormalisedAndInterleavedAccessors() {
        Draft draft;
        draft.view<float>({0, 0, 0, 9, 1, 0, 0, 9, 0, 1, 0, 9}, ", 'byteStride': 16")
            .view<quint8>({2})
            .view<float>({0, 4, 0});
        draft.view<quint16>({0, 0, 65535, 0, 0, 13107}).view<qint8>({-128, 127});
        draft.accessor("'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
            .accessor("'componentType': 5126, 'count': 3, 'type': 'VEC3', 'sparse': {'count': 1, 'indices': "
                      "{'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 2}}")
            .accessor("'bufferView': 3, 'componentType': 5123, 'normalized': true, 'count': 3, 'type': 'VEC2'")
            .floats({0, 1}, 1)
            .accessor("'bufferView': 4, 'componentType': 5120, 'normalized': true, 'count': 2, 'type': 'SCALAR'");
        const Rig rig(
            importText(
                draft.text(
                    meshWith("'attributes': {'POSITION': 0, 'TEXCOORD_0': 2}, 'targets': [{'POSITION': 1}]") +
                    animation("weights", "LINEAR", 3)))
                .scene);
        const Mesh& mesh = *rig.scene().parts.front().mesh;
        QCOMPARE_NEAR(Vec3(mesh.uvs[1], 0), Vec3(1, 1, 0), 1e-6);
        QCOMPARE_NEAR(Vec3(mesh.uvs[2], 0), Vec3(0, 0.8, 0), 1e-6);
        QCOMPARE_NEAR(summariseGeometry(rig.scene(), rig.pose({0, 0})).bounds.min, Vec3(0, -3, 0), 1e-6);
        QCOMPARE_NEAR(summariseGeometry(rig.scene(), rig.pose({0, 18})).bounds.max, Vec3(1, 3, 0), 1e-6);
    }

    void stripsFansAndLoops_data() {
        QTest::addColumn<QByteArray>("mode");
        QTest::addColumn<QList<uint>>("indices");
        QTest::newRow("loop") << QByteArray("2") << QList<uint>{0, 1, 1, 2, 2, 3, 3, 0};
        QTest::newRow("line strip") << QByteArray("3") << QList<uint>{0, 1, 1, 2, 2, 3};
        QTest::newRow("strip") << QByteArray("5") << QList<uint>{0, 1, 2, 1, 3, 2};
        QTest::newRow("fan") << QByteArray("6") << QList<uint>{1, 2, 0, 2, 3, 0};
    }
    void stripsFansAndLoops() {
        QFETCH(QByteArray, mode);
        const Draft draft = Draft().floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 3);
        const Scene scene =
            importText(draft.text(meshWith("'attributes': {'POSITION': 0}, 'mode': " + mode))).scene;
        const std::vector<std::uint32_t>& indices = scene.parts.front().mesh->indices;
        QTEST(QList<uint>(indices.begin(), indices.end()), "indices");
    }

    void camerasAndLightsSurviveARoundTrip() {
        const Scene read =
            importText(
                Draft().text(
                    "'nodes': [{'camera': 0}, {'camera': 1, 'extensions': {'KHR_lights_punctual': {'light': 0}}}],"
                    "'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.5, 'znear': 0.2}},"
                    "{'type': 'orthographic', 'orthographic': {'xmag': 4, 'ymag': 2, 'znear': 0, 'zfar': 9}}],"
                    "'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'spot', 'intensity': 40, 'range': "
                    "7, 'spot': {'outerConeAngle': 0.3}}]}}"))
                .scene;
        QCOMPARE(read.cameras[0].height, 0.5);
        QVERIFY(read.cameras[1].isOrthographic && read.cameras[1].height == 4 && read.cameras[1].aspect == 2);
        QVERIFY(read.lights[0].kind == LightKind::Spot && read.lights[0].coneAngle == 0.3 &&
                read.lights[0].intensity == 40);
        const Scene again =
            load(m_folder.write("out.glb", exportTo(read, {m_folder.filePath("out.glb")}).files.front().bytes));
        QVERIFY(again.cameras == read.cameras && again.lights[0].formatData == read.lights[0].formatData);
    }

    void nothingIsFetchedFromANetwork() {
        const Import read = importText(Draft().text(
            "'nodes': [{}], 'images': [{'uri': 'https://textures.invalid/a.png'}], 'textures': [{'source': 0}],"
            "'materials': [{'emissiveTexture': {'index': 0}}]"));
        QVERIFY_CONTAINS(joined(read.diagnostics), "fetches nothing from a network");
        QByteArray text = triangle().text(meshWith("'attributes': {'POSITION': 0}"));
        QVERIFY_CONTAINS(unlessOk(formats().read(
                             m_folder.write("far.gltf", text.replace("data:;base64,", "http://buffers.invalid/")))),
                         "fetches nothing from a network");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const QByteArray mesh = meshWith("'attributes': {'POSITION': 0}");
        const QByteArray vectors = "'name': 'pos', 'componentType': 5126, 'type': 'VEC3', ";
        QTest::newRow("accessor")
            << Draft().view<float>({0, 0, 0}).accessor(vectors + "'bufferView': 0, 'count': 2").text(mesh)
            << ":4: error: accessor 0 ('pos') is out of range";
        QTest::newRow("claimed count") << Draft().accessor(vectors + "'count': 4e9").text(mesh)
                                       << "far more memory than its size explains";
        QTest::newRow("no accessor") << Draft().text(mesh) << "there is no accessors[0]";
        QTest::newRow("index")
            << triangle().floats({0, 1, 3}, 1).text(meshWith("'attributes': {'POSITION': 0}, 'indices': 1"))
            << "an index of mesh 0 ('m') is out of range";
        QTest::newRow("cycle") << Draft().text(
                                      "'nodes': [{'name': 'a', 'children': [1]}, {'name': 'a', 'children': [0]}]")
                               << "('a') is its own ancestor";
        QTest::newRow("two parents") << Draft().text(
                                            "'nodes': [{'children': [2]}, {'children': [2]}, {'name': 'c'}]")
                                     << "node 2 ('c') has two parents";
        QTest::newRow("extension") << Draft().text("'extensionsRequired': ['ACME_packing']")
                                   << "requires the extensions 'ACME_packing'";
        QTest::newRow("sampler") << Draft()
                                        .floats({0, 1}, 1)
                                        .floats({0, 0, 0}, 3)
                                        .text("'nodes': [{'name': 'a'}]" + animation("scale", "STEP", 0))
                                 << "the scale of 'a' in animation 0 has no valid sampler";
        QTest::newRow("other JSON") << QByteArray("{}") << "JSON of another kind";
        QTest::newRow("half written") << contents(dataPath("rigs/limb.glb")).left(9000) << "cut short";
    }
    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(unlessOk(formats().read(m_folder.write("bad.gltf", text))), message);
    }

    void dracoAndVersionOneStillOpen() {
        if (!QFileInfo::exists(testModels))
            QSKIP("assimp-testmodels is not installed");
        const auto summaryOf = [](const QString& path) {
            const Rig rig(load(testModels + path));
            return summariseGeometry(rig.scene(), rig.pose({}));
        };
        const GeometrySummary plain = summaryOf("/glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb");
        const GeometrySummary packed = summaryOf("/glTF2/draco/2CylinderEngine.gltf");
        QCOMPARE_NEAR(packed.area / plain.area, 1.0, 0.01);
        QCOMPARE_NEAR(packed.bounds.max, plain.bounds.max, plain.bounds.diagonal() / 1000);
        QCOMPARE(import(testModels + "/glTF/BoxTextured-glTF/BoxTextured.gltf").format, "assimp");
        QVERIFY_CONTAINS(unlessOk(formats().read(testModels + "/glTF/BoxTextured-glTF-Binary/BoxTextured.glb")),
                         "version 1 of binary glTF");
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf_test.moc"
