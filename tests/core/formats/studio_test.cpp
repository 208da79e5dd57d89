#include "core/pose/rig.h"
#include "core/scene/sprites.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

QString projectPath(const QString& name) {
    return name == "pip" ? samplePath("pip.json") : dataPath("studio/" + name + ".json");
}

QList<Row> answers(const QString& name, const QString& kind) {
    return readTable(dataPath("studio/" + name + '.' + kind + ".csv"));
}

/// One node with the guid "n", and one clip of 20 frames.
QByteArray project(const QByteArray& node, const QByteArray& tracks = {}, bool loops = false) {
    return "{\"hierarchy\": [{\n" + node + "\n\"guid\": \"n\"}],\n" +
           R"("animations": [{"name": "c", "guid": "c", "frameRate": 10, "frameCount": 20, "looping": )" +
           (loops ? "true" : "false") + ",\n\"tracks\": [" + tracks + "]}]}";
}

const QByteArray plainNode = R"("name": "a", "rtti": "TRANSFORM_NODE",)";
const QByteArray spriteNode = R"("name": "a", "rtti": "SPRITE_NODE",)";

QByteArray track(const QByteArray& name, const QByteArray& keys, const QByteArray& target = "n") {
    return "{\"name\": \"" + name + R"(", "target": ")" + target + "\", \"rtti\": \"TRACK_FLOAT\", \"frames\": [" +
           keys + "]}";
}

} // namespace

class StudioTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Import importText(const QByteArray& text) const { return import(m_folder.write("in.json", text)); }

    /// As read, or after an export.
    Scene corpusScene() const {
        QFETCH(QString, name);
        QFETCH(bool, isRewritten);
        const Scene scene = load(projectPath(name));
        const QString path = m_folder.filePath("out.json");
        return isRewritten ? load(m_folder.write("out.json", exportTo(scene, {path}).files.front().bytes)) : scene;
    }

    static void addCorpus() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isRewritten");
        for (const char* name :
             {"pip", "shear", "sampling", "atlas_order", "all_tracks", "base_nodes", "writer_quirks"}) {
            QTest::addRow("%s", name) << name << false;
            QTest::addRow("%s rewritten", name) << name << true;
        }
    }

