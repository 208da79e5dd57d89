#include "core/base/watched_work.h"
#include "core/document/key_commands.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/scenes.h"
#include "widgets/common/long_edit.h"
#include "widgets/common/long_work.h"
#include "widgets/outliner/node_view.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>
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

    /// Makes the canvas forget its picture, and come back to the same view.
    QImage paintedAfresh() {
        const GraphView view = m_ui.canvas()->view();
        GraphView aside = view;
        aside.input.pan(5);
        m_ui.canvas()->setView(aside);
        m_ui.canvas()->grab();
        m_ui.canvas()->setView(view);
        return m_ui.canvas()->grab().toImage();
    }

    /// An edit that deletes the first curve, once it is let go.
    bool runHeldEdit(const std::shared_ptr<QSemaphore>& mayFinish) {
        return applyKeyEdit(m_ui.document(), "Held Edit", [mayFinish](const EditState& state) {
            mayFinish->acquire();
            KeyChange change{state};
            change.state.scene.clips[0].tracks.removeFirst();
            return change;
        });
    }

private Q_SLOTS:
    void cleanup() { m_ui.canvas()->context().model().setListsAll(false); }

    void aDragRepaintsAllThatItChanges() {
        openCurves(40, 600);
        m_ui.document().selectKeys(keysIn(m_ui.document().state(), m_ui.canvas()->tracks(), {1100, 1200}));
        m_ui.hover(m_ui.canvas(), {300, 100});
        m_ui.type("g");
        const QImage before = m_ui.canvas()->grab().toImage();
        // Far to one side and then to the other, so that each step must also mend where the last one was.
        for (const QPointF place : {QPointF(320, 110), QPointF(520, 70), QPointF(90, 130), QPointF(300, 100)}) {
            m_ui.hover(m_ui.canvas(), place);
            const QImage stepped = m_ui.canvas()->grab().toImage();
            QVERIFY(stepped != before);
            QCOMPARE(stepped, paintedAfresh());
        }
        m_ui.hover(m_ui.canvas(), {500, 60});
        m_ui.canvas()->grab();
        m_ui.key(Qt::Key_Escape);
        const QImage cancelled = m_ui.canvas()->grab().toImage();
        QCOMPARE(cancelled, paintedAfresh());
    }

    void theFirstAndLastOfThousandsOfCurvesBothAppear() {
        openCurves(6000, 2);
        for (const double value : {0, 5999}) {
            GraphView view = m_ui.canvas()->view();
            view.value = Axis::fitting({value - 0.5, value + 0.5}, view.plot.bottom(), view.plot.top());
            m_ui.canvas()->setView(view);
            const auto showsCurve = [&] {
                const QImage picture = m_ui.canvas()->grab().toImage();
                for (int y = view.plot.top(); y < view.plot.bottom(); ++y) {
                    // Location X is red.
                    if (const QRgb pixel = picture.pixel(view.plot.center().x(), y);
                        qRed(pixel) > 240 && qGreen(pixel) < 100)
                        return true;
                }
                return false;
            };
            QTRY_VERIFY(showsCurve());
        }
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
        auto* tree = m_ui.find<NodeView>("sceneTree");
        const QPoint row = tree->visualRect(tree->model()->index(1, 0)).center();
        m_ui.document().selectNodes(nodes);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, Qt::ControlModifier, row);
        QCOMPARE(m_ui.document().state().nodes.size(), 11'999);
        QVERIFY(!m_ui.document().state().nodes.contains(nodes[1]));
        m_ui.document().selectNodes(nodes);
        QTRY_VERIFY(tree->selectionModel()->isRowSelected(1));
    }

    void workThatMustEndCannotBeCancelled() {
        m_ui.openBox();
        QSemaphore mayFinish;
        bool hasButton = true;
        bool isDone = false;
        m_ui.whenAsked([&](QWidget* dialog) {
            hasButton = dialog->findChild<QPushButton*>() != nullptr;
            dialog->close();
            mayFinish.release();
        });
        waitToTheEnd("Saving", [&] {
            mayFinish.acquire();
            QThread::msleep(100);
            isDone = true;
        });
        QVERIFY(isDone);
        QVERIFY(!hasButton);
    }

    void aLongEditShowsADialogAndIsThenMade() {
        m_ui.openBox();
        const auto mayFinish = std::make_shared<QSemaphore>();
        m_ui.whenAsked([=](QWidget*) { mayFinish->release(); });
        QVERIFY(runHeldEdit(mayFinish));
        QCOMPARE(m_ui.document().scene().clips[0].tracks.size(), 1);
        QCOMPARE(m_ui.document().history().undoText(), "Held Edit");
    }

    void aCancelledEditChangesNothing() {
        m_ui.openBox();
        const auto mayFinish = std::make_shared<QSemaphore>();
        m_ui.whenAsked(
            [](QWidget* dialog) { QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton); });
        const bool isMade = runHeldEdit(mayFinish);
        mayFinish->release();
        QVERIFY(!isMade);
        QVERIFY_CONTAINS(m_ui.status(), "Cancelled");
        QTRY_VERIFY(m_ui.document().findChildren<QThread*>().isEmpty());
        QVERIFY(!m_ui.document().isModified());
    }

    void anEndlessEditShowsItsProgressAndStopsWhenCancelled() {
        m_ui.openBox();
        int shown = 0;
        m_ui.whenAsked([&](QWidget* dialog) {
            shown = qobject_cast<QProgressDialog*>(dialog)->value();
            QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        QVERIFY(!waitForEdit(m_ui.document(), "Endless", [] {
            while (true) {
                checkpoint(1, 4);
                QThread::msleep(1);
            }
        }));
        QCOMPARE(shown, 25);
        QTRY_VERIFY(m_ui.document().findChildren<QThread*>().isEmpty());
    }

    void anEditIsDroppedIfTheSceneChangesMeanwhile() {
        m_ui.openBox();
        const auto mayFinish = std::make_shared<QSemaphore>();
        QTimer::singleShot(0, this, [this, mayFinish] {
            openCurves(5, 2);
            mayFinish->release();
        });
        QVERIFY(!runHeldEdit(mayFinish));
        QVERIFY_CONTAINS(m_ui.status(), "changed meanwhile");
        QCOMPARE(m_ui.document().scene().clips[0].tracks.size(), 5);
    }
};

QTEST_MAIN(LargeScenesTest)
#include "large_scenes_test.moc"
