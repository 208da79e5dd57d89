#include "tests/support/gltf_files.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

/// Damaged data in a glTF's extensions gets an error that names it.
class GltfBadDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badDataIsRefusedBeforeItIsDecoded_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto meshopt = [](const QByteArray& members) {
            return Draft()
                .view<quint8>({0xa0, 0, 0, 0}, ", 'extensions': {'EXT_meshopt_compression': {'buffer': 0, "
                                               "'byteLength': 4, 'mode': 'ATTRIBUTES', " +
                                                   members + "}}")
                .accessor("'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .text(oneMesh + "'nodes': [{'mesh': 0}]");
        };
        QTest::newRow("meshopt count") << meshopt("'byteStride': 12, 'count': 1e9") << "far more memory";
        QTest::newRow("meshopt stride")
            << meshopt("'byteStride': 1000, 'count': 3") << "buffer view 0 is compressed with a mode";
        QTest::newRow("meshopt data") << meshopt("'byteStride': 12, 'count': 3")
                                      << "meshopt data of buffer view 0 is damaged";
        // A mesh of version 2.2, in sequence and by edgebreaker, which claims 2^28 - 1 faces and vertices.
        for (const quint8 method : {0, 1})
            QTest::addRow("Draco %d", method)
                << Draft()
                       .view<quint8>({'D', 'R', 'A', 'C', 'O', 2, 2, 1, method, 0, 0, 0xff, 0xff, 0xff, 0x7f, 0xff,
                                      0xff, 0xff, 0x7f})
                       .accessor("'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                       .text("'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, "
                             "'extensions': {'KHR_draco_mesh_compression': {'bufferView': 0}}}]}]")
                << "far more memory";
        const Draft tooShort = Draft().view<float>({0}).accessor(
            "'bufferView': 0, 'componentType': 5126, 'count': 9, 'type': 'SCALAR'");
        QTest::newRow("named accessor")
            << tooShort.text("'extensions': {'ACME_a': {'accessor': 0}}") << "accessor 0 is out of range";
        QTest::newRow("accessor by any key")
            << tooShort.text("'extensions': {'ACME_a': {'gusts': 0}}") << "accessor 0 is out of range";
        QTest::newRow("no such accessor")
            << tooShort.text("'extensions': {'ACME_a': {'accessor': 7}}") << "there is no accessors[7]";
        QTest::newRow("instances") << triangle().floats({1, 2}, 1).text(
                                          oneMesh +
                                          "'nodes': [{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': "
                                          "{'attributes': {'SCALE': 0, '_A': 1}}}}]")
                                   << "the attributes of node 0 have different counts";
    }
    void badDataIsRefusedBeforeItIsDecoded() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(unlessOk(formats().read(Folder().write("bad.gltf", text))), message);
    }
};

QTEST_GUILESS_MAIN(GltfBadDataTest)
#include "gltf_bad_data_test.moc"
