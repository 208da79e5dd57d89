#include "tests/support/cli_run.h"
#include "tests/support/support.h"

#include <QJsonArray>

using namespace keyloom;
using namespace keyloom::test;

class ProjectCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;

    CliRun cli(const QStringList& arguments) const { return runCli(m_folder->path(), arguments); }
    QByteArray file(const char* name) const { return contents(m_folder->filePath(name)); }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<Folder>();
        m_folder->write("gear.glb", contents(samplePath("gear.glb")));
    }

    void updateThenExportInAScript() {
        QCOMPARE(cli({"convert", "gear.glb", "p.keyloom", "--bind", "gear:0:1"}).status, 0);
        QCOMPARE(cli({"export", "p.keyloom"}).status, 2);
        QCOMPARE(cli({"export", "p.keyloom", "--add", "all.obj"}).status, 0);
        QCOMPARE(
            cli({"export", "p.keyloom", "--add", "wheel.obj", "--node", "wheel", "--textures", "split"}).status, 0);
        QCOMPARE(countContents(load(m_folder->filePath("wheel.obj"))).triangles, 2 * 92 + 12);
        const QByteArray first = file("all.obj");
        QCOMPARE(cli({"export", "p.keyloom", "--json"}).json()["exports"].toArray().size(), 2);
        QCOMPARE(file("all.obj"), first);

        m_folder->write("gear.glb", contents(dataPath("rigs/gear_remodelled.glb")));
        QVERIFY_CONTAINS(cli({"export", "p.keyloom"}).err, "gear.glb: warning: this source has changed");
        const CliRun updated = cli({"update", "p.keyloom"});
        QCOMPARE(updated.status, 0);
        QVERIFY_CONTAINS(updated.out, "orphan 'p12_brace'");
        QCOMPARE(cli({"export", "p.keyloom", "--strict"}).status, 0);
        QVERIFY(file("all.obj") != first);
        QVERIFY_CONTAINS(file("all.obj"), " gear\n");
    }

    void anUnresolvedConflictExitsOneAndWritesNothing() {
        QCOMPARE(cli({"convert", "gear.glb", "p.keyloom", "--bind", "brace:0:1,node=p12_brace"}).status, 0);
        QCOMPARE(cli({"export", "p.keyloom", "--add", "all.obj"}).status, 0);
        const QByteArray before = file("p.keyloom");
        m_folder->write("gear.glb", contents(dataPath("rigs/gear_remodelled.glb")));
        const CliRun refused = cli({"update", "p.keyloom", "--json"});
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["sources"][0]["items"][0]["outcome"].toString(), "unresolved");
        QCOMPARE(cli({"export", "p.keyloom"}).status, 1);
        QCOMPARE(cli({"update", "p.keyloom", "--orphans", "perhaps"}).status, 2);
        QCOMPARE(file("p.keyloom"), before);
        QCOMPARE(cli({"update", "p.keyloom", "--orphans", "remove"}).status, 0);
        QCOMPARE(cli({"export", "p.keyloom"}).status, 0);
    }

    void aMissingSourceLeavesTheProject() {
        QCOMPARE(cli({"convert", "gear.glb", "p.keyloom"}).status, 0);
        const QByteArray before = file("p.keyloom");
        QVERIFY(QFile::rename(m_folder->filePath("gear.glb"), m_folder->filePath("moved.glb")));
        const CliRun missing = cli({"update", "p.keyloom"});
        QCOMPARE(missing.status, 2);
        QVERIFY_CONTAINS(missing.err, "gear.glb: error: there is no such file");
        QCOMPARE(file("p.keyloom"), before);
        QCOMPARE(cli({"update", "p.keyloom", "--source", "moved.glb"}).status, 0);
        QCOMPARE(cli({"update", "p.keyloom"}).status, 0);
        QCOMPARE(cli({"update", "moved.glb"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(ProjectCliTest)
#include "project_cli_test.moc"
