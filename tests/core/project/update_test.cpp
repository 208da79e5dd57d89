#include "core/edit/controls.h"
#include "core/pose/geometry.h"
#include "core/pose/skinning.h"
#include "core/project/saved_exports.h"
#include "core/project/sources.h"
#include "core/scene/structure.h"
#include "core/xplane/part_properties.h"
#include "tests/support/obj8_text.h"
#include "tests/support/scenes.h"

using namespace keyloom;
using namespace keyloom::test;
using Kind = UpdateItem::Kind;

namespace {

int partOf(const Scene& scene, const QString& name) {
    return int(std::ranges::find(scene.parts, scene.nodes.find(name), &Part::node) - scene.parts.begin());
}

Scene withProperty(const Scene& scene, const QString& part, const char* key, const QString& value) {
    return setPartProperty({scene}, {partOf(scene, part)}, partProperty(key), value).value().scene;
}

QStringList listed(const Merged& merged, Kind kind) {
    QStringList names;
    for (const UpdateItem& item : merged.items)
        names += item.kind == kind ? QStringList{item.name} : QStringList();
    return names;
}

void edit(Scene& scene, const QString& name, const std::function<void(Node&)>& change) {
    Node node = scene.nodes[scene.nodes.find(name)];
    change(node);
    scene.nodes.update(node);
}

Vec3 firstVertex(const Scene& scene, const QString& name, double frame = 0) {
    return PosedPart(scene, scene.parts[partOf(scene, name)], Rig(scene).pose({0, frame})).position(0);
}

/// Base carries Arm, which carries Hand. Arm swings.
Scene arm() {
    Scene scene{.clips = {{.name = "Swing", .range = {0, 24}}}};
    NodeId parent = NodeId::None;
    for (const char* name : {"Base", "Arm", "Hand"}) {
        parent = scene.nodes.add({.parent = parent, .name = name, .rest = {{1, 0, 0}}});
        scene.parts.append({.node = parent, .mesh = triangleMesh(float(scene.parts.size() + 1))});
    }
    scene.clips[0].setCurve({scene.nodes.find("Arm"), Channel::RotationZ}, Curve::linear({0, 24}, {0, pi / 2}));
    return scene;
}

Scene projectOf(const Scene& source) {
    return rememberingSource(source, {source, "source.glb"});
}

Merged updated(const Scene& project, const Scene& fresh, const Decisions& decisions = {}, int import = 0) {
    const Result<Merged> merged =
        SourceUpdate::prepare(project, import, {fresh, "source.glb"}).and_then([&](const SourceUpdate& update) {
            return update.merge(decisions);
        });
    if (!merged)
        qFatal("%s", qPrintable(merged.error().toString()));
    return *merged;
}

} // namespace

class UpdateTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Scene throughAFile(const Scene& project) const {
        exportTo(project, {m_folder.filePath("p.keyloom")});
        return load(m_folder.filePath("p.keyloom"));
    }

