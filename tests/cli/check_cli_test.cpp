#include "tests/support/cli_run.h"
#include "tests/support/obj8_text.h"

#include <QDir>
#include <QJsonArray>

using namespace keyloom;
using namespace keyloom::test;

constexpr const char* rules =
    "{\"fail_on\": \"error\", \"budgets\": {\"triangles\": 1},"
    "\"severity\": {\"obj8.empty-block\": \"error\"},"
    "\"suppress\": [\"scene.*\", {\"id\": \"obj8.show-without-hide\", \"file\": \"old/*\"}]}";

/// keyloom-cli check and reduce, as a script sees them.
class CheckCliTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    CliRun run(const QStringList& arguments) const { return runCli(m_folder.path(), arguments); }

private Q_SLOTS:
    void initTestCase() {
        QDir(m_folder.path()).mkpath("delivery/old");
        m_folder.write("delivery/good.obj", obj8Text("TRIS 0 3\n"));
        m_folder.write("delivery/hint.obj", obj8Text("TRIS 0 3\nANIM_begin\nANIM_end\n"));
        m_folder.write("delivery/old/<b>lamp.obj",
                       obj8Text("ANIM_begin\nANIM_show 1 2 sim/lamp\nTRIS 0 3\nANIM_end\nTEXTURE gone.png\n"));
        m_folder.write("delivery/broken.obj", obj8Text("TRIS 0 30\n"));
        m_folder.write("delivery/notes.txt", "no scene");
        m_folder.write("delivery/settings.json", "{}");
    }

    void onlyAWarningFails() {
        QCOMPARE(run({"check", "delivery/good.obj", "delivery/hint.obj"}).status, 0);
        QCOMPARE(run({"check", "delivery/hint.obj", "--fail-on", "hint"}).status, 1);
        const CliRun lamp = run({"check", "delivery/old/<b>lamp.obj"});
        QCOMPARE(lamp.status, 1);
        QVERIFY_CONTAINS(lamp.out, "delivery/old/<b>lamp.obj:12: warning: the show on 'sim/lamp'");
        QVERIFY_CONTAINS(lamp.out, ":15: warning: the texture 'gone.png' is missing [scene.missing-texture]");
        QCOMPARE(lamp.out.count("gone.png"), 1);
    }

    void aFolderIsCheckedPastABadFile() {
        const CliRun all = run({"check", "delivery", "--json", "--report", "report.html"});
        QCOMPARE(all.status, 2);
        QVERIFY_CONTAINS(all.err, "delivery/broken.obj:11: error:");
        QStringList results;
        for (const auto& entry : all.json()["files"].toArray()) {
            const QJsonObject file = entry.toObject();
            results.append(file["file"].toString() + ' ' + file["problems"][0]["id"].toString());
        }
        QCOMPARE(results, (QStringList{"delivery/broken.obj file.unreadable", "delivery/good.obj ",
                                       "delivery/hint.obj obj8.empty-block",
                                       "delivery/old/<b>lamp.obj scene.missing-texture"}));
        const QString page = contents(m_folder.filePath("report.html"));
        QVERIFY_CONTAINS(page, "&lt;b&gt;lamp.obj");
        QVERIFY(!page.contains("<b>"));
        const QStringList rows = run({"check", "delivery", "--csv"}).out.split("\r\n");
        QCOMPARE(rows.value(0), "file,line,severity,id,node,clip,at,message,why");
        QCOMPARE(rows.value(2), "delivery/good.obj,,ok,,,,,,");
    }

    void whatTheReaderWarnsOfIsAProblem() {
        m_folder.write("open.obj", obj8Text("ANIM_begin\nTRIS 0 3\n"));
        QVERIFY_CONTAINS(run({"check", "open.obj"}).out, "open.obj:11: warning: this ANIM_begin is never closed");
    }

    void aSlowFileIsCutOff() {
        m_folder.write(
            "large.obj",
            obj8Text(
                QByteArray("ANIM_begin\nANIM_rotate 0 1 0 0 9 0 1 sim/a\nTRIS 0 3\nANIM_end\n").repeated(100'000)));
        const CliRun cut = run({"check", "large.obj", "--time-limit", "0.001", "--json"});
        QCOMPARE(cut.status, 2);
        QCOMPARE(cut.json()["files"][0]["problems"][0]["id"].toString(), "file.timeout");
    }

    void rulesApply() {
        m_folder.write("rules.json", rules);
        QVERIFY_CONTAINS(run({"check", "delivery/old", "--rules", "rules.json"}).out, "Warnings: 0");
        const CliRun raised = run({"check", "delivery/hint.obj", "--rules", "rules.json"});
        QCOMPARE(raised.status, 1);
        QVERIFY_CONTAINS(raised.out, "error: animation blocks draw nothing");
        QVERIFY_CONTAINS(run({"check", dataPath("rigs/limb.fbx"), "--rules", "rules.json"}).out,
                         "[budget.triangles]");
        m_folder.write("rig.json", "{\"reference_skeleton\": \"" + dataPath("rigs/limb.fbx").toUtf8() + "\"}");
        QCOMPARE(run({"check", dataPath("rigs/limb.fbx"), "--rules", "rig.json"}).status, 0);
        QVERIFY_CONTAINS(run({"check", dataPath("rigs/armature.glb"), "--rules", "rig.json"}).out,
                         "[skeleton.missing-bone]");
    }

    void badRulesNameTheirLine_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QTest::newRow("misspelt") << R"("budget": {})"
                                  << "'budget' is unknown";
        QTest::newRow("misspelt budget") << R"("budgets": {"bone": 3})"
                                         << "'bone' is unknown";
        QTest::newRow("negative") << R"("budgets": {"bones": -3})"
                                  << "the budget 'bones' must be";
        QTest::newRow("wrong kind") << R"("suppress": "curve.spike")"
                                    << "'suppress' must be a list";
        QTest::newRow("suppresses all") << R"("suppress": [{}])"
                                        << "a suppression must be";
        QTest::newRow("severity") << R"("fail_on": "fatal")"
                                  << "a severity must be";
        QTest::newRow("skeleton") << R"("reference_skeleton": "gone.fbx")"
                                  << "the reference skeleton 'gone.fbx' cannot";
        QTest::newRow("not JSON") << "fail_on"
                                  << "";
    }
    void badRulesNameTheirLine() {
        QFETCH(QString, rule);
        QFETCH(QString, words);
        m_folder.write("bad.json", "{\n" + rule.toUtf8() + "\n}");
        const CliRun refused = run({"check", "delivery/good.obj", "--rules", "bad.json"});
        QCOMPARE(refused.status, 2);
        QVERIFY_CONTAINS(refused.err, "bad.json:2: error: " + words);
    }

    void survivalIsAnswered() {
        const CliRun limb = run({"check", dataPath("rigs/limb.fbx"), "--as", "obj8"});
        QCOMPARE(limb.status, 1);
        QVERIFY_CONTAINS(limb.out, "No: its motion would change");
        QVERIFY_CONTAINS(run({"check", "delivery/good.obj", "--as", "obj8"}).out, "Yes: it survives");
        QCOMPARE(run({"check", "delivery/good.obj", "--as", "nothing"}).status, 2);
    }

    void reduceWritesFewerKeysAndSaysWhatDiffFinds() {
        const QString source = dataPath("rigs/limb.fbx");
        const CliRun reduced = run({"reduce", source, "few.keyloom", "--tolerance=0.002", "--json"});
        QCOMPARE(reduced.status, 0);
        const int keys = run({"info", "few.keyloom", "--json"}).json()["keys"].toInt();
        QVERIFY(keys > 0 && keys < run({"info", source, "--json"}).json()["keys"].toInt() / 3);
        QVERIFY(reduced.json()["largest_distance"].toDouble(1) <= 0.002);
        // Diff looks between frames too, at the vertices themselves and not at boxes round them.
        const double apart =
            run({"diff", source, "few.keyloom", "--motion-only", "--json"}).json()["largest_distance"].toDouble();
        const double between = reduced.json()["clips"][0]["between_frames"].toDouble();
        QVERIFY(apart <= 1.05 * between && apart >= between / 2);
        QVERIFY_CONTAINS(run({"reduce", source, "few.keyloom", "--tolerance=-1"}).err, "--tolerance is '-1'");
        QVERIFY_CONTAINS(run({"reduce", "delivery/good.obj", "few.keyloom"}).err, "nothing to reduce");
    }
};

QTEST_GUILESS_MAIN(CheckCliTest)
#include "check_cli_test.moc"
