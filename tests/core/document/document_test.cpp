#include "core/document/curve_extents.h"
#include "core/document/file_watcher.h"
#include "core/document/models/node_model.h"
#include "core/document/playback.h"
#include "core/document/saved_view.h"
#include "core/document/task.h"
#include "core/edit/keys/keying.h"
#include "tests/support/support.h"

#include <QSemaphore>
#include <QSignalSpy>

#include <numeric>

using namespace keyloom;
using namespace keyloom::test;

class DocumentTest : public QObject {
    Q_OBJECT

    /// Opens the playground with the first key of the ball's height selected.
    static TrackId openWithAKeySelected(Document& document) {
        document.setPatience(std::chrono::minutes(1));
        document.open(load(samplePath("playground.ani")), {});
        const TrackId height{document.scene().nodes.find("Ball"), Channel::LocationZ};
        document.selectNodes({height.object});
        document.selectKeys(withKey(document.state(), {}, {height, 0}, true));
        return height;
    }

private Q_SLOTS:
    void theBoneModelHoldsOnlyTheSkeleton() {
        Document document;
        document.setPatience(std::chrono::minutes(1));
        NodeModel bones(document, NodeModel::Scope::Bones);
        document.open(load(dataPath("rigs/limb.glb")), {});
        QModelIndex bone;
        for (const char* name : {"upper", "lower", "tip"}) {
            QCOMPARE(bones.rowCount(bone), 1);
            bone = bones.index(0, 0, bone);
            QCOMPARE(bone.data().toString(), name);
        }
        QVERIFY(bones.setData(bone, "finger"));
        QCOMPARE(document.scene().nodes[bones.nodeAt(bone)].name, "finger");
        document.history().undo();
        QCOMPARE(bone.data().toString(), "tip");
    }

    void aKeyInsertedInASphericalTurnKeepsItsSpeed() {
        Document document;
        const Scene before = load(dataPath("rigs/spin.glb"));
        document.open(before, {});
        const QString name = before.nodes[document.state().nodes.front()].name;
        document.edit("insert", insertKeys(document.state(), tracksOfSelection(document.state()), 20.2));
        QVERIFY(document.isModified());
        QCOMPARE_NEAR(worldPoint(document.scene(), name, 20.3, Vec3(1)), worldPoint(before, name, 20.3, Vec3(1)),
                      1e-7);
    }

    void aGestureIsOneStepOrNone() {
        Document document;
        const TrackId height = openWithAKeySelected(document);
        const auto dragThrough = [&](std::initializer_list<double> lifts) {
            document.beginGesture();
            for (const double lift : lifts)
                document.preview("moveKeys", {{"value", lift}});
        };
        dragThrough({1, 2});
        QCOMPARE_NEAR(originOf(document.pose().world[document.scene().nodes.indexOf(height.object)]).y, 2.3, 1e-12);
        document.cancelGesture();
        dragThrough({1, 0});
        document.commitGesture();
        QCOMPARE(document.history().count(), 0);
        dragThrough({1, 2});
        document.commitGesture();
        QCOMPARE(document.history().count(), 1);

        dragThrough({5});
        document.history().undo();
        document.commitGesture();
        QCOMPARE(document.state().curve(height)->values()[0], 0.3);
    }

    void anEditDuringASaveStaysUnsaved() {
        Document document;
        openWithAKeySelected(document);
        const Scene saving = document.scene();
        document.run("moveKeys", {{"value", 1}});
        document.markSaved(saving, "a.keyloom");
        QVERIFY(document.isModified());
        document.markSaved(document.scene(), "a.keyloom");
        QVERIFY(!document.isModified());
    }

    void viewsHearOfSelectedKeysOnlyWhenTheyDiffer() {
        Document document;
        openWithAKeySelected(document);
        int heard = 0;
        connect(&document, &Document::changed,
                [&](Changes changes) { heard += changes & Change::SelectedKeys ? 1 : 0; });
        const TrackId id = document.state().keys.firstKey();
        const KeyMask mask = document.state().keys.first();
        document.selectKeys({{id, mask}});
        EditState renamed = document.state();
        renamed.scene.clips[0].name = "Other";
        renamed.keys = {{id, mask}};
        document.edit("Rename", renamed);
        document.history().undo();
        QCOMPARE(heard, 0);

        EditState emptied = document.state();
        emptied.scene.clips[0].setCurve(id, {});
        document.edit("Empty", emptied);
        QVERIFY(document.state().keys.isEmpty());
        document.history().undo();
        QCOMPARE(document.state().keys.value(id), mask);
        QCOMPARE(heard, 2);
    }

