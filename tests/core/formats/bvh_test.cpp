#include "core/curve/evaluate.h"
#include "core/diff/comparison.h"
#include "core/pose/rig.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Hips carries Left Leg, 10 up, which ends 5 further up. The rows start on line 19.
QByteArray capture(const QByteArray& hipChannels, const QByteArrayList& rows, int claimed = -1) {
    return "HIERARCHY\nROOT Hips\n{\nOFFSET 1 2 3\nCHANNELS " + QByteArray::number(hipChannels.count(' ') + 1) +
           ' ' + hipChannels +
           "\nJOINT Left Leg\n{\nOFFSET 0 10 0\nCHANNELS 1 Zrotation\nEnd Site\n{\nOFFSET 0 5 "
           "0\n}\n}\n}\nMOTION\nFrames: " +
           QByteArray::number(claimed < 0 ? rows.size() : claimed) + "\nFrame Time: 0.0333333\n" + rows.join('\n') +
           '\n';
}

/// Shoulder rests turned, in centimetres with Z up, and swings its Hand through a quarter turn in four frames.
Scene swingingArm() {
    Scene scene{.toWorld = zUpToWorld() * glm::scale(Mat4(1), Vec3(0.01)),
                .clips = {{.name = "Swing", .range = {0, 4}}}};
    const NodeId shoulder =
        scene.nodes.add({.name = "Left Shoulder", .rest = {{0, 0, 100}, {0, 0, 0.5, 1}}, .isBone = true});
    scene.nodes.add(
        {.parent = shoulder, .name = "Hand", .rest = {{50, 0, 0}}, .isBone = true, .boneTail = {10, 0, 0}});
    scene.clips[0].setCurve({shoulder, Channel::RotationZ}, Curve::linear({0, 4}, {0, pi / 2}));
    return scene;
}

} // namespace

class BvhTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Result<Import> read(const QByteArray& text, const Options& chosen = {}) const {
        return formats().read(m_folder.write("in.bvh", text), chosen);
    }