private Q_SLOTS:
    void quotedTimesAreReadLikeOtherQuotedNumbers() {
        const QString path = dataPath("studio/all_tracks.json");
        QString quoted = contents(path);
        quoted.replace(QRegularExpression(R"re(("(?:index|frameRate|frameCount)":\s*)(\d+))re"), R"(\1"\2")");
        QVERIFY(quoted != contents(path));
        const Folder folder;
        const Clip read = load(folder.write("quoted.json", quoted.toUtf8())).clips.front();
        const Clip plain = load(path).clips.front();
        QCOMPARE(read.range, plain.range);
        QCOMPARE(countKeys(read), countKeys(plain));
    }

    void nodesAreWhereStudioPutsThem_data() { addCorpus(); }
    void nodesAreWhereStudioPutsThem() {
        QFETCH(QString, name);
        const Rig rig(corpusScene());
        const Scene& scene = rig.scene();
        for (const Row& row : answers(name, "world")) {
            const Mat4 world =
                glm::inverse(scene.toWorld) * rig.world(scene.nodes.indexOf(scene.nodes.find(row["node"])),
                                                        {scene.findClip(row["clip"]), row.number("frame")});
            QCOMPARE_NEAR(originOf(world), row.position(), 0.01);
            const double angle = row.number("rotation");
            QCOMPARE_NEAR(Vec3(world[0]), Vec3(std::cos(angle), -std::sin(angle), 0) * row.number("scale_x"), 2e-4);
            QCOMPARE_NEAR(glm::length(world[1]), std::abs(row.number("scale_y")), 1e-4);
            QVERIFY(glm::determinant(world) * row.number("scale_y") >= -1e-9);
        }
    }

    void spritesAreWhereStudioDrawsThem_data() { addCorpus(); }
    void spritesAreWhereStudioDrawsThem() {
        QFETCH(QString, name);
        const Rig rig(corpusScene());
        const Scene& scene = rig.scene();
        const std::vector<int> order = spriteOrder(scene);
        for (const Row& row : answers(name, "sprites")) {
            const int node = scene.nodes.indexOf(scene.nodes.find(row["node"]));
            const Pose pose = rig.pose({scene.findClip(row["clip"]), row.number("frame")});
            QCOMPARE(order[row["order"].toInt()], node);
            QCOMPARE(bool(pose.visible[node]), row["visible"] == "1");
            const Vec2 corner = spriteCorners(*scene.nodes.at(node).sprite)[1];
            QCOMPARE_NEAR(transformPoint(glm::inverse(scene.toWorld) * pose.world[node], {corner, 0}),
                          Vec3(row.number("x1"), row.number("y1"), 0), 0.01);
        }
    }

    void tintsAndSortsAreStudios_data() { addCorpus(); }
    void tintsAndSortsAreStudios() {
        QFETCH(QString, name);
        const Rig rig(corpusScene());
        for (const Row& row : answers(name, "tint")) {
            const NodeId node = rig.scene().nodes.find(row["node"]);
            const Moment moment{rig.scene().findClip(row["clip"]), row.number("frame")};
            const std::array columns{"r", "g", "b", "a"};
            for (int part = 0; part < 4; ++part)
                QCOMPARE_NEAR(std::round(255 * rig.value({node, channelOf(Property::Tint, part)}, moment)),
                              row.number(columns[part]), 1);
            QCOMPARE(std::trunc(rig.value({node, Channel::Sort}, moment)), row.number("sort_track"));
        }
    }

    void cornersShowStudiosPixels_data() { addCorpus(); }
    void cornersShowStudiosPixels() {
        QFETCH(QString, name);
        const Scene scene = corpusScene();
        for (const Row& row : answers(name, "uv")) {
            const Sprite sprite = *scene.nodes[scene.nodes.find(row["node"])].sprite;
            QCOMPARE(scene.images[sprite.image].path, row["image"]);
            for (int corner = 0; corner < 4; ++corner) {
                const Vec2 pixel = spriteSource(scene, sprite)[corner] * scene.images[sprite.image].size;
                QCOMPARE_NEAR(pixel.x, row['u' + QString::number(corner)].toDouble(), 0.01);
                QCOMPARE_NEAR(pixel.y, row['v' + QString::number(corner)].toDouble(), 0.01);
            }
        }
    }

    void unescapedNamesAreRecovered_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"say \"hi\" \\ x", "ends in \\", R"(a", "b)", "a\"}", "\"", "", "größe 模型"})
            QTest::addRow("<%s>", name) << name;
    }
    void unescapedNamesAreRecovered() {
        QFETCH(QString, name);
        const Scene scene =
            importText(project("\t\"name\": \"" + name.toUtf8() + "\",\n\"rtti\": \"SCENE_NODE\",")).scene;
        QCOMPARE(scene.nodes.at(0).name, name);
        QCOMPARE(scene.nodes.at(0).guid, "n");
    }

    void numbersThatAreNotFiniteAreLeftOut() {
        const Import read =
            importText(project(plainNode + R"("rotation": -nan, "scale": {"x": inf, "y": 2},)",
                               track("position.x", R"({"index": 0, "data": nan}, {"index": 1, "data": 4})")));
        QCOMPARE(read.scene.nodes.at(0).rest.scale, Vec3(1, 2, 1));
        QCOMPARE(curveOf(read.scene, "a", Channel::LocationX).size(), 1U);
        QVERIFY_CONTAINS(joined(read.diagnostics), "in.json:2: warning: 'rotation' is not a finite number");
    }

    void keysAreSortedAndMerged() {
        const Scene scene =
            importText(
                project(plainNode, track("rotation", R"({"index": 9, "data": 1}, {"index": -1, "data": 7})") + ',' +
                                       track("rotation", R"({"index": 2, "data": 3}, {"index": 9, "data": 5})")))
                .scene;
        QVERIFY(curveOf(scene, "a", flatRotation) == Curve::linear({2, 9}, {3, 5}));
    }

    void aLoopWithAKeyPastItsEndLeadsInAsInStudio() {
        const Scene scene =
            importText(project(plainNode,
                               track("position.x", R"({"index": 6, "data": 0}, {"index": 22, "data": 8})"), true))
                .scene;
        // The gap is 4, so at frame 1 the fraction is (1 + 20 - 22) / 4.
        QCOMPARE_NEAR(worldPoint(scene, "a", 1).x, 0.10, 1e-9);
        QCOMPARE_NEAR(worldPoint(scene, "a", 14).x, 0.04, 1e-9);
    }

    void danglingGuidsAndDamagedImagesAreKept() {
        QByteArray text =
            project(spriteNode + R"("image": "gone", "frame": "lost",)", track("rotation", "", "deleted"));
        text.insert(
            1, R"("images": [{"name": "bad.png", "guid": "i", "size": {"w": 2, "h": 2}, "data": "n0t*png"}],)");
        const Import read = importText(text);
        for (const char* words :
             {"the image of sprite 'a' is not in the file", "the frame of sprite 'a' is in no atlas",
              "'bad.png' is damaged", "'rotation' of clip 'c' has nothing to drive"})
            QVERIFY_CONTAINS(joined(read.diagnostics), words);
        QCOMPARE(read.scene.parts.size(), 1);
        const VerifiedExport written = exportTo(read.scene, {m_folder.filePath("out.json")});
        for (const char* words : {R"("image": "gone")", R"("frame": "lost")", R"("data": "n0t*png")"})
            QVERIFY_CONTAINS(written.files.front().bytes, words);
        QVERIFY(!written.files.front().bytes.contains("deleted"));
        QVERIFY_CONTAINS(joined(written.losses), "the tracks 'rotation' of clip 'c' were left out");
    }

    void unknownKeysAreKept() {
        QByteArray text = project(
            plainNode + R"("hit": {"box": [1e-7, true]}, "position": {"x": 1, "y": 2, "z": 3}, "note": "",)",
            track("sound", R"({"index": 3, "data": 1})") + ',' +
                track("rotation", R"({"index": 0, "data": 1, "ease": "in"})"));
        text.insert(1, R"("author": "Ada",)");
        const Scene scene = importText(text).scene;
        QCOMPARE(scene.source.facts.value("metadata.author"), "Ada");
        const VerifiedExport written = exportTo(scene, {m_folder.filePath("out.json")});
        for (const char* words :
             {R"("author": "Ada")", "0.0000001,", R"("z": 3)", R"("name": "sound")", R"("ease": "in")"})
            QVERIFY_CONTAINS(written.files.front().bytes, words);
        QVERIFY(!written.files.front().bytes.contains("\"\""));
        QVERIFY_CONTAINS(joined(written.losses), "unknown keys with empty text");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("V1") << QByteArray("Keyframe Studio\0\1\2", 18) << "a binary project of Keyframe Studio V1";
        QTest::newRow("other") << QByteArray(R"({"name": "x"})") << "JSON of another kind, with the keys 'name'";
        QTest::newRow("atlas") << QByteArray(R"({"frames": {}, "meta": {}})") << "this is a sprite atlas";
        QTest::newRow("array") << QByteArray("[1]") << "JSON of another kind";
        QTest::newRow("no comma") << QByteArray("{\r\"hierarchy\": []\r  \"images\": []}")
                                  << ":3: error: the JSON is broken at column 3";
        QTest::newRow("trailing comma") << QByteArray("{\"hierarchy\": [1,]}") << "column 18";
        QTest::newRow("cut short") << QByteArray("{\"hierarchy\": [{\"na") << "cut short";
        QTest::newRow("decimal comma")
            << project(plainNode + "\"rotation\": 1,5,")
            << ":2: error: the JSON is broken at column 53: this number has a decimal comma";
        QTest::newRow("deep") << "{\"hierarchy\":" + QByteArray(100'000, '[') << "nested more than the limit";
    }
    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QVERIFY_CONTAINS(unlessOk(formats().read(m_folder.write("bad.json", text))), message);
    }

    void aProjectIsKnownWithNoExtension() {
        QCOMPARE(import(m_folder.write("download", contents(samplePath("pip.json")))).format, "studio");
    }
};

QTEST_GUILESS_MAIN(StudioTest)
#include "studio_test.moc"
