#include "core/commands/registry.h"
#include "core/edit/keys/keying.h"
#include "tests/support/dialogs.h"
#include "tests/support/editor_fixture.h"
#include "tests/support/held_command.h"
#include "tests/support/menus.h"
#include "widgets/keymap/command_list.h"
#include "widgets/keymap/window_keymap.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QProgressBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// All that a new command's file holds.
const RegisterCommands tagging([](CommandList& all) {
    all.add(
        {"tagNode", "Tag Node", "Adds to the active node's name, and moves it.", needs::nodes, inMenu("elsewhere")},
        {{"suffix", "Suffix", QString(".tag")}, {"place", "Place", Vec3(0)}}, [](Call& call) {
            Node node = call.state.scene.nodes[call.state.activeNode()];
            node.name += call.text("suffix");
            node.rest.location = call.get<Vec3>("place");
            call.state.scene.nodes.update(node);
            return call.state;
        });
});

} // namespace

/// How the window offers the registry's commands, and what it does while one runs.
class CommandsWindowTest : public QObject {
    Q_OBJECT

    EditorFixture m_ui;

    Document& document() { return m_ui.document(); }
    const Node& box() { return document().scene().nodes.at(0); }
    QWidget* indicator() { return m_ui.find<QWidget>("editProgress"); }
    void startLongEdit() {
        document().setPatience({});
        document().run("heldRename");
        QTRY_VERIFY(indicator()->isVisible());
    }

private Q_SLOTS:
    void init() {
        document().setPatience(std::chrono::minutes(1));
        m_ui.openBox();
        m_ui.activate();
    }

    void everyMenuEntryIsInAMenuOfItsOwnPanel() {
        QHash<QString, QString> places;
        for (const WindowCommand& command : commandsOf(m_ui.window()))
            places.insert(command.action->objectName(), command.place);
        for (const EditCommand& command : allCommands()) {
            for (const MenuEntry& entry : command.menu) {
                const QString place = places.value(entry.name);
                const bool belongsInTools =
                    entry.group == "elsewhere" || (entry.group.startsWith("tools/") && entry.group != "tools/clip");
                QVERIFY2(!place.isEmpty() && (place == "Tools") == belongsInTools, qPrintable(entry.name));
            }
        }
    }

    void everyNameThatAStoredKeymapCanHoldStillTakesItsKey() {
        const QStringList names =
            QString(contents(dataPath("action-names-0.1.txt"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(names.size() > 300);
        KeyBindings bindings;
        for (const QString& name : names)
            bindings.insert(name, {"Ctrl+F12"});
        auto* keymap = m_ui.find<WindowKeymap>();
        QVERIFY_OK(keymap->setKeymap({"blender", bindings}));
        QStringList lost = names;
        for (const QAction* action : namedActions(m_ui.window())) {
            if (action->shortcut() == QKeySequence("Ctrl+F12"))
                lost.removeAll(action->objectName());
        }
        QVERIFY_OK(keymap->setKeymap({"blender"}));
        QCOMPARE(lost.join(' '), "");
    }

    void aNewCommandGetsAMenuEntryAFormAKeyAndAPlaceInThePalette() {
        chooseFromMenu(m_ui, "tagNode");
        QCOMPARE(box().name, "Box.tag");
        QCoreApplication::processEvents();
        typeInto(m_ui.find<QLineEdit>("tool.suffix"), "!");
        m_ui.enter(m_ui.find<QLineEdit>("tool.place.y"), "2");
        m_ui.find<QPushButton>("applyTool")->click();
        QCOMPARE(box().name, "Box!");
        QCOMPARE(box().rest.location, Vec3(0, 2, 0));
        QCOMPARE(document().history().undoText(), "Tag Node");

        QVERIFY_OK(m_ui.find<WindowKeymap>()->setKeymap({"blender", {{"tagNode", {"F9"}}}}));
        m_ui.key(Qt::Key_F9);
        QCOMPARE(box().name, "Box!.tag");
        m_ui.key(Qt::Key_Escape);
        QCOMPARE(box().name, "Box!");

        m_ui.run("commandPalette");
        auto* palette = m_ui.find<QWidget>("palette");
        QTest::keyClicks(palette->findChild<QLineEdit*>(), "tag node");
        QCOMPARE(palette->findChild<QTreeWidget*>()->topLevelItem(0)->text(0), "Tag Node...");
        QTest::keyClick(palette->findChild<QLineEdit*>(), Qt::Key_Return);
        QCOMPARE(box().name, "Box!.tag");
    }

    void aLongEditShowsItsProgressAndKeysTypedMeanwhileFollowIt() {
        document().selectKeys(keysIn(document().state(), m_ui.canvas()->tracks(), {10, 10}));
        m_ui.canvas()->setFocus();
        startLongEdit();
        QTRY_COMPARE(indicator()->findChild<QProgressBar*>()->value(), 250);
        for (int press = 0; press < 3; ++press)
            m_ui.key(Qt::Key_Right, Qt::AltModifier);
        QVERIFY_CONTAINS(m_ui.status(), "will follow");
        m_ui.drag(m_ui.canvas(), m_ui.pixelOf({10, 4}), m_ui.pixelOf({15, 3}));
        QVERIFY_CONTAINS(m_ui.status(), "still running");

        heldCommandPasses().release();
        QTRY_VERIFY(!document().isBusy());
        QVERIFY(!indicator()->isVisible());
        QCOMPARE(box().name, "Box+");
        QCOMPARE(document().state().curve({box().id, Channel::LocationX})->point(1), Point(13, 4));
    }

    void theButtonEscapeAndUndoEachCancelALongEdit() {
        document().run("renameNode", {{"name", "Crate"}});
        const std::array<std::function<void()>, 3> ways{
            [&] {
                m_ui.click(indicator()->findChild<QToolButton*>(), {5, 5});
            },
            [&] { m_ui.key(Qt::Key_Escape); }, [&] { m_ui.key(Qt::Key_Z, Qt::ControlModifier); }};
        for (const std::function<void()>& cancel : ways) {
            startLongEdit();
            QCoreApplication::processEvents();
            cancel();
            QVERIFY(!document().isBusy() && !indicator()->isVisible());
            QCOMPARE(m_ui.status(), "Cancelled. Nothing was changed.");
            QCOMPARE(box().name, "Crate");
        }
    }

    void closingWaitsForALongEditAndThenAsksAboutIt() {
        startLongEdit();
        QVERIFY(!m_ui.window().close());
        QString said;
        m_ui.whenAsked(pressing(QMessageBox::Cancel, said));
        heldCommandPasses().release();
        QTRY_VERIFY(said.contains("Save the edits"));
        QCOMPARE(box().name, "Box+");
    }

    void aClosedPanelCatchesUpWhenItOpens() {
        auto* dock = m_ui.find<QDockWidget>("inspector");
        dock->close();
        document().run("renameNode", {{"name", "Crate"}});
        QCOMPARE(m_ui.find<QLineEdit>("nodeName")->text(), "Box");
        dock->show();
        QCOMPARE(m_ui.find<QLineEdit>("nodeName")->text(), "Crate");
    }
};

QTEST_MAIN(CommandsWindowTest)
#include "commands_window_test.moc"