    void keysOfDeselectedNodesAreDeselected() {
        Document document;
        openWithAKeySelected(document);
        document.selectNodes({document.scene().nodes.find("Sails")});
        QVERIFY(document.state().keys.isEmpty());
    }

    void playbackFollowsTheClockRoundTheLoop() {
        Document document;
        Playback playback(document);
        openWithAKeySelected(document); // 96 frames at 24 a second, with the ball's height keyed every 12.
        playback.advance(0.5);
        QCOMPARE(document.playhead(), 12.0);
        playback.advance(3.75);
        QCOMPARE(document.playhead(), 6.0);
        playback.step(-1);
        QCOMPARE(document.playhead(), 5.0);
        playback.jumpToEnd(Side::Right);
        QCOMPARE(document.playhead(), 95.0);
        playback.jumpToKey(Side::Left);
        QCOMPARE(document.playhead(), 48.0);
    }

    void playbackKeepsToThePreviewRangeEitherWayAtAnySpeed() {
        Document document;
        Playback playback(document);
        openWithAKeySelected(document);
        document.run("setPreviewRange", {{"first", 19}, {"last", 10}});
        playback.setSpeed(0.5);
        playback.advance(1);
        QCOMPARE(document.playhead(), 12.0);
        playback.playBackwards();
        playback.advance(0.5);
        QCOMPARE(document.playhead(), 16.0);
        playback.setLoops(false);
        playback.advance(1);
        QCOMPARE(document.playhead(), 10.0);
        QVERIFY(!playback.isPlaying());
    }

    void aSelectionThatNoLongerFitsItsCurveIsDropped() {
        Document document;
        const TrackId height = openWithAKeySelected(document);
        EditState state = document.state();
        state.scene.clips[state.clip].setCurve(height, Curve::linear({0}, {1}));
        document.edit("replace", state);
        QVERIFY(document.state().keys.isEmpty());
    }

