#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// A door that creeps to 0.5 m in a second, is at 5 m `gap` seconds later, and creeps on to 6 m.
QByteArray jumpingDoor(float start, float gap) {
    const std::array<float, 16> numbers{0, start, start + gap, 2, 0, 0, 0, 0.5, 0, 0, 5, 0, 0, 6, 0, 0};
    const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), sizeof(numbers));
    return QByteArray("{'asset': {'version': '2.0'}, 'nodes': [{'name': 'door'}],"
                      "'bufferViews': [{'buffer': 0, 'byteLength': 64}], 'accessors': ["
                      "{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'SCALAR'},"
                      "{'bufferView': 0, 'byteOffset': 16, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}],"
                      "'animations': [{'samplers': [{'input': 0, 'output': 1}],"
                      "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}],"
                      "'buffers': [{'byteLength': 64, 'uri': 'data:application/octet-stream;base64," +
                      bytes.toBase64() + "'}]}")
        .replace('\'', '"');
}

QString unlessJumps(const Scene& scene, std::initializer_list<double> times) {
    QString complaint;
    for (const double seconds : times)
        complaint += unlessNear(worldPoint(scene, "door", seconds * scene.clips.front().fps).x,
                                seconds < 1 ? seconds / 2 : 4 + seconds, 1e-4);
    return complaint;
}

} // namespace

class JumpsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void aJumpSurvivesTwoExports_data() {
        QTest::addColumn<float>("start");
        QTest::addColumn<float>("gap");
        QTest::newRow("after a frame") << 1.0F << 1e-5F;
        QTest::newRow("before a frame") << 0.99999F << 1e-5F;
        QTest::newRow("across a frame") << 0.999995F << 1e-5F;
        QTest::newRow("the next number") << 1.0F << 1.2e-7F;
        QTest::newRow("one time twice") << 1.0F << 0.0F;
    }
    void aJumpSurvivesTwoExports() {
        QFETCH(float, start);
        QFETCH(float, gap);
        const QString source = m_folder.write("jump.gltf", jumpingDoor(start, gap));
        for (const char* name : {"out.glb", "out.ani", "out.keyloom"}) {
            Scene scene = load(source);
            for (int generation = 0; generation < 2; ++generation) {
                const VerifiedExport written = exportTo(scene, {m_folder.filePath(name)});
                QVERIFY2(written.keepsMotion(), name);
                QVERIFY_OK(saveFiles(written.files));
                scene = load(m_folder.filePath(name));
                QVERIFY_NO_COMPLAINT(unlessJumps(scene, {0.5, 0.999, 1.001, 1.5}));
            }
        }
        QVERIFY_NO_COMPLAINT(unlessJumps(load(source, options({{"frame-range", "0:24"}})), {0.5, 0.999}));
        QVERIFY_NO_COMPLAINT(unlessJumps(load(source, options({{"frame-range", "24:48"}})), {1.001, 1.5}));
    }

    void aKeyAloneStillLandsOnItsFrame() {
        const Scene scene = load(m_folder.write("near.gltf", jumpingDoor(0.99999F, 0.5F)));
        QCOMPARE(curveOf(scene, "door", Channel::LocationX).inputs()[1], 24.0);
    }

    void aJumpOnTheLastKeySurvives() {
        Scene scene{.clips = {{.name = "Clip", .range = {0, 48}}}};
        scene.clips.front().setCurve({scene.nodes.add({.name = "door"}), Channel::LocationX},
                                     Curve::linear({0, 24, 24}, {0, 0.5, 5.5}));
        for (const char* name : {"last.glb", "last.ani"}) {
            exportTo(scene, {m_folder.filePath(name)});
            QVERIFY_NO_COMPLAINT(unlessJumps(load(m_folder.filePath(name)), {0.5, 0.999, 1.5}));
        }
    }
};

QTEST_GUILESS_MAIN(JumpsTest)
#include "jumps_test.moc"
