#include "core/edit/keys/keying.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/scenes.h"
#include "widgets/outliner/node_view.h"
#include "widgets/viewport/viewport.h"

#include <QLineEdit>
#include <QScopeGuard>
#include <QTimer>

using namespace keyloom;
using namespace keyloom::test;

/// The short cuts that keep the window quick must show, and do, what the long way would.
class LargeScenesTest : public QObject {
    Q_OBJECT

    EditorFixture m_ui;

    /// Curve `n` stays near the value `n`.
    void openCurves(int count, int keys) {
        std::mt19937 random(1);
        Scene scene{.clips = {{.range = {0, 4.0 * (keys - 1)}}}};
        for (int index = 0; index < count; ++index)
            scene.clips[0].setCurve({scene.nodes.add({}), Channel::LocationX},
                                    randomCurve(random, keys, 4, index, 0.4));
        m_ui.openScene(scene);
        m_ui.canvas()->context().model().setListsAll(true);
    }

    /// Once the workers have painted all of it.
    QImage finishedPicture() {
        waitForViews();
        if (!QTest::qWaitFor([&] { return m_ui.canvas()->isComplete(); }, 60'000))
            qFatal("the picture took too long");
        return m_ui.canvas()->grab().toImage();
    }

    void waitForViews() {
        if (!QTest::qWaitFor([&] { return !m_ui.document().worker().isRunning(); }, 60'000))
            qFatal("the views took too long");
    }

    /// Forty groups of a hundred, each named as its place says. Returns all the nodes.
    QList<NodeId> openGroups() {
        Scene scene;
        QList<NodeId> nodes;
        const NodeId root = nodes.emplace_back(scene.nodes.add({.name = "root"}));
        for (int group = 0; group < 40; ++group) {
            const NodeId above =
                nodes.emplace_back(scene.nodes.add({.parent = root, .name = QString::number(group)}));
            for (int leaf = 0; leaf < 100; ++leaf)
                nodes.append(scene.nodes.add({.parent = above, .name = QString("%1.%2").arg(group).arg(leaf)}));
        }
        m_ui.openScene(scene);
        waitForViews();
        return nodes;
    }

    /// Makes the canvas forget its picture, and come back to the same view.
    QImage paintedAfresh() {
        const GraphView view = m_ui.canvas()->view();
        GraphView aside = view;
        aside.input.pan(5);
        m_ui.canvas()->setView(aside);
        finishedPicture();
        m_ui.canvas()->setView(view);
        return finishedPicture();
    }

private Q_SLOTS:
    void cleanup() { m_ui.canvas()->context().model().setListsAll(false); }

    void aDragRepaintsAllThatItChanges_data() {
        QTest::addColumn<int>("curves");
        QTest::addColumn<int>("keys");
        QTest::newRow("painted at once") << 40 << 600;
        QTest::newRow("painted in a worker") << 40 << 3000;
        QTest::newRow("one long curve") << 1 << 250'000;
    }

    void aDragRepaintsAllThatItChanges() {
        QFETCH(const int, curves);
        QFETCH(const int, keys);
        openCurves(curves, keys);
        finishedPicture();
        m_ui.document().selectKeys(
            keysIn(m_ui.document().state(), m_ui.canvas()->tracks(), {1.8 * keys, 2.0 * keys}));
        m_ui.hover(m_ui.canvas(), {300, 100});
        m_ui.type("g");
        const QImage before = finishedPicture();
        // Far to one side and then to the other, so that each step must also mend where the last one was.
        for (const QPointF place : {QPointF(320, 110), QPointF(520, 70), QPointF(90, 130), QPointF(300, 100)}) {
            m_ui.hover(m_ui.canvas(), place);
            const QImage stepped = finishedPicture();
            QVERIFY(stepped != before);
            QCOMPARE(stepped, paintedAfresh());
        }
        m_ui.hover(m_ui.canvas(), {500, 60});
        finishedPicture();
        m_ui.key(Qt::Key_Escape);
        const QImage cancelled = finishedPicture();
        QCOMPARE(cancelled, paintedAfresh());
    }

    void theFirstAndLastOfThousandsOfCurvesBothAppear() {
        openCurves(6000, 2);
        finishedPicture();
        for (const double value : {0, 5999}) {
            GraphView view = m_ui.canvas()->view();
            view.value = Axis::fitting({value - 0.5, value + 0.5}, view.plot.bottom(), view.plot.top());
            m_ui.canvas()->setView(view);
            const auto showsCurve = [&] {
                const QImage picture = finishedPicture();
                for (int y = view.plot.top(); y < view.plot.bottom(); ++y) {
                    // Location X is red.
                    if (const QRgb pixel = picture.pixel(view.plot.center().x(), y);
                        qRed(pixel) > 240 && qGreen(pixel) < 100)
                        return true;
                }
                return false;
            };
            QVERIFY(showsCurve());
        }
    }

    void aHeavyDragEndsWhereItWasConfirmed() {
        openCurves(4, 100'000);
        finishedPicture();
        const Scene before = m_ui.document().scene();
        const auto lastInput = [&] { return m_ui.document().scene().clips[0].tracks[3].curve->inputs().back(); };
        m_ui.document().selectKeys(allKeysOf(m_ui.document().state(), m_ui.canvas()->tracks()));
        m_ui.hover(m_ui.canvas(), {300, 100});
        // Each digit asks for a step, sooner than a worker can make one.
        m_ui.document().setPatience({});
        const QScopeGuard patient([&] { m_ui.document().setPatience(std::chrono::minutes(1)); });
        m_ui.type("gx1234");
        m_ui.key(Qt::Key_Return);
        waitForViews();
        QCOMPARE(lastInput(), 4 * 99'999 + 1234);
        QCOMPARE(m_ui.document().history().count(), 1);
        m_ui.document().history().undo();
        m_ui.type("sx3");
        m_ui.key(Qt::Key_Escape);
        waitForViews();
        QTest::qWait(100);
        QVERIFY(m_ui.document().scene() == before);
    }

    void aWorkerFramesManyCurves() {
        openCurves(6000, 2);
        finishedPicture();
        const GraphView& view = m_ui.canvas()->view();
        const auto heightOf = [&](double value) {
            return (view.plot.bottom() - view.value.toPixel(value)) / view.plot.height();
        };
        QVERIFY(heightOf(0) > 0 && heightOf(0) < 0.3);
        QVERIFY(heightOf(5999) > 0.7 && heightOf(5999) < 1);
    }

    void aViewThatTheUserSetsOutlastsAFramingUnderWay() {
        openCurves(6000, 2);
        GraphView view = m_ui.canvas()->view();
        view.value = Axis::fitting({-1, 1}, view.plot.bottom(), view.plot.top());
        m_ui.canvas()->frame(KeyFraming::All);
        m_ui.canvas()->setView(view);
        finishedPicture();
        QVERIFY(m_ui.canvas()->view().value == view.value);
    }

    void ofLevelLinesInOnePlaceTheLastShows() {
        Scene scene{.clips = {{.range = {0, 100}}}};
        // Location X is red, and Y green.
        for (int index = 0; index < 100; ++index)
            scene.clips[0].setCurve({scene.nodes.add({}), index < 99 ? Channel::LocationX : Channel::LocationY},
                                    Curve::linear({0}, {0.37}));
        m_ui.openScene(scene);
        m_ui.canvas()->context().model().setListsAll(true);
        const QRgb pixel = finishedPicture().pixel(int(m_ui.canvas()->view().input.toPixel(53)),
                                                   int(m_ui.canvas()->view().value.toPixel(0.37)));
        QVERIFY(qGreen(pixel) > qRed(pixel) + 20 && qGreen(pixel) > qBlue(pixel) + 20);
    }

    void everyPanelCatchesUpWithALargeScene() {
        const QList<NodeId> nodes = openGroups();
        m_ui.document().selectNodes({nodes[2]});
        EditState state = m_ui.document().state();
        Node node = state.scene.nodes[nodes[2]];
        node.name = "moved";
        node.rest.location = {7, 0, 0};
        state.scene.nodes.update(node);
        state.scene.nodes.add({.name = "second root"});
        m_ui.document().edit("change", state);
        waitForViews();
        auto* tree = m_ui.find<NodeView>("sceneTree");
        QCOMPARE(tree->model()->rowCount(), 2);
        QCOMPARE(tree->selectionModel()->selectedIndexes().value(0).data().toString(), "moved");
        QCOMPARE(m_ui.find<QLineEdit>("nodeName")->text(), "moved");
        m_ui.document().history().undo();
        QCOMPARE(originOf(m_ui.document().pose().world[2]).x, 0);
        m_ui.document().history().redo();
        QCOMPARE(originOf(m_ui.document().pose().world[2]).x, 7);
    }

    void aFieldShowsTheNodeThatItEdits() {
        const QList<NodeId> nodes = openGroups();
        m_ui.document().selectNodes({nodes[2]});
        waitForViews();
        auto* name = m_ui.find<QLineEdit>("nodeName");
        m_ui.document().selectNodes({nodes[3]});
        QCOMPARE(name->text(), "0.1");
        QTest::keyClick(name, 'x');
        QCOMPARE(name->text(), "0.1x");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(m_ui.document().scene().nodes[nodes[3]].name, "0.1x");
    }

    void foldedRowsOfAHugeSelectionStaySelected() {
        const QList<NodeId> nodes = openGroups();
        auto* tree = m_ui.find<NodeView>("sceneTree");
        const auto click = [&](NodeId node, Qt::KeyboardModifiers modifiers) {
            tree->scrollTo(tree->indexOf(node));
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, modifiers,
                              tree->visualRect(tree->indexOf(node)).center());
        };
        m_ui.document().selectNodes(nodes);
        waitForViews();
        QVERIFY(!tree->isExpanded(tree->indexOf(nodes[1])));
        click(nodes[0], Qt::ControlModifier);
        QCOMPARE(m_ui.document().state().nodes.size(), nodes.size() - 1);
        tree->expand(tree->indexOf(nodes[1]));
        QVERIFY(tree->selectionModel()->isSelected(tree->indexOf(nodes[2])));
        click(nodes[2], Qt::ControlModifier);
        QCOMPARE(m_ui.document().state().nodes.size(), nodes.size() - 2);
        click(nodes[3], {});
        QCOMPARE(m_ui.document().state().nodes, QList{nodes[3]});
    }

    void aClickOnTheOnlySelectedRowOnShowDropsTheFoldedOnes() {
        const QList<NodeId> nodes = openGroups();
        auto* tree = m_ui.find<NodeView>("sceneTree");
        QList<NodeId> selection = nodes;
        selection.removeIf([&](NodeId id) { return !m_ui.document().scene().nodes[id].name.contains('.'); });
        selection.append(nodes[0]);
        m_ui.document().selectNodes(selection);
        waitForViews();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(tree->indexOf(nodes[0])).center());
        QCOMPARE(m_ui.document().state().nodes, QList{nodes[0]});
    }

    void onionSkinsOfALargeSceneArrive() {
        openCurves(2000, 8);
        m_ui.document().setFrame(10);
        m_ui.run("onionSkins");
        const auto* viewport = m_ui.find<Viewport>();
        QTRY_VERIFY(!viewport->view().ghosts.empty());
        // Ghosts of the old nodes must not be drawn with the new ones.
        EditState state = m_ui.document().state();
        state.scene.nodes.add({});
        m_ui.document().edit("add", state);
        QVERIFY(viewport->view().ghosts.empty());
        QTRY_VERIFY(!viewport->view().ghosts.empty());
        QCOMPARE(viewport->view().ghosts.front().pose.world.size(), 2001U);
        m_ui.run("onionSkins");
    }

    void aFilteredOutlinerFollowsManyChangesAtOnce() {
        openCurves(10, 2);
        auto* tree = m_ui.find<NodeView>("sceneTree");
        tree->setFilter({.isAnimated = true});
        EditState state = m_ui.document().state();
        state.scene.clips[0].tracks.resize(3);
        m_ui.document().edit("drop", state);
        QCOMPARE(tree->model()->rowCount(), 3);
        m_ui.document().history().undo();
        QCOMPARE(tree->model()->rowCount(), 10);
        tree->setFilter({});
    }

    void aClickInTheOutlinerBuildsOnAHugeSelection() {
        Scene scene;
        QList<NodeId> nodes;
        for (int index = 0; index < 12'000; ++index)
            nodes.append(scene.nodes.add({.name = QString::number(index)}));
        m_ui.openScene(scene);
        waitForViews();
        auto* tree = m_ui.find<NodeView>("sceneTree");
        m_ui.document().selectNodes(nodes);
        tree->scrollToTop();
        const QPoint row = tree->visualRect(tree->model()->index(1, 0)).center();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, Qt::ControlModifier, row);
        QCOMPARE(m_ui.document().state().nodes.size(), 11'999);
        QVERIFY(!m_ui.document().state().nodes.contains(nodes[1]));
        m_ui.document().selectNodes(nodes);
        QTRY_VERIFY(tree->selectionModel()->isRowSelected(1));
    }
};

QTEST_MAIN(LargeScenesTest)
#include "large_scenes_test.moc"