private Q_SLOTS:
    void rotationsApplyInTheirListedOrder_data() {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QList<double>>("leg");
        // The last one listed turns first. Each is a quarter turn of (0, 10, 0).
        QTest::newRow("Zrotation Xrotation Yrotation") << QByteArray("90 90 0") << QList{0.0, 0.0, 10.0};
        QTest::newRow("Xrotation Zrotation Yrotation") << QByteArray("90 90 0") << QList{-10.0, 0.0, 0.0};
        QTest::newRow("Yrotation Xrotation") << QByteArray("90 90") << QList{10.0, 0.0, 0.0};
        QTest::newRow("Zrotation Xrotation Zrotation") << QByteArray("90 90 90") << QList{0.0, -10.0, 0.0};
        QTest::newRow("Yscale Zrotation") << QByteArray("2 90") << QList{-20.0, 0.0, 0.0};
        QTest::newRow("Zposition Xposition") << QByteArray("7 5") << QList{4.0, 10.0, 4.0};
    }
    void rotationsApplyInTheirListedOrder() {
        QFETCH(QByteArray, values);
        QFETCH(QList<double>, leg);
        const Result<Import> file = read(capture(QTest::currentDataTag(), {values + " 0"}));
        QVERIFY_OK(file);
        QCOMPARE_NEAR(worldPoint(file->scene, "Left Leg", 0), Vec3(1 + leg[0], 2 + leg[1], 3 + leg[2]), 1e-9);
    }

    void channelsAreTheFilesOwn() {
        const Scene scene = read(capture("Xposition Yposition Zposition", {"0 0 0 0", "3 0 0 90"}))->scene;
        QCOMPARE(scene.source.format, "bvh");
        QCOMPARE(scene.clips.front().name, "Motion");
        QCOMPARE(scene.clips.front().fps, 30.0);
        QCOMPARE(countContents(scene).keys, 8);
        QCOMPARE(countContents(scene).bones, 2);
        QCOMPARE(curveOf(scene, "Left Leg", Channel::RotationZ), Curve::linear({0, 1}, {0, pi / 2}));
        QCOMPARE_NEAR(worldPoint(scene, "EndSite_Left Leg", 1), Vec3(-2, 10, 0), 1e-9);
        QCOMPARE(scene.nodes[scene.nodes.find("Left Leg")].boneTail, Vec3(0, 5, 0));
    }

    void wrappedAndFlippedAnglesDoNotSpin() {
        const Scene wrapped = read(capture("Xposition", {"0 170", "0 -170"}))->scene;
        QCOMPARE_NEAR(worldPoint(wrapped, "EndSite_Left Leg", 0.5), Vec3(0, 7, 3), 1e-9);
        // The second row is 100 degrees about X.
        const Scene flipped = read(capture("Zrotation Xrotation Yrotation", {"0 80 0 0", "180 80 180 0"}))->scene;
        QCOMPARE_NEAR(worldPoint(flipped, "Left Leg", 0.5), Vec3(1, 2, 13), 1e-9);
    }

    void aWrongCountIsAWarning() {
        for (const int claimed : {2, 9, 2'000'000'000}) {
            const Result<Import> file = read(capture("Xposition", {"0 0", "1 0", "2 0"}, claimed));
            QCOMPARE(file->scene.clips.front().range, (Range{0, 2}));
            QVERIFY_CONTAINS(
                joined(file->diagnostics),
                QString("in.bvh:17: warning: 'Frames:' says %1, but the file has 3 rows").arg(claimed));
        }
        const Result<Import> cut = read(capture("Xposition", {"0 0", "1 0", "2"}));
        QCOMPARE(cut->scene.clips.front().range, (Range{0, 1}));
        QCOMPARE(cut->scene.source.losses.value(0).topic, Topic::MotionLoss);
    }

    void everySpellingGivesTheSameMotion() {
        const QByteArray plain = capture("Xposition", {"1 20", "3 40"});
        const Scene wanted = read(plain)->scene;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(plain));
        for (const QByteArray& text :
             {QByteArray(plain).replace('\n', "\r\n"), QByteArray(plain).replace('\n', '\r'),
              "\xef\xbb\xbf" + plain, utf16, QByteArray(plain).replace("\n{", " {"),
              QByteArray(plain).replace("\n{", "{"), QByteArray(plain).replace('\n', ' '),
              QByteArray(plain).replace("End Site", "End site").replace("rotation", "ROTATION"),
              QByteArray(plain).replace("1 20", "1\n20"), QByteArray(plain).replace("Frames: ", "Frames:"),
              plain + '\x1a'}) {
            const Result<Import> file = read(text);
            QVERIFY_OK(file);
            QCOMPARE(file->scene.clips.front().fps, 30.0);
            QCOMPARE(worldPoint(file->scene, "EndSite_Left Leg", 1), worldPoint(wanted, "EndSite_Left Leg", 1));
        }
    }

    void badInputNamesItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray good = capture("Xposition", {"1 20", "3 40", "5 60"});
        QTest::newRow(":20: error: this row has 3 values, but the hierarchy has 2")
            << QByteArray(good).replace("3 40", "3 4 0");
        QTest::newRow(":20: error: a channel's value is '3,5', with a decimal comma")
            << QByteArray(good).replace("3 40", "3,5 40");
        QTest::newRow(":21: error: a channel's value is 'nan'") << QByteArray(good).replace("60", "nan");
        QTest::newRow(":5: error: 'Wposition' is no channel") << QByteArray(good).replace("Xposition", "Wposition");
        QTest::newRow(":6: error: 'JOINT' is no channel")
            << QByteArray(good).replace("1 Xposition", "900000000 Xposition");
        QTest::newRow("'Left Leg', which starts on line 6, has no closing") << good.left(good.indexOf("End Site"));
        QTest::newRow(":16: error: '}' does not belong") << QByteArray(good).replace("MOTION", "}\nMOTION");
        QTest::newRow("nested more than 2000 deep") << "HIERARCHY\n" + QByteArray("JOINT a {\n").repeated(3000);
    }
    void badInputNamesItsLine() {
        QFETCH(QByteArray, text);
        const Result<Import> file = read(text);
        QVERIFY(!file);
        QVERIFY_CONTAINS(file.error().toString(), QTest::currentDataTag());
    }

    void theUserOverridesUnitsAxisAndRange() {
        const QByteArray text = capture("Xposition Yposition Zposition", {"0 0 0 0", "0 10 0 0", "0 10 10 0"});
        QCOMPARE_NEAR(worldPoint(read(text, options({{"units", "in"}}))->scene, "Hips", 1), Vec3(0, 0.254, 0),
                      1e-9);
        QCOMPARE_NEAR(worldPoint(read(text, options({{"units", "0,5"}, {"up-axis", "z"}}))->scene, "Hips", 2),
                      Vec3(0, 5, -5), 1e-9);
        QCOMPARE_NEAR(worldPoint(read(text, options({{"fps", "60"}}))->scene, "Hips", 2), Vec3(0, 10, 0), 1e-9);
        const Scene cropped = read(text, options({{"frame-range", "0.5:1"}}))->scene;
        QCOMPARE(cropped.clips.front().range, (Range{0.5, 1}));
        QCOMPARE(curveOf(cropped, "Hips", Channel::LocationY), Curve::linear({0.5, 1}, {5, 10}));
        QVERIFY_CONTAINS(read(text, options({{"up-axis", "w"}})).error().message, "must be one of");
    }

    void aCaptureIsWrittenBackWithItsOwnNumbers() {
        const Scene scene = read(capture("Xposition Yposition Zposition Yrotation Xrotation Zrotation",
                                         {"1.5 2 3 10 90 30 400", "4 5 6.25 -10 120 35 410"}))
                                ->scene;
        QVERIFY(exportTo(scene, {m_folder.filePath("out.bvh")}).keepsMotion());
        const QString text = QString(contents(m_folder.filePath("out.bvh"))).simplified();
        QVERIFY_CONTAINS(text, "ROOT Hips { OFFSET 1 2 3 CHANNELS 6 Xposition Yposition Zposition Yrotation "
                               "Xrotation Zrotation JOINT Left_Leg");
        QVERIFY_CONTAINS(text, "End Site { OFFSET 0 5 0 } } } MOTION Frames: 2");
        QVERIFY_CONTAINS(text, "1.5 2 3 10 90 30 400 0 0 4 5 6.25 -10 120 35 410 0 0");
    }

    void theSkeletonRestsInTheWorldsAxes() {
        const QString path = m_folder.filePath("arm.bvh");
        const VerifiedExport written = exportTo(swingingArm(), {path});
        QVERIFY2(written.losses.isEmpty(), qPrintable(joined(written.losses)));
        QVERIFY(written.keepsMotion());
        const Scene scene = load(path);
        const Node hand = scene.nodes[scene.nodes.find("Hand")];
        QCOMPARE_NEAR(hand.rest.location, 0.5 * Vec3(std::cos(0.5), 0, -std::sin(0.5)), 1e-5);
        QCOMPARE_NEAR(worldPoint(scene, "Hand", 0), Vec3(0.5, 1, 0), 1e-5);
        QCOMPARE_NEAR(worldPoint(scene, "EndSite_Hand", 4), Vec3(0, 1, -0.6), 1e-5);
        QVERIFY(compareScenes(swingingArm(), scene, {.isMotionOnly = true}, {})->findings.isEmpty());

        Scene other = swingingArm();
        other.clips[0].setCurve({other.nodes.find("Hand"), Channel::RotationX}, Curve::linear({0, 4}, {0, 0.3}));
        QVERIFY(!compareScenes(other, scene, {.isMotionOnly = true}, {})->findings.isEmpty());

        exportTo(swingingArm(), {path, {}, options({{"output-units", "cm"}})});
        QCOMPARE_NEAR(worldPoint(load(path), "Hand", 0), Vec3(50, 100, 0), 1e-4);
    }

    void theRateRisesUntilTheToleranceHolds() {
        Scene scene = swingingArm();
        scene.clips[0].setCurve({scene.nodes.find("Hand"), Channel::LocationY},
                                Curve::linear({0, 1.25, 4}, {0, 20, 0}));
        const QString path = m_folder.filePath("fast.bvh");
        QVERIFY(exportTo(scene, {path}).keepsMotion());
        QCOMPARE(load(path).clips.front().fps, 96.0);
        QVERIFY(!exportTo(scene, {path, {}, options({{"sample-rate", "24"}})}).keepsMotion());
        QCOMPARE(load(path).clips.front().range, (Range{0, 4}));

        // No rate has a row on this corner, but the highest comes nearest. None helps with a step.
        const TrackId track{scene.nodes.find("Hand"), Channel::LocationY};
        scene.clips[0].setCurve(track, Curve::linear({0, 1.22, 4}, {0, 20, 0}));
        QVERIFY(exportTo(scene, {path}).largestError.distance < 0.005);
        QCOMPARE(load(path).clips.front().fps, 384.0);
        scene.clips[0].setCurve(track, Curve(std::vector<Key>{{{0, 0}, Interpolation::Constant}, {{2, 20}}}));
        QVERIFY(!exportTo(scene, {path}).keepsMotion());
        QCOMPARE(load(path).clips.front().fps, 24.0);
    }

    void whatTheFormatLacksIsSaid() {
        Scene scene = swingingArm();
        const NodeId shoulder = scene.nodes.find("Left Shoulder");
        scene.nodes.add({.name = "Left_Shoulder", .isBone = true});
        scene.nodes.add({.name = "Lamp"});
        scene.clips[0] = {.name = "Grow", .range = {1001, 1003}};
        scene.clips[0].setCurve({shoulder, Channel::ScaleX}, Curve::linear({1001, 1003}, {1, 2}));
        const QString path = m_folder.filePath("grow.bvh");
        const VerifiedExport written = exportTo(scene, {path});
        QVERIFY(!written.keepsMotion());
        for (const char* loss : {"starts at frame 0 instead of 1001", "change in scale", "'Lamp' stand still"})
            QVERIFY_CONTAINS(joined(written.losses), loss);
        QCOMPARE(contents(path).count("ROOT"), 1);
        QVERIFY_CONTAINS(contents(path), "JOINT Left_Shoulder_2");
        QCOMPARE_NEAR(worldPoint(load(path), "Hand", 2), worldPoint(scene, "Hand", 1003), 1e-5);
    }

    void blendersRigsKeepTheirJoints() {
        for (const QString name : {"limb", "spin", "lights"}) {
            const QString path = m_folder.filePath(name + ".bvh");
            QVERIFY(exportTo(load(dataPath("rigs/" + name + ".glb")), {path}).isWithinTolerance());
            const Scene scene = load(path);
            for (const Row& row : readTable(dataPath("rigs/" + name + ".world.csv")))
                QCOMPARE_NEAR(worldPoint(scene, row["node"], row.number("seconds") * scene.clips[0].fps),
                              row.position(), 1e-4);
        }
    }
};

QTEST_GUILESS_MAIN(BvhTest)
#include "bvh_test.moc"
