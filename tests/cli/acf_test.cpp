#include "core/pose/geometry.h"
#include "core/project/saved_exports.h"
#include "core/project/sources.h"
#include "core/xplane/part_properties.h"
#include "tests/support/cli_run.h"
#include "tests/support/obj8_text.h"

#include <QJsonArray>

using namespace keyloom;
using namespace keyloom::test;

/// Whole aircraft, and several files as one scene.
class AcfTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    const QByteArray m_door =
        obj8Text("# kept\nANIM_begin\nANIM_trans 0 0 0 0 1 0 0 1 sim/door\nTRIS 0 3\nANIM_end\n");

    QString aircraft(const QByteArray& properties) const {
        return m_folder->write(
            "plane.acf", "I\r\n1200 Version\r\nACF\r\n\r\nPROPERTIES_BEGIN\r\nP _obja/count 2\r\n" + properties);
    }
    static Vec3 centroid(const Scene& scene, const ControlValues& controls = {}) {
        return summariseGeometry(scene, Rig(scene).pose({.controls = controls})).centroid.value_or(Vec3(-1));
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<Folder>();
        m_folder->write("objects/left door.obj", m_door);
        m_folder->write("right.obj", m_door);
    }

    void objectsStandAtTheirOffsetsAndShareControls() {
        const Import read = import(aircraft(
            "P _obja/0/_v10_att_file_stl Left Door.obj\nP _obja/0/_v10_att_x_acf_prt_ref 10\n"
            "P _obja/1/_v10_att_file_stl right.obj\nP _obja/1/_v10_att_psi_ref 90\nP _obja/1/_v10_att_wing 8\n"
            "P _obja/1/_obj_hide_dataref sim/hide\nP _obja/2/_v10_att_file_stl gone.obj\n"));
        QCOMPARE(read.scene.clips.size(), 1);
        QCOMPARE_NEAR(centroid(read.scene, {{"sim/hide", 1}}), Vec3(4.048, 1, 0), 1e-6);
        QCOMPARE_NEAR(centroid(read.scene, {{"sim/door", 1}}), Vec3(2.024, 2, 0.5), 1e-6);
        QVERIFY_CONTAINS(joined(read.diagnostics),
                         "plane.acf:13: warning: the attached object 'gone.obj' is absent");
        QVERIFY_CONTAINS(joined(read.diagnostics), "'right.obj' rides on a wing");
    }

    void badInputNamesItsPlace() {
        QVERIFY_CONTAINS(formats().read(aircraft("P _obja/0/_v10_att_x_acf_prt_ref far\n")).error().toString(),
                         "plane.acf:7: error");
        QVERIFY_CONTAINS(formats().read(m_folder->write("old.acf", "a\x01\x02")).error().toString(), "Plane Maker");
        m_folder->write("right.obj", obj8Text("TRIS 0 99\n"));
        QVERIFY_CONTAINS(joined(import(aircraft("P _obja/0/_v10_att_file_stl right.obj\n")).diagnostics),
                         "right.obj:11: warning: this attached object was left out");
        QVERIFY(!formats().writerFor("plane.acf"));
    }

    void onlyAnEditedObjectIsWrittenBackInItsOwnSpace() {
        const QString path = aircraft("P _obja/0/_v10_att_file_stl left door.obj\nP _obja/1/_v10_att_file_stl "
                                      "right.obj\nP _obja/1/_v10_att_y_acf_prt_ref 5\n");
        const QByteArray before = contents(path);
        const QStringList objects{m_folder->filePath("objects/left door.obj"), m_folder->filePath("right.obj")};
        for (Scene scene : {load(path), openTogether(formats(), objects)->file.scene}) {
            m_folder->write("right.obj", m_door);
            scene = setPartProperty({scene}, {1}, partProperty("twoSided"), "1")->scene;
            const Result<QList<TargetResult>> results = prepareTargets(formats(), scene, {});
            QVERIFY_OK(results);
            QVERIFY(!results->at(0).written && filesAtRisk(scene, *results).isEmpty());
            scene = saveTargets(scene, *results).value();
            QVERIFY_CONTAINS(
                contents(objects[1]),
                "# kept\nANIM_begin\nANIM_trans 0 0 0 0 1 0 0 1 sim/door\nATTR_no_cull\nTRIS 0 3\nANIM_end\n");
            QCOMPARE(contents(objects[0]), m_door);
            QCOMPARE(stateOf(scene.imports[1]), SourceState::Unchanged);
            QVERIFY(!prepareTargets(formats(), scene, {})->at(1).written);

            scene = setPartProperty({scene}, {1}, partProperty("gloss"), "1")->scene;
            m_folder->write("right.obj", m_door + "# someone else's work\n");
            QCOMPARE(filesAtRisk(scene, *prepareTargets(formats(), scene, {})), objects.mid(1));
        }
        QCOMPARE(contents(path), before);
    }

    void twoAircraftCompareAsWholes() {
        m_folder->write("objects/wing.obj",
                        obj8Text("ANIM_rotate 1 0 0 70 70\nTRIS 0 3\n").replace("VT 3 0 0", "VT 9 0 0"));
        const QByteArray door = "P _obja/0/_v10_att_file_stl right.obj\n";
        const QByteArray wing = "P _obja/1/_v10_att_file_stl wing.obj\n";
        m_folder->write("before.acf", contents(aircraft(door + wing)));
        const auto findings = [&](const QByteArray& after) {
            return runCli(m_folder->path(), {"diff", "before.acf", aircraft(after), "--json"})
                .json()["findings"]
                .toArray();
        };
        QVERIFY(findings(wing + door).isEmpty());
        const QJsonArray moved = findings(door + wing + "P _obja/1/_v10_att_z_acf_prt_ref 2\n");
        QCOMPARE(moved.size(), 1);
        QCOMPARE_NEAR(moved[0]["distance"].toDouble(), 0.6096, 1e-4);
        QVERIFY_CONTAINS(moved[0]["message"].toString(), "wing.obj");
        QVERIFY_CONTAINS(findings(door).at(0)["message"].toString(), "wing.obj");
    }

    void aRealAircraftOpens() {
        const QString path = dataPath("../../../shared/corpus/acf/CarbonCubEX3.acf");
        if (!QFileInfo::exists(path))
            QSKIP("the shared corpus is not beside the checkout");
        const Import read = import(path);
        QCOMPARE(read.scene.imports.size(), 8);
        QCOMPARE(joined(read.diagnostics).count("is absent"), 16);
        for (const ImportRecord& object : read.scene.imports)
            QCOMPARE_NEAR(worldPoint(read.scene, QFileInfo(object.path).fileName(), 0), Vec3(0, -0.1524, 0), 1e-9);
        const Result<QList<TargetResult>> results = prepareTargets(formats(), read.scene, {});
        QVERIFY(
            std::ranges::none_of(*results, [](const TargetResult& result) { return result.written.has_value(); }));
    }
};

QTEST_GUILESS_MAIN(AcfTest)
#include "acf_test.moc"
