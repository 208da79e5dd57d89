#include "core/curve/evaluate.h"
#include "core/edit/keys/keying.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

using namespace keyloom;
using namespace keyloom::test;

class CurveGesturesTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    std::unique_ptr<WindowDriver> m_ui;

    CurveCanvas* canvas() const { return m_ui->canvas(); }
    const Curve& curve() const { return curveOf(m_ui->document().scene(), "Box", Channel::LocationX); }
    std::vector<double> frames() const { return curve().toArrays().inputs; }
    KeyMask selected() const { return m_ui->document().state().keys.value(canvas()->tracks().front()); }
    QPointF at(double frame, double value) const { return m_ui->pixelOf({frame, value}); }

    /// Opens a menu with its key, and picks an entry with the arrow keys.
    void choose(Qt::Key key, Qt::KeyboardModifiers modifiers, int entry) const {
        // The focus follows the real pointer once a menu has closed.
        QCursor::setPos(canvas()->mapToGlobal(canvas()->rect().center()));
        m_ui->key(key, modifiers);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (int step = 0; step < 8 && menu->activeAction() != menu->actions().at(entry); ++step)
            QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        m_ui->activate();
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanupTestCase() { m_ui.reset(); }

    void init() {
        m_ui->document().history().setClean();
        m_ui->open(m_folder.write(
            "box.ani",
            "start 0\nend 40\no Box\nfc location 0\nkf 0 0 LINEAR\nkf 10 4 LINEAR\nkf 20 2 LINEAR\nkf 40 0 LINEAR\n"
            "fc rotation 2\nkf 0 0 LINEAR\nkf 40 3.141592653589793 LINEAR\no Still\n"));
        m_ui->showChannel("Location X");
        m_ui->click(canvas(), at(35, 3.5));
    }

    void clicksSelectAndNeverNudge() {
        m_ui->drag(canvas(), at(10, 4), at(10, 4) + QPointF(0, 2));
        QCOMPARE(selected(), (KeyMask{false, true, false, false}));
        m_ui->click(canvas(), at(20, 2), Qt::ShiftModifier);
        m_ui->click(canvas(), at(10, 4), Qt::ShiftModifier);
        QCOMPARE(selected(), (KeyMask{false, false, true, false}));
        m_ui->click(canvas(), at(35, 3.5));
        QCOMPARE(selected(), KeyMask());
        QVERIFY(!m_ui->document().isModified());
    }

    void aBoxReplacesAddsAndRemoves() {
        m_ui->drag(canvas(), at(5, 4.2), at(25, 1));
        QCOMPARE(selected(), (KeyMask{false, true, true, false}));
        m_ui->drag(canvas(), at(35, 1), at(40.5, -0.2), Qt::LeftButton, Qt::ShiftModifier);
        m_ui->drag(canvas(), at(5, 4.2), at(15, 3), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(selected(), (KeyMask{false, false, true, true}));
    }

    void keysSnapToFramesAndPassOneAnother() {
        m_ui->drag(canvas(), at(10, 4), at(27.3, 4));
        QCOMPARE(frames(), (std::vector<double>{0, 20, 27, 40}));
        QCOMPARE(selected(), (KeyMask{false, false, true, false}));
        m_ui->drag(canvas(), at(27, 4), at(29.4, 4), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE_NEAR(frames()[2], 29.4, 0.06);
    }

    void escapeCancelsAndALetterLocksAnAxis() {
        m_ui->press(canvas(), at(10, 4));
        m_ui->hover(canvas(), at(15, 1));
        m_ui->key(Qt::Key_X);
        QCOMPARE(curve().point(1), Point({15, 4}));
        m_ui->key(Qt::Key_Escape);
        m_ui->hover(canvas(), at(17, 1));
        m_ui->release(canvas(), at(17, 1));
        QCOMPARE(curve().point(1), Point({10, 4}));
        QCOMPARE(m_ui->document().history().count(), 0);
    }

    void keysAreInsertedAndDeleted() {
        m_ui->doubleClick(canvas(), at(30, 1));
        QCOMPARE(curve().point(3), Point({30, 1}));
        m_ui->click(canvas(), {at(5, 0).x(), 10});
        QCOMPARE(m_ui->document().playhead(), 5.0);
        m_ui->key(Qt::Key_I);
        QCOMPARE(curve().point(1), Point({5, 2}));
        m_ui->key(Qt::Key_Delete);
        QCOMPARE(frames(), (std::vector<double>{0, 10, 20, 30, 40}));

        // Only the channel on show is touched.
        m_ui->key(Qt::Key_A);
        m_ui->key(Qt::Key_X);
        QCOMPARE(m_ui->document().state().activeClip().tracks.size(), 1);
    }

    void menusSetInterpolationHandlesAndCycles() {
        m_ui->click(canvas(), at(10, 4));
        choose(Qt::Key_T, {}, 0);
        QCOMPARE(valueAt(curve(), 19), 4.0);
        choose(Qt::Key_T, {}, 2);
        QCOMPARE_NEAR(curve().handle(1, Side::Right), Point({10 + 10.0 / 3, 4}), 1e-9);
        choose(Qt::Key_V, {}, 2);
        QCOMPARE_NEAR(curve().handle(1, Side::Right), Point({10 + 10.0 / 3, 4 - 2.0 / 3}), 1e-9);
        choose(Qt::Key_E, Qt::ShiftModifier, 2);
        QCOMPARE(valueAt(curve(), 50), 4.0);
    }

    void theViewPansAndZoomsAboutThePointer() {
        const QPointF key = at(20, 2).toPoint();
        const double width = at(40, 0).x() - at(0, 0).x();
        m_ui->wheel(canvas(), key, 3);
        QVERIFY(at(40, 0).x() - at(0, 0).x() > 1.5 * width);
        m_ui->drag(canvas(), key, key + QPointF(30, -20), Qt::MiddleButton);
        QVERIFY(QLineF(at(20, 2), key + QPointF(30, -20)).length() < 1.5);
        m_ui->key(Qt::Key_Home);
        QCOMPARE(at(40, 0).x() - at(0, 0).x(), width);
    }

    void rotationsReadInDegrees() {
        m_ui->showChannel("Rotation Z");
        m_ui->click(canvas(), at(40, 180));
        QCOMPARE(m_ui->find<QLineEdit>("keyValue")->text(), "180");
        m_ui->enter(m_ui->find<QLineEdit>("keyValue"), "22,5");
        QCOMPARE_NEAR(curveOf(m_ui->document().scene(), "Box", Channel::RotationZ).values()[1], pi / 8, 1e-12);
    }

    void aTypedWordIsRejectedInPlace() {
        auto* field = m_ui->find<QLineEdit>("location.x");
        m_ui->enter(field, "nan");
        QCOMPARE(field->property("mark").toString(), "invalid");
        m_ui->key(Qt::Key_Escape);
        QCOMPARE(field->text(), "0");
        QVERIFY(!m_ui->document().isModified());
    }

    void aNodeWithNoCurvesCanBeKeyed() {
        m_ui->selectNode("Still");
        m_ui->hover(canvas(), {100, 100});
        m_ui->key(Qt::Key_I);
        m_ui->key(Qt::Key_Right, Qt::ShiftModifier);
        m_ui->enter(m_ui->find<QLineEdit>("location.z"), "8");
        QCOMPARE_NEAR(worldPoint(m_ui->document().scene(), "Still", 20), Vec3(0, 4, 0), 1e-9);
    }
};

QTEST_MAIN(CurveGesturesTest)
#include "curve_gestures_test.moc"
