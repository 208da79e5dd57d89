#include "tests/support/dialogs.h"
#include "tests/support/editor_fixture.h"
#include "widgets/keymap/command_palette.h"
#include "widgets/keymap/window_keymap.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QSettings>
#include <QUndoView>

using namespace keyloom;
using namespace keyloom::test;

class HabitsTest : public QObject {
    Q_OBJECT

    using Numbers = EditorFixture::Numbers;
    std::unique_ptr<EditorFixture> m_ui;

    CurveCanvas* canvas() const { return m_ui->canvas(); }
    WindowKeymap& keymap() const { return *m_ui->find<WindowKeymap>(); }
    QPointF at(double frame, double value) const { return m_ui->pixelOf({frame, value}); }
    static void pick(QWidget* dialog, const QString& words) {
        typeInto(dialog->findChild<QLineEdit*>("keymapSearch"), words);
        auto* list = dialog->findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {40, 8});
    }
    static void push(QWidget* dialog, const char* button) {
        QTest::mouseClick(dialog->findChild<QPushButton*>(button), Qt::LeftButton);
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<EditorFixture>(); }
    void cleanupTestCase() { m_ui.reset(); }

    void init() {
        QVERIFY_OK(keymap().setKeymap({"blender"}));
        m_ui->openBox();
        m_ui->showChannel("Location X");
        m_ui->click(canvas(), at(35, 3.5));
    }

    void everyActionIsInAMenuUnderANameOfItsOwn() {
        QStringList names;
        QStringList faults;
        for (const WindowCommand& command : commandsOf(m_ui->window())) {
            const QString name = command.action->objectName();
            if (command.place.isEmpty() || (!name.isEmpty() && names.contains(name)))
                faults << name;
            names << name;
        }
        QCOMPARE(faults.join(' '), "");
    }

    void presetsNameRealActionsAndShareNoKey() {
        for (const auto& [preset, label] : WindowKeymap::presets()) {
            QVERIFY_OK(keymap().setKeymap({preset}));
            QStringList faults;
            for (const QString& name : keymap().bindings().keys()) {
                if (!findGesture(name) && !m_ui->find<QAction>(name))
                    faults << name;
            }
            const QList<QAction*> actions = namedActions(m_ui->window());
            for (const QAction* a : actions) {
                // The standard keymap must not take away the key that a command came with.
                if (preset == "blender" && a->shortcuts().isEmpty() &&
                    !keymap().bindings().contains(a->objectName()) &&
                    !a->property("ownShortcuts").value<QList<QKeySequence>>().isEmpty())
                    faults << a->objectName();
                for (const QKeySequence& key : a->shortcuts()) {
                    const auto clashes = [&](const QAction* b) {
                        return a != b && WindowKeymap::shareReach(*a, *b) && b->shortcuts().contains(key);
                    };
                    if (std::any_of(actions.begin(), actions.end(), clashes) ||
                        key[0].keyboardModifiers().testFlag(Qt::KeypadModifier))
                        faults << a->objectName() + ':' + key.toString();
                }
            }
            QVERIFY(keymap().bindings().size() > 60);
            QCOMPARE(label + faults.join(' '), label);
        }
    }

    void mayaHandsMoveScaleKeyAndScrub() {
        m_ui->run("keymapMaya");
        m_ui->drag(canvas(), at(5, 4.2), at(25, 1));
        m_ui->type("w");
        m_ui->drag(canvas(), at(25, 1), at(30, 1.3), Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE(m_ui->frames(), (Numbers{0, 15, 25, 40}));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
        m_ui->type("r");
        m_ui->drag(canvas(), at(30, 3), at(40, 3), Qt::MiddleButton, Qt::ShiftModifier);
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 30, 40}));

        QTest::keyPress(m_ui->window().windowHandle(), Qt::Key_K);
        m_ui->drag(canvas(), at(2, 3), at(5, 3));
        QTest::keyRelease(m_ui->window().windowHandle(), Qt::Key_K);
        m_ui->type("s");
        QCOMPARE(m_ui->curve().point(1), Point({5, 2}));
        m_ui->type(".");
        QCOMPARE(m_ui->document().playhead(), 10.0);
        m_ui->type("z");
        QCOMPARE(m_ui->curve().size(), 4U);
    }

    void aKeyIsReassignedStoredAndTakenFromItsOldCommand() {
        QString complaint;
        m_ui->whenAsked([&](QWidget* dialog) {
            pick(dialog, "flip values");
            QTest::keyClick(dialog->findChild<QKeySequenceEdit*>(), Qt::Key_G);
            push(dialog, "keymapReplace");
            pick(dialog, "mouse lasso");
            typeInto(dialog->findChild<QLineEdit*>("keymapChord"), "Wheel");
            push(dialog, "keymapAdd");
            complaint = dialog->findChild<QLabel*>("keymapMessage")->text();
            push(dialog, "keymapClose");
        });
        m_ui->run("editKeymap");
        m_ui->activate();
        QVERIFY_CONTAINS(complaint, "'Wheel' is not a mouse button");
        m_ui->click(canvas(), at(10, 4));
        m_ui->type("g");
        QCOMPARE(m_ui->values(), (Numbers{0, -4, 2, 0}));
        QMainWindow later;
        QCOMPARE((new WindowKeymap(later))->keymap(), (Keymap{"blender", {{"flipKeys", {"G"}}}}));
    }

    void aBadKeymapIsRefusedWithItsReason() {
        const auto refusal = [](const QByteArray& json) { return unlessOk(keymapFromJson(json)); };
        const QByteArray head = R"({"format": "keyloom-keymap", "preset": "maya", "version": )";
        QCOMPARE(refusal(head + R"(1, "bindings": {"fromTheFuture": ["Ctrl+J"]}})"), "");
        QVERIFY_CONTAINS(refusal(head + R"(2, "bindings": {}})"), "version 2");
        QVERIFY_CONTAINS(refusal(head + R"(1, "bindings": {"play": ["Ctrl+Banana"]}})"),
                         "'Ctrl+Banana' is not a key");
        QVERIFY_CONTAINS(refusal(head), "not valid JSON");
        QVERIFY_CONTAINS(refusal("{}"), "not a Keyloom keymap");

        const QString newer = head + R"(2, "bindings": {}})";
        QSettings().setValue("keymap", newer);
        QMainWindow later;
        QVERIFY_CONTAINS((new WindowKeymap(later))->problem(), "version 2");
        QCOMPARE(QSettings().value("keymap").toString(), newer);
    }

    void thePanelUnderThePointerWinsAKeyOfTheWindows() {
        QVERIFY_OK(keymap().setKeymap({"blender", {{"flipKeys", {"M"}}}}));
        m_ui->click(canvas(), at(10, 4));
        m_ui->type("mmm");
        QCOMPARE(m_ui->values(), (Numbers{0, -4, 2, 0}));
        QVERIFY(m_ui->document().state().activeClip().markers.isEmpty());
    }

    void aLetterInAnOpenMenuPicksAnEntryAndRunsNoShortcut() {
        m_ui->click(canvas(), at(10, 4));
        m_ui->press(canvas(), at(10, 4), Qt::RightButton);
        m_ui->release(canvas(), at(10, 4), Qt::RightButton);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_X);
        QTest::keyClick(menu, Qt::Key_B);
        QCOMPARE(m_ui->curve().size(), 4U);
        QVERIFY(m_ui->curve().isBreakdown(1));
        m_ui->activate();
    }

    void thePaletteRunsACommandByAFewWords() {
        m_ui->drag(canvas(), at(5, 4.2), at(25, 1));
        m_ui->key(Qt::Key_F3);
        auto* words = m_ui->find<CommandPalette>()->findChild<QLineEdit*>();
        QTest::keyClicks(words, "keys nudge");
        QTest::keyClick(words, Qt::Key_Down);
        QTest::keyClick(words, Qt::Key_Return);
        QCOMPARE(m_ui->frames(), (Numbers{0, 11, 21, 40}));
        QVERIFY(!QApplication::activePopupWidget());
        m_ui->activate();
    }

    void aLaptopPansAndZoomsWithNoMiddleButton() {
        const QPointF key = at(20, 2);
        m_ui->drag(canvas(), {300, 60}, {330, 80}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(QLineF(at(20, 2), key + QPointF(30, 20)).length() < 1e-6);
        const double width = at(40, 0).x() - at(0, 0).x();
        m_ui->type("=");
        QCOMPARE_NEAR(at(40, 0).x() - at(0, 0).x(), width * 1.5, 1e-6);
    }

    void theStatusBarSaysWhatTheMouseDoesInThisKeymap() {
        const auto* hint = m_ui->find<QLabel>("hint");
        m_ui->hover(canvas(), at(10, 4));
        QVERIFY_CONTAINS(hint->text(), "Location X of 'Box'");
        QVERIFY_CONTAINS(hint->text(), "Drag: move");
        m_ui->run("keymapMaya");
        m_ui->hover(canvas(), at(35, 3.5));
        QVERIFY_CONTAINS(hint->text(), "Alt+Middle");
    }

    void aClickInTheHistoryGoesToThatStep() {
        m_ui->drag(canvas(), at(10, 4), at(12, 4));
        m_ui->type("x");
        m_ui->run("undoHistory");
        QCoreApplication::processEvents();
        auto* list = m_ui->find<QUndoView>();
        const QModelIndex step = list->model()->index(1, 0);
        QCOMPARE(step.data().toString(), "Move Keys");
        m_ui->click(list->viewport(), list->visualRect(step).center());
        QCOMPARE(m_ui->frames(), (Numbers{0, 12, 20, 40}));
    }
};

QTEST_MAIN(HabitsTest)
#include "habits_test.moc"
