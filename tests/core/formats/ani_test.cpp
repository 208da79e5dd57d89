#include "core/curve/evaluate.h"
#include "core/pose/geometry.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace keyloom;
using namespace keyloom::test;

namespace {

const QByteArray track = "o Box\nfc location 0\n";

double magnitudeOf(const Curve& curve) {
    double largest = 1;
    for (const Key& key : curve.keys())
        largest =
            std::max({largest, std::abs(key.at.value), std::abs(key.left.at.value), std::abs(key.right.at.value)});
    return largest;
}

Channel channelNamed(const QString& name) {
    const std::span<const Channel> channels = channelsOf(RotationForm::EulerXYZ);
    return *std::ranges::find(channels, name,
                              [](Channel channel) { return channelName(channel, RotationForm::EulerXYZ); });
}

Box boundsAt(const Scene& scene, const QString& node, double frame) {
    return worldBounds(scene, Rig(scene).pose({0, frame}), {scene.nodes.find(node)});
}

} // namespace

class AniTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void matchesBlenderBeforeAndAfterWriting_data() {
        QTest::addColumn<QString>("stem");
        for (const char* name : {"auto_handles", "backward", "cycles", "fractional", "large", "missing_handle",
                                 "mixed", "overlap", "single_key", "steep"})
            QTest::newRow(name) << dataPath(QString("ani/") + name);
    }

    void matchesBlenderBeforeAndAfterWriting() {
        QFETCH(QString, stem);
        const Scene original = load(stem + ".ani");
        const VerifiedExport once = exportTo(original, {m_folder.filePath("once.ani")});
        const Scene reread = load(m_folder.filePath("once.ani"));
        QCOMPARE(once.largestError.distance, 0.0);
        QCOMPARE(exportTo(reread, {m_folder.filePath("twice.ani")}).files.front().bytes, once.files.front().bytes);
        for (const Row& row : readTable(stem + ".values.csv")) {
            for (const Scene* scene : {&original, &reread}) {
                const Curve& curve = curveOf(*scene, row["node"], channelNamed(row["channel"]));
                QCOMPARE_NEAR(valueAt(curve, row.number("frame")), row.number("value"), 1e-5 * magnitudeOf(curve));
            }
        }
    }

    void refusesWithTheLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a word for a number") << track + "kf 1 soon LINEAR" << 3 << "'soon'";
        QTest::newRow("not finite") << track + "\nkf 1 nan LINEAR" << 4 << "finite";
        QTest::newRow("a decimal comma") << track + "kf 1 0,5 LINEAR" << 3 << "decimal comma";
        QTest::newRow("a missing handle") << track + "kf 1 0 BEZIER 0 0 2" << 3 << "missing";
        QTest::newRow("no such axis") << QByteArray("o Box\r\nfc location 3") << 2 << "0, 1 or 2";
        QTest::newRow("a key before a track") << QByteArray("o Box\rkf 1 1 LINEAR") << 2 << "'fc'";
        QTest::newRow("a modifier after a new object") << track + "o Other\nmod CYCLES" << 4 << "'fc'";
        QTest::newRow("a track before an object") << QByteArray("fc location 0") << 1 << "'o NAME'";
        QTest::newRow("no rate") << QByteArray("fps 0") << 1 << "above 0";
        QTest::newRow("another kind of file") << QByteArray("RIFF....ACON") << 0 << "not keyframe text";
    }

    void refusesWithTheLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString path = m_folder.write("bad.ani", text);
        const Result<Import> result = formats().read(path);
        QVERIFY(!result);
        QCOMPARE(result.error().file, path);
        QTEST(result.error().line, "line");
        QVERIFY_CONTAINS(result.error().message, cause);
    }

    void warnsAndCarriesOn() {
        const Import read = import(m_folder.write("odd.ani", track + "kf 0 9 LINEAR\n"  // 3
                                                                     "fc location 0\n"  // 4: repeats
                                                                     "kf 10 1 SINE\n"   // 5: unknown mode
                                                                     "kf 2 5 LINEAR\n"  // 6: out of order
                                                                     "kf 2 3 LINEAR\n"  // 7: same frame
                                                                     "mod NOISE\n"      // 8
                                                                     "camera Main\n")); // 9
        QList<int> lines;
        for (const Diagnostic& warning : read.diagnostics)
            lines.append(warning.line);
        std::sort(lines.begin(), lines.end());
        QCOMPARE(lines, (QList<int>{4, 5, 6, 7, 8, 9}));
        QCOMPARE(curveOf(read.scene, "Box", Channel::LocationX), Curve::linear({2, 10}, {3, 1}));
        QCOMPARE(read.scene.clips.front().fps, 24.0);
        QCOMPARE(read.scene.clips.front().range, (Range{2, 10}));
    }

    void readsTextHoweverItWasSaved() {
        const QString text = QString::fromUtf8("fps 30\no Tür\nfc location 2\nkf 1 1e-1 LINEAR\nkf 5 +2 LINEAR\n");
        const QByteArray plain = text.toUtf8();
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom).encode(text);
        const QByteArray unmarked = QStringEncoder(QStringConverter::Utf16LE).encode(text);
        for (const QByteArray& bytes :
             {plain.trimmed(), "\xEF\xBB\xBF" + plain, text.toLatin1(), wide, unmarked,
              QByteArray(plain).replace("\n", " \t\r\n\r  "), QByteArray(plain).replace(' ', '\t')}) {
            // Recognised by content, whatever it is called. Z up in the file is Y up in the world.
            const Scene scene = load(m_folder.write("saved.TXT", bytes));
            QCOMPARE_NEAR(worldPoint(scene, QString::fromUtf8("Tür"), 3), Vec3(0, 1.05, 0), 1e-12);
        }
    }

    void pairsMeshesByTheLongestName() {
        const Folder folder;
        const QByteArray triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";
        folder.write("PAIR.OBJ",
                     "o Left_Door_Cube.001\n" + triangle + "o Left_Plane\n" + triangle + "o Floor\n" + triangle);
        const Import read =
            import(folder.write("pair.ani", "o Left\no Left Door\nfc location 1\nkf 0 5 LINEAR\no Ghost\n"));
        QCOMPARE_NEAR(boundsAt(read.scene, "Left Door", 0).max, Vec3(1, 1, -5), 1e-6);
        QCOMPARE_NEAR(boundsAt(read.scene, "Left", 0).max, Vec3(1, 1, 0), 1e-6);
        QVERIFY_CONTAINS(joined(read.diagnostics),
                         "warning: no mesh is named for 'Ghost', and no object for the meshes 'Floor'");
    }

    void undoesABakedInPose() {
        const Folder folder;
        // A unit triangle, exported while its object stood 2 m along X.
        const QString mesh = folder.write("elsewhere.obj", "o Box\nv 2 0 0\nv 3 0 0\nv 2 1 0\nf 1 2 3\n");
        const QString path = folder.write("box.ani", track + "kf 1 2 LINEAR\nkf 5 6 LINEAR\n");
        QCOMPARE_NEAR(boundsAt(load(path, options({{"mesh", mesh}})), "Box", 5).min, Vec3(8, 0, 0), 1e-6);
        QCOMPARE_NEAR(boundsAt(load(path, options({{"mesh", mesh}, {"undo-pose", "1"}})), "Box", 5).min,
                      Vec3(6, 0, 0), 1e-6);
        QVERIFY(!formats().read(path, options({{"mesh", "absent.obj"}})));
    }

    void keepsAHandleThatItsLineCannotCarry() {
        for (const Interpolation mode : {Interpolation::Linear, Interpolation::Constant}) {
            Scene scene = load(m_folder.write("handle.ani", track + "kf 0 0 LINEAR"));
            std::vector keys{bezierKey({0, 0}, {-3, 0}, {3, 0}), bezierKey({10, 1}, {8, 5}, {}), Key{{20, 4}},
                             Key{{30, 2}, Interpolation::Constant}, Key{{40, 7}}};
            keys[1].toNext = mode;
            scene.clips.front().setCurve({scene.nodes.find("Box"), Channel::LocationX}, Curve(keys));
            exportTo(scene, {m_folder.filePath("handle.ani")});
            const Scene reread = load(m_folder.filePath("handle.ani"));
            for (int step = 0; step < 180; ++step)
                QCOMPARE_NEAR(valueAt(curveOf(reread, "Box", Channel::LocationX), step / 4.0),
                              valueAt(Curve(keys), step / 4.0), 1e-9);
        }
    }

    void keepsCommentsAndNeverWritesANameAsACommand() {
        Scene scene = load(m_folder.write("names.ani", "# mine\n" + track + "kf 0 1 LINEAR\no Box_2\n"));
        for (Node node : NodeTree(scene.nodes)) {
            node.name = "a\nfps 1";
            scene.nodes.update(node);
        }
        QCOMPARE(exportTo(scene, {m_folder.filePath("names.ani")}).files.front().bytes,
                 "# mine\nstart 0\nend 0\nfps 24\no a fps 1\nfc location 0\nkf 0 1 LINEAR\no a fps 1.001\n");
    }
};

QTEST_GUILESS_MAIN(AniTest)
#include "ani_test.moc"