    void cancelledWorkNeverReportsBack() {
        Task task;
        QSemaphore mayFinish;
        QList<int> results;
        const auto keep = [&](const Result<int>& result) { results.append(*result); };
        task.start<int>(
            "first", [&](const Progress&) { return mayFinish.tryAcquire(1, 10'000) ? 1 : 0; }, keep);
        task.start<int>(
            "second", [](const Progress&) { return 2; }, keep);
        mayFinish.release();
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(results, QList<int>{2});
    }

    void awaitedWorkReportsBackOnce() {
        Task task;
        QSemaphore mayFinish;
        QList<int> results;
        task.start<int>(
            "held", [&](const Progress&) { return mayFinish.tryAcquire(1, 10'000) ? 1 : 0; },
            [&](const Result<int>& result) { results.append(*result); });
        QVERIFY(!task.await({}));
        mayFinish.release();
        QVERIFY(task.await(std::chrono::seconds(10)));
        QCOMPARE(results, QList<int>{1});
        QTest::qWait(50);
        QCOMPARE(results, QList<int>{1});
    }

    void ofWaitingWorkOnlyTheLatestIsDone() {
        Task task;
        QSemaphore mayFinish;
        QList<int> results;
        for (const int number : {1, 2, 3})
            task.startLatest<int>(
                {}, [&, number](const Progress&) { return mayFinish.tryAcquire(1, 10'000) ? number : 0; },
                [&](const Result<int>& result) { results.append(*result); });
        mayFinish.release(3);
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(results, (QList<int>{1, 3}));
        QCOMPARE(mayFinish.available(), 1);
    }

    void aCurveThatAnEditLeavesAsItIsStaysShared() {
        const TrackId id{NodeId(1), Channel::LocationX};
        Clip clip;
        clip.setCurve(id, Curve::linear({0, 1}, {2, 3}));
        const Clip before = clip;
        clip.setCurve(id, Curve::linear({0, 1}, {2, 3}));
        QCOMPARE(clip.find(id)->curve.get(), before.find(id)->curve.get());
        clip.setCurve(id, Curve::linear({0, 1}, {2, 4}));
        QCOMPARE(clip.find(id)->curve->values()[1], 4);
    }

    void aHeldWatcherTellsLaterOfWhatWasNotAccepted() {
        const Folder folder;
        const QString ours = folder.write("ours", "a");
        const QString theirs = folder.write("theirs", "a");
        FileWatcher watcher;
        watcher.watch({ours, theirs});
        QSignalSpy news(&watcher, &FileWatcher::changed);
        {
            const auto held = watcher.hold();
            folder.write("ours", "longer");
            folder.write("theirs", "longer");
            QVERIFY(!news.wait(1000));
            watcher.accept(ours);
        }
        QVERIFY(news.wait(20'000));
        QVERIFY(!news.wait(600));
        QCOMPARE(news.size(), 1);
        QCOMPARE(news[0][0].toString(), theirs);
    }

    void aLongClipPosesRightlyAfterAnEditAndItsUndo() {
        std::vector<double> frames(200'000);
        std::iota(frames.begin(), frames.end(), 0);
        Scene scene{.clips = {{.range = {0, frames.back()}}}};
        const TrackId id{scene.nodes.add({}), Channel::LocationX};
        scene.clips[0].setCurve(id, Curve::linear(frames, frames));
        Document document;
        document.open(scene, {});
        document.setFrame(7);
        QCOMPARE(document.pose().world[0][3].x, 7);
        // The rig has compiled the old curve, and must not use it again.
        EditState level = document.state();
        level.scene.clips[0].setCurve(id, Curve::linear(frames, std::vector(frames.size(), -1.0)));
        document.edit("level", level);
        QCOMPARE(document.pose().world[0][3].x, -1);
        document.setFrame(9);
        QCOMPARE(document.pose().world[0][3].x, -1);
        document.history().undo();
        QCOMPARE(document.pose().world[0][3].x, 9);
    }

    void aSelectionReturnsByPathAndThenByName() {
        Scene scene;
        const NodeId left = scene.nodes.add({.name = "left"});
        const NodeId right = scene.nodes.add({.name = "right"});
        const NodeId first = scene.nodes.add({.parent = left, .name = "bolt"});
        const NodeId second = scene.nodes.add({.parent = right, .name = "bolt"});
        const NodeId third = scene.nodes.add({.parent = right, .name = "bolt"});
        Document document;
        document.open(scene, {});
        SavedView place;
        NodeTree& old = place.nodes;
        const NodeId oldRight = old.add({.name = "right"});
        const NodeId oldLeft = old.add({.name = "left"});
        const NodeId moved = old.add({.name = "moved"});
        place.selection = {old.add({.parent = oldRight, .name = "bolt"}), old.add({.name = "gone"}),
                           old.add({.parent = oldRight, .name = "bolt"}),
                           old.add({.parent = moved, .name = "bolt"}),
                           old.add({.parent = oldLeft, .name = "bolt"})};
        returnTo(place, document);
        QCOMPARE(document.state().nodes, (QList{second, third, first}));
    }

    void extentsFollowTheCurvesThatChange() {
        const TrackId first{NodeId(1), Channel::LocationX};
        const TrackId second{NodeId(2), Channel::LocationX};
        Clip clip;
        clip.setCurve(first, Curve::linear({0, 1, 2}, {1, -3, 2}));
        clip.setCurve(second, Curve::linear({0, 1}, {5, 7}));
        CurveExtents extents;
        extents.follow(clip, {second, first});
        QCOMPARE(extents.valuesOf(first), (Range{-3, 2}));
        clip.setCurve(first, Curve::linear({0, 1}, {9, 8}));
        extents.follow(clip, {first, second});
        QCOMPARE(extents.valuesOf(first), (Range{8, 9}));
        QCOMPARE(extents.valuesOf(second), (Range{5, 7}));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