private Q_SLOTS:
    void aRemodelledGearKeepsItsSetUp() {
        const QString source = m_folder.write("gear.glb", contents(samplePath("gear.glb")));
        const SourceFile file = openSource(formats(), source, {})->file;
        Scene project = rememberingSource(file.scene, file);
        QVERIFY_OK(addBinding(project, "gear/ratio:0:1", 0));
        project = withProperty(withProperty(project, "p02_door_skin", "movedBy", "gear/door"), "p02_door_skin",
                               "kind", "drag_rotate");
        project = withProperty(withProperty(project, "p03_tyre", "hide", "gear/flat"), "p03_tyre", "twoSided", "1");
        project.clips[0].setCurve({project.nodes.find("piston"), Channel::LocationX},
                                  smoothCurve({{0, 0}, {48, 0.25}}));
        saveTarget(project, {m_folder.filePath("gear.obj"), "obj8"});
        project = throughAFile(project);

        m_folder.write("gear.glb", contents(dataPath("rigs/gear_remodelled.glb")));
        QCOMPARE(stateOf(project.imports[0]), SourceState::Changed);
        const Result<Merged> merged = prepareUpdate(formats(), project, 0)->merge();
        QVERIFY_OK(merged);
        QCOMPARE(listed(*merged, Kind::Orphan), QStringList{"p12_brace"});
        QCOMPARE(listed(*merged, Kind::Conflict) + listed(*merged, Kind::Added), QStringList());
        const Scene& scene = merged->scene;
        QCOMPARE(stateOf(scene.imports[0]), SourceState::Unchanged);
        QCOMPARE(scene.parts[partOf(scene, "outer_panel")].manipulator.kind, "drag_rotate");
        QCOMPARE(curveOf(scene, "piston", Channel::LocationX), smoothCurve({{0, 0}, {48, 0.25}}));
        Vec3 hinge;
        for (const Row& row : readTable(dataPath("rigs/gear_remodelled.world.csv"))) {
            if (row["node"].startsWith("mark_door") || row["node"].startsWith("mark_leg"))
                QCOMPARE_NEAR(worldPoint(scene, row["node"], row.number("seconds") * 24), row.position(), 1e-4);
            hinge = row["node"] == "hinge_port" ? row.position() : hinge;
        }

        const Result<QList<TargetResult>> results = prepareTargets(formats(), scene, {});
        QVERIFY_OK(results.and_then([&](const auto& made) { return saveTargets(scene, made); }));
        QVERIFY(results->front().written->keepsMotion());
        const Scene exported = load(m_folder.filePath("gear.obj"));
        QCOMPARE(countContents(exported).triangles, countContents(file.scene).triangles - 12);
        const QByteArray text = contents(m_folder.filePath("gear.obj"));
        QCOMPARE(obj8Lines(text, "ANIM_hide"), QStringList{"ANIM_hide 1 1 gear/flat"});
        QVERIFY_CONTAINS(text, "gear/ratio");
        const QStringList drag = obj8Lines(text, "ATTR_manip_drag_rotate").value(0).split(' ');
        QCOMPARE_NEAR(Vec3(drag.value(2).toDouble(), drag.value(3).toDouble(), drag.value(4).toDouble()), hinge,
                      1e-4);
        QCOMPARE(drag.value(15), "gear/door");
        QCOMPARE(prepareTargets(formats(), throughAFile(scene), {})->front().written->files.front().bytes, text);
    }

    void anUnchangedSourceChangesNothing() {
        for (const QString& path :
             {samplePath("gear.glb"), samplePath("playground.ani"), samplePath("landing_gear.obj"),
              samplePath("pip.json"), dataPath("rigs/limb.fbx")}) {
            const Scene source = load(path);
            const Merged merged = updated(projectOf(source), source);
            QVERIFY2(merged.items.isEmpty() && merged.reshaped == 0 && merged.newCurves == 0, qPrintable(path));
            QVERIFY(merged.scene.clips == source.clips);
            QVERIFY2(updated(merged.scene, source).scene == merged.scene, qPrintable(path));
        }
    }

    void aCurveChangedOnBothSidesIsAConflict() {
        Scene project = projectOf(arm());
        Scene fresh = arm();
        const TrackId swing{fresh.nodes.find("Arm"), Channel::RotationZ};
        project.clips[0].setCurve(swing, Curve::linear({0, 24}, {0, 1}));
        project.clips[0].name = "Mine";
        fresh.clips[0].setCurve(swing, Curve::linear({0, 24}, {0, 2}));
        fresh.clips[0].setCurve({swing.object, Channel::LocationY}, Curve::linear({0, 24}, {0, 5}));
        const auto end = [](const Merged& merged, Channel channel) {
            return curveOf(merged.scene, "Arm", channel).values().back();
        };

        const Merged open = updated(project, fresh);
        QCOMPARE(listed(open, Kind::Conflict), QStringList{"Arm"});
        QVERIFY(open.hasOpenItems());
        QCOMPARE(end(open, Channel::RotationZ), 1.0);
        QCOMPARE(end(open, Channel::LocationY), 5.0);
        const Merged decided = updated(project, fresh, {{{open.items[0].key, true}}});
        QVERIFY(!decided.hasOpenItems());
        QCOMPARE(end(decided, Channel::RotationZ), 2.0);
        QCOMPARE(decided.scene.clips.size(), 1);
        QCOMPARE(decided.scene.clips[0].name, "Mine");
    }

    void aMovedPivotStaysAndTheNewShapeGoesWhereTheSourceHasIt() {
        Scene project = projectOf(arm());
        edit(project, "Arm", [](Node& node) { node.rest.location = {1, 3, 0}; });
        edit(project, "Hand", [](Node& node) { node.offset = translation({0, -3, 0}); });
        project.parts[1].mesh = transformed(*project.parts[1].mesh, translation({0, -3, 0}));
        Scene fresh = arm();
        fresh.parts[1].mesh = transformed(triangleMesh(5), translation({0, 0, 7}));
        edit(fresh, "Arm", [](Node& node) { node.rest.location = {1.5, 0, 0}; });
        edit(fresh, "Hand", [](Node& node) { node.rest.location = {4, 0, 0}; });
        fresh.parts.append({.node = fresh.nodes.add({.parent = fresh.nodes.find("Arm"), .name = "Bolt"}),
                            .mesh = triangleMesh(0.1F)});

        const Scene scene = updated(project, fresh, {.byKind = {{Kind::Conflict, false}}}).scene;
        QCOMPARE_NEAR(worldPoint(scene, "Arm", 0), Vec3(2, 3, 0), 1e-6);
        for (const char* name : {"Arm", "Hand", "Bolt"})
            QCOMPARE_NEAR(firstVertex(scene, name), firstVertex(fresh, name), 1e-5);
        QCOMPARE_NEAR(firstVertex(scene, "Arm", 24), Vec3(5, 3.5, 7), 1e-5);
    }

    void anOrphanWithSetUpNeedsADecision() {
        Scene project = withProperty(projectOf(arm()), "Hand", "kind", "toggle");
        project.nodes.add({.parent = project.nodes.find("Hand"), .name = "My lamp"});
        Scene fresh = arm();
        eraseNodes(fresh, {fresh.nodes.find("Hand")});
        const Merged open = updated(project, fresh);
        QVERIFY(open.hasOpenItems());
        QVERIFY_CONTAINS(open.items[0].message, "a manipulator");
        QCOMPARE(open.scene.parts.size(), 3);
        const Scene removed = updated(project, fresh, {.byKind = {{Kind::Orphan, true}}}).scene;
        QCOMPARE(removed.parts.size(), 2);
        QCOMPARE(worldPoint(removed, "My lamp", 12), worldPoint(project, "My lamp", 12));
    }

    void whatTheUserDeletedOrDeclinedStaysOut() {
        Scene project = projectOf(arm());
        eraseNodes(project, {project.nodes.find("Hand")});
        project = throughAFile(project);
        project.nodes.add({.name = "Mine"});
        Scene fresh = arm();
        fresh.parts.append({.node = fresh.nodes.add({.name = "Crate"}), .mesh = triangleMesh(9)});
        QCOMPARE(listed(updated(project, fresh), Kind::Added), QStringList{"Crate"});
        project = updated(project, fresh, {.byKind = {{Kind::Added, false}}}).scene;
        project.nodes.add({.name = "Later"});
        const Merged again = updated(throughAFile(project), fresh);
        QVERIFY(again.items.isEmpty());
        QStringList names;
        for (const Node& node : again.scene.nodes)
            names.append(node.name);
        QCOMPARE(names, (QStringList{"Base", "Arm", "Mine", "Later"}));
    }

    void anObjectKeepsItsNewStructureAndTheUsersDataref() {
        const QByteArray door = "ANIM_begin\nANIM_rotate 0 1 0 0 90 0 1 old\n# Door\nTRIS 0 3\nANIM_end\n";
        Scene project = projectOf(load(m_folder.write("a.obj", obj8Text(door))));
        project = changeControl({project}, project.nodes.at(0).id, "old", "mine")->scene;
        const Merged merged = updated(
            project, load(m_folder.write("a.obj", obj8Text("# a new comment\nLIGHT_NAMED beacon 0 0 0\n" + door))));
        QVERIFY(!merged.hasOpenItems());
        const VerifiedExport result = exportTo(merged.scene, {m_folder.filePath("out.obj")});
        QVERIFY_CONTAINS(result.files.front().bytes,
                         "# a new comment\nLIGHT_NAMED beacon 0 0 0\n" + QByteArray(door).replace("old", "mine"));
    }

    void oneOfSeveralImportsUpdatesAlone() {
        Scene project;
        attach(project, {arm(), "left.glb"});
        attach(project, {arm(), "right.glb"}, translation({0, 0, 10}));
        Scene fresh = arm();
        fresh.parts[2].mesh = triangleMesh(8);
        fresh.clips[0].setCurve({fresh.nodes.find("Arm"), Channel::RotationZ}, {});
        const Scene scene = updated(project, fresh, {}, 1).scene;
        QCOMPARE(scene.parts.first(3), project.parts.first(3));
        QCOMPARE(scene.clips[0].tracks, project.clips[0].tracks.first(1));
        QCOMPARE_NEAR(summariseGeometry(scene, Rig(scene).pose({0, 24})).bounds.max, Vec3(11, 8, 10), 1e-6);
    }

    void aMissingSourceIsAnErrorAndAMovedProjectFindsItsOwn() {
        const Folder before;
        const SourceFile file =
            openSource(formats(), before.write("models/gear.glb", contents(samplePath("gear.glb"))),
                       options({{"units", "cm"}}))
                ->file;
        Scene project = rememberingSource(file.scene, file);
        saveTarget(project, {before.filePath("gear.obj")});
        exportTo(project, {before.filePath("p.keyloom")});
        const Scene moved = load(m_folder.write("moved/p.keyloom", contents(before.filePath("p.keyloom"))));
        QCOMPARE(moved.exports[0].path, m_folder.filePath("moved/gear.obj"));
        QVERIFY_CONTAINS(prepareUpdate(formats(), moved, 0).error().toString(),
                         "moved/models/gear.glb: error: there is no such file");
        QCOMPARE(prepareUpdate(formats(), moved, 0, file.path)->merge()->scene.toWorld, project.toWorld);
    }
};

QTEST_GUILESS_MAIN(UpdateTest)
#include "update_test.moc"
