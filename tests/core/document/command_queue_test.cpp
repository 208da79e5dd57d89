#include "core/document/document.h"
#include "tests/support/held_command.h"
#include "tests/support/support.h"

#include <QSignalSpy>

using namespace keyloom;
using namespace keyloom::test;

class CommandQueueTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> m_document;
    QString m_said;
    NodeId m_box = NodeId::None;
    NodeId m_ball = NodeId::None;

    Document& document() const { return *m_document; }
    QString firstName() const { return document().scene().nodes.at(0).name; }
    QStringList steps() const {
        QStringList labels;
        for (int step = 0; step < document().history().count(); ++step)
            labels.append(document().history().text(step));
        return labels;
    }
    void finish(int passes = 1) const {
        heldCommandPasses().release(passes);
        QVERIFY(document().worker().await(std::chrono::minutes(1)));
    }
    /// Once the worker has left cancelled work, that can take no pass.
    void drain() const {
        document().run("copyPose");
        finish(0);
    }

private Q_SLOTS:
    void init() {
        Scene scene{.clips = {{.name = "clip", .range = {0, 40}, .markers = {{"one", 1}, {"two", 2}}}}};
        m_box = scene.nodes.add({.name = "box"});
        m_ball = scene.nodes.add({.name = "ball"});
        scene.clips[0].setCurve({m_box, Channel::LocationX}, Curve::linear({0, 40}, {0, 4}));
        m_document = std::make_unique<Document>();
        document().open(scene, {});
        document().setPatience({});
        connect(&document(), &Document::announced, this, [this](const QString& message) { m_said = message; });
    }
    void cleanup() {
        m_document.reset();
        QCOMPARE(heldCommandPasses().available(), 0);
    }

    void aQuickCommandHasEndedOnReturn() {
        document().setPatience(std::chrono::minutes(1));
        QVERIFY(document().run("renameNode", {{"name", "crate"}}));
        QCOMPARE(firstName(), "crate");
        QVERIFY(!document().run("deleteKeys"));
        QCOMPARE(m_said, "No keys are selected.");
        QCOMPARE(steps(), QStringList{"Rename"});
    }

    void requestsRunInTheirOrderEachOnTheLastOnesResult() {
        document().run("heldRename", {{"text", "1"}});
        document().run("heldRename", {{"text", "2"}});
        QVERIFY_CONTAINS(m_said, "will follow once 'Held Rename' has ended");
        document().selectNodes({m_ball});
        document().run("deleteNodes");
        QString seen;
        document().whenIdle([&] { seen = firstName(); });
        QVERIFY(document().isBusy() && !document().isModified() && seen.isEmpty());

        finish(2);
        QCOMPARE(seen, "box12");
        QVERIFY(!document().scene().nodes.contains(m_ball));
        QCOMPARE(steps(), (QStringList{"Held Rename", "Held Rename", "Delete"}));
    }

    void aWaitingCommandKeysTheFrameThatItWasAskedAt() {
        document().run("heldRename");
        document().setFrame(10);
        document().run("keyLocation");
        document().setFrame(30);
        finish();
        QCOMPARE(document().state().curve({m_box, Channel::LocationX})->point(1), Point(10, 1));
        QCOMPARE(document().playhead(), 30);
    }

    void anUnkeyedPoseBringsThePlayheadBackToItsFrame() {
        document().setFrame(10);
        document().run("heldRename");
        document().run("transformNodes", {{"offset", Vec3(2, 0, 0)}});
        document().setFrame(30);
        finish();
        QCOMPARE(document().playhead(), 10);
        QCOMPARE(originOf(document().pose().world[0]).x, 3);
    }

    void aWaitingCommandWhoseNodeHasGoneSaysSo() {
        document().run("heldRename");
        document().run("deleteNodes");
        document().run("renameNode", {{"node", m_box}, {"name", "late"}});
        finish();
        QCOMPARE(firstName(), "ball");
        QCOMPARE(m_said, "'Node' does not fit this scene.");
    }

    void whatCannotWaitIsRefusedAloud() {
        document().run("heldRename");
        const std::array<std::function<bool()>, 3> attempts{
            [&] {
                return document().run("deleteMarker", {{"marker", 0}});
            },
            [&] { return document().beginGesture(); },
            [&] {
                document().selectKeys({{{m_box, Channel::LocationX}, {true, true}}});
                return !document().state().keys.isEmpty();
            }};
        for (const std::function<bool()>& attempt : attempts) {
            m_said.clear();
            QVERIFY(!attempt());
            QVERIFY_CONTAINS(m_said, "'Held Rename' is still running");
        }
        finish();
        QCOMPARE(steps(), QStringList{"Held Rename"});
    }

    void argumentsOfAnEarlierRevisionAreRefused() {
        document().setPatience(std::chrono::minutes(1));
        const int revision = document().revision();
        document().selectNodes({m_ball});
        QVERIFY(document().run("deleteMarker", {{"marker", 0}}, {.revision = revision}));
        QVERIFY(!document().run("deleteMarker", {{"marker", 0}}, {.revision = revision}));
        QVERIFY_CONTAINS(m_said, "The scene changed meanwhile, so 'Delete Marker' was not done");
        QCOMPARE(document().state().activeClip().markers.size(), 1);
    }

    void undoOrAnotherFileOvertakesARunningCommand() {
        const Scene opened = document().scene();
        document().run("heldRename");
        finish();
        for (const bool reopens : {false, true}) {
            document().run("heldRename");
            document().run("deleteNodes");
            reopens ? document().open(opened, {}) : document().history().undo();
            QVERIFY_CONTAINS(
                m_said, "'Held Rename' was not done. Try it again. Requests that waited for it were dropped: 1.");
            drain();
            QVERIFY(document().scene() == opened);
        }
    }

    void cancellingStopsTheWorkAndChangesNothing() {
        const QSignalSpy progress(&document().worker(), &Task::progressed);
        bool isDone = false;
        document().run("heldRename", {}, {.done = [&](const Result<EditResult>&) { isDone = true; }});
        QTRY_VERIFY(!progress.isEmpty() && progress.last().front() == 0.25);
        document().cancel();
        QVERIFY(!document().isBusy());
        QCOMPARE(m_said, "Cancelled. Nothing was changed.");
        drain();
        QVERIFY(!isDone && !document().isModified());
    }

    void aSlowGestureSkipsPreviewsButKeepsItsLast() {
        QStringList shown;
        connect(&document(), &Document::previewed, this, [&] { shown.append(firstName()); });
        const auto drag = [&] {
            QVERIFY(document().beginGesture());
            for (const char* text : {"1", "2", "3"})
                document().preview("heldRename", {{"text", text}});
        };
        drag();
        QVERIFY(!document().isBusy());
        finish(2);
        QCOMPARE(shown, (QStringList{"box1", "box3"}));
        document().cancelGesture();
        QCOMPARE(firstName(), "box");

        drag();
        document().commitGesture();
        QVERIFY(document().isBusy());
        // Neither reaches the gesture, which is no longer the pointer's.
        document().preview("heldRename", {{"text", "4"}});
        document().cancelGesture();
        document().run("heldRename", {{"text", "5"}});
        finish(3);
        QCOMPARE(firstName(), "box35");
        QCOMPARE(steps().size(), 2);
    }

    void cancellingAGesturesLastPreviewPutsItsStartBack() {
        document().beginGesture();
        document().preview("heldRename", {});
        finish();
        document().preview("heldRename", {{"text", "2"}});
        document().commitGesture();
        QCOMPARE(firstName(), "box+");
        document().cancel();
        QCOMPARE(firstName(), "box");
        QVERIFY(steps().isEmpty() && !document().gestureStart());
    }
};

QTEST_GUILESS_MAIN(CommandQueueTest)
#include "command_queue_test.moc"
