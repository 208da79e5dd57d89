#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "core/scene/controls.h"
#include "core/xplane/motion_stamp.h"
#include "tests/support/obj8_text.h"

using namespace keyloom;
using namespace keyloom::test;

/// Reading an X-Plane object, and writing it back.
class Obj8Test : public QObject {
    Q_OBJECT

    Folder m_folder;

    QString file(const QByteArray& commands) const { return m_folder.write("in.obj", obj8Text(commands)); }

    QByteArray rewritten(const Scene& scene, const Options& options = {}) const {
        return exportTo(scene, {m_folder.filePath("out.obj"), {}, options}).files.front().bytes;
    }

    QString errorIn(const QByteArray& text) const {
        const Result<Import> read = formats().read(m_folder.write("bad.obj", text));
        return read ? "it opened" : read.error().toString();
    }

private Q_SLOTS:
    void casesPoseAsExpected_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("input");
        QTest::addColumn<int>("triangles");
        QTest::addColumn<Vec3>("centroid");
        const auto row = [](const char* name, double input, int triangles, const Vec3& centroid = {}) {
            QTest::addRow("%s at %g", name, input) << name << input << triangles << centroid;
        };
        row("holding_key", 0.25, 1, {1, 1, 1});
        row("holding_key", 1, 1, {1, 1, 2});
        row("holding_key", 7, 1, {1, 1, 2});
        row("holding_key", -1, 1, {1, 1, -4});
        row("stacked_hides", 0, 0);
        row("stacked_hides", 20, 0);
        row("stacked_hides", 25, 1, {1, 1, 0});
        row("stacked_hides", 30, 0);
        row("stacked_hides", 501, 1, {1, 1, 0});
        row("looped_table", 50, 1, {0, 1.414214, 0});
        row("looped_table", 250, 1, {0, 1.414214, 0});
        row("looped_table", 300, 1, {1, 1, 0});
        row("no_dataref", 0, 1, {0, 3, 7});
        row("rest_pose", 0, 1, {2, -2, 0});
        row("rest_pose", 1, 1, {1, 1, 0});
        row("rest_pose", 2, 1, {4, 2, 0});
        row("unordered_keys", -1, 1, {1, 1, -0.5});
        row("unordered_keys", 1, 1, {1, 1, 3});
        row("unordered_keys", -4, 1, {1, 1, -2});
        row("unordered_keys", 3, 1, {1, 1, 9});
        row("past_half_turn", 0.5, 1, {-1.366025, -0.366025, 0});
        row("past_half_turn", 1, 1, {1.366025, -0.366025, 0});
        row("only_looks_animated", 0, 1, {0, 3, -2});
        row("only_looks_animated", 9, 1, {0, 3, -2});
        row("state_outlives_block", 0, 4, {1, 1, 1.5});
    }

    void casesPoseAsExpected() {
        QFETCH(QString, name);
        QFETCH(double, input);
        QFETCH(int, triangles);
        QFETCH(Vec3, centroid);
        QList<Scene> forms{load(dataPath("obj8/" + name + ".obj"))};
        for (const Options& how : {Options(), options({{"optimize", "true"}})}) {
            rewritten(forms.front(), how);
            forms.append(load(m_folder.filePath("out.obj")));
        }
        for (const Scene& scene : std::as_const(forms)) {
            const GeometrySummary seen =
                summariseGeometry(scene, Rig(scene).pose({.controls = {{"case/a", input}}}));
            QCOMPARE(seen.triangles, triangles);
            QCOMPARE_NEAR(seen.centroid.value_or(Vec3(0)), centroid, 1e-5);
        }
    }

    void whatOnlyLooksAnimatedIsBaked() {
        const QByteArray text =
            rewritten(load(dataPath("obj8/only_looks_animated.obj")), options({{"optimize", "true"}}));
        QVERIFY(!text.contains("ANIM_"));
        const Scene scene = load(m_folder.filePath("out.obj"));
        QCOMPARE_NEAR(Vec3(scene.parts.front().mesh->normals.front()), Vec3(1, 0, 0), 1e-6);
        QCOMPARE_NEAR(scene.lights.front().position, Vec3(0, 5, -1), 1e-6);
        QCOMPARE_NEAR(scene.lights.front().direction, Vec3(1, 0, 0), 1e-6);
    }

    void stateOutlivesItsBlock() {
        const Scene source = load(dataPath("obj8/state_outlives_block.obj"));
        rewritten(source, options({{"optimize", "true"}}));
        for (const Scene& scene : {source, load(m_folder.filePath("out.obj"))}) {
            std::size_t clickable = 0;
            for (const Part& part : scene.parts) {
                QVERIFY(part.state.isTwoSided);
                clickable += part.manipulator.kind == "command" ? part.mesh->triangleCount() : 0;
            }
            QCOMPARE(clickable, 3U);
        }
    }

    void nodesHaveNamesAndLines() {
        const Scene scene =
            load(file("# Door\nANIM_begin\nANIM_rotate 0 1 0 0 90 0 1 sim/door[2]\nTRIS 0 3\nANIM_end\n"));
        QCOMPARE(scene.nodes.at(0).name, "Door: door[2] (turn)");
        QCOMPARE(scene.nodes.at(0).sourceLine, firstObj8Command + 2);
        QCOMPARE(scene.parts.front().sourceLine, firstObj8Command + 3);
        QCOMPARE(controlsOf(scene), (QList<Control>{{"sim/door[2]", {0, 1}}}));
    }

    void structureCommentsAndUnknownLinesAreKept() {
        const QByteArray commands = "# a note\nMY_OWN_THING 1 2\nANIM_begin\n\tANIM_trans 1 0 0 1 0 0 0 0 none\n"
                                    "\tATTR_no_cull\n\tTRIS 0 3 # the door\nANIM_end\nATTR_LOD_draped 100\n";
        const Import read = import(file(commands));
        QVERIFY_CONTAINS(joined(read.diagnostics), "'MY_OWN_THING' is unknown");
        QVERIFY_CONTAINS(rewritten(read.scene), commands);
    }

    void exponentsAreReadAndNeverWritten() {
        const QString text =
            rewritten(load(file("ATTR_shiny_rat 1e-2\nANIM_trans 0 0 0 1e-5 0 0 0 1e3 a\nTRIS 0 3\n")));
        QVERIFY_CONTAINS(text, "ATTR_shiny_rat 0.01\nANIM_trans 0 0 0 0.00001 0 0 0 1000 a\n");
    }

    void levelsResetStateAndMotion() {
        const Scene scene = load(file("ATTR_LOD 0 100\nATTR_no_cull\nANIM_trans 5 0 0 5 0 0\nTRIS 0 3\n"
                                      "ATTR_LOD 100 900\nTRIS 0 3\n"));
        QCOMPARE(scene.levels, (QList<Range>{{0, 100}, {100, 900}}));
        QVERIFY(scene.parts[0].state.isTwoSided && !scene.parts[1].state.isTwoSided);
        QCOMPARE(scene.parts[1].level, 1);
        QCOMPARE(scene.nodes[scene.parts[1].node].parent, NodeId::None);
    }

    void aChildShowOverridesItsParentsHide() {
        const Scene scene =
            load(file("ANIM_begin\nANIM_hide 0 9 a\nTRIS 0 3\nANIM_begin\nANIM_show 1 2 a\nTRIS 0 3\n"
                      "ANIM_end\nANIM_end\n"));
        const auto shown = [&](double input) {
            return summariseGeometry(scene, Rig(scene).pose({.controls = {{"a", input}}})).triangles;
        };
        QCOMPARE((QList{shown(0), shown(2), shown(10)}), (QList<qint64>{0, 1, 2}));
    }

    void editingUnderADragManipulatorWarns() {
        Scene scene =
            load(file("ANIM_begin\nANIM_trans 0 0 0 0 0 1 0 1 a\nATTR_manip_drag_axis hand 0 0 1 0 1 a Pull\n"
                      "TRIS 0 3\nANIM_end\n"));
        QVERIFY(staleManipulators(Rig(scene)).isEmpty());
        const Track track = scene.clips.front().tracks.back();
        scene.clips.front().setCurve(track.id, Curve::linear({0, 1}, {0, 2}, track.curve->rules()));
        QVERIFY_CONTAINS(joined(exportTo(scene, {m_folder.filePath("out.obj")}).losses), "are stale");
    }

    void brokenFilesAreRefusedByLine() {
        const QString line = QString("bad.obj:%1: error: ").arg(firstObj8Command);
        QVERIFY_CONTAINS(errorIn(obj8Text("TRIS 0 6\n")), line);
        QVERIFY_CONTAINS(errorIn(obj8Text("ANIM_trans 0 0 x 0 0 0\n")), line);
        QVERIFY_CONTAINS(errorIn(obj8Text("ANIM_trans_key 0 0 0 0\n")), line + "this key stands outside its table");
        QVERIFY_CONTAINS(errorIn(obj8Text("TRIS 0 3\n").replace("IDX 2", "IDX 7")), "bad.obj:");
        QVERIFY_CONTAINS(errorIn("I\n700\nOBJ\n"), "bad.obj:2: error: this is an X-Plane object of version 700");
    }

    void longTablesReadTheSameWithAnyLineEndsAndKeepTheirLineNumbers() {
        const QByteArrayList odd{"VT 1e0 +2 .5 -0 0 1. 0.12345678901234567 0#glued",
                                 "\tVT\t1 2 0.5 0 0 1 0.12345678901234567 0 extra", "# note", ""};
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            QByteArrayList lines{"I", "800", "OBJ"};
            for (int row = 0; row < 30'000; ++row)
                lines += row % 1000 == 0 ? odd
                                         : QByteArrayList{"VT -" + QByteArray::number(row) + ".25 2 0.5 0 0 1 0 0"};
            lines += {"IDX 0", "IDX 1", "IDX 30029", "TRIS 0 3"};
            const Scene scene = load(m_folder.write("long.obj", lines.join(ending)));
            QCOMPARE(scene.parts.front().mesh->positions,
                     (std::vector<glm::vec3>{{1, 2, 0.5}, {1, 2, 0.5}, {-29'999.25, 2, 0.5}}));
            QCOMPARE(scene.parts.front().mesh->uvs.front().x, 0.12345678901234567F);
            QCOMPARE(scene.parts.front().sourceLine, lines.size());
            lines[20'000] = "VT 1 2 3 0 0 1 0";
            QVERIFY_CONTAINS(errorIn(lines.join(ending)),
                             "bad.obj:20001: error: a number of the vertex is missing");
        }
    }

    /// Long enough to be read, and parsed, in pieces.
    void aDrawTakesItsVerticesFromAllOverALongTable() {
        constexpr int count = 60'000;
        QByteArray text = "I\n800\nOBJ\n";
        for (int vertex = 0; vertex < count; ++vertex)
            text +=
                (vertex % 7001 == 0 ? "# aside\nVT " : "VT ") + QByteArray::number(vertex) + " 0 0 0 1 0 0.5 0.5\n";
        for (int index = 0; index < count; ++index)
            text += "IDX " + QByteArray::number(count - 1 - index / 3 * 3) + '\n';
        const Folder folder;
        const Scene scene = load(folder.write("long.obj", text + "TRIS 3 59997\n"));
        const Mesh& mesh = *scene.parts.at(0).mesh;
        QCOMPARE(mesh.positions.size(), std::size_t(count / 3 - 1));
        QCOMPARE(mesh.indices.size(), std::size_t(count - 3));
        for (int index = 0; index < count - 3; ++index)
            QCOMPARE(mesh.positions[mesh.indices[index]].x, float(count - 4 - index + index % 3));
    }

    void wrongCountsAndOpenBlocksOnlyWarn() {
        const Import read =
            import(m_folder.write("in.obj", obj8Text("ANIM_begin\nTRIS 0 3\n").replace("3 0 0 3", "1 0 0 9")));
        QCOMPARE(countContents(read.scene).triangles, 1);
        QVERIFY_CONTAINS(joined(read.diagnostics), "POINT_COUNTS should be 3 0 0 3");
        QVERIFY_CONTAINS(joined(read.diagnostics),
                         QString("in.obj:%1: warning: this ANIM_begin is never closed").arg(firstObj8Command));
    }

    void ddsBlocksDecode_data() {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("alphaBlock");
        QTest::addColumn<int>("firstAlpha");
        QTest::addRow("BC1") << QByteArray("DXT1") << QByteArray() << 255;
        QTest::addRow("BC2") << QByteArray("DXT3") << QByteArray::fromHex("f3ffffffffffffff") << 0x33;
        QTest::addRow("BC3") << QByteArray("DXT5") << QByteArray::fromHex("c820010000000000") << 0x20;
    }

    void ddsBlocksDecode() {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, alphaBlock);
        QFETCH(int, firstAlpha);
        QByteArray header = QByteArray("DDS ").leftJustified(128, '\0');
        for (const auto& [at, value] : {std::pair{4, 124}, {12, 4}, {16, 4}, {76, 32}, {80, 4}})
            header[at] = char(value);
        // Red and blue; the first row picks each of the four colours in turn.
        const QByteArray whole = header.replace(84, 4, kind) + alphaBlock + QByteArray::fromHex("00f81f00e4000000");
        const Result<QImage> image = decodeImage(whole);
        QVERIFY_OK(image);
        QCOMPARE(image->pixelColor(0, 0), QColor(255, 0, 0, firstAlpha));
        QCOMPARE(image->pixelColor(1, 0).rgb(), qRgb(0, 0, 255));
        QCOMPARE(image->pixelColor(2, 0).rgb(), qRgb(170, 0, 85));
        QVERIFY(!decodeImage(whole.chopped(1)));
    }
};

QTEST_GUILESS_MAIN(Obj8Test)
#include "obj8_test.moc"
