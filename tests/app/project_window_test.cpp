#include "app/desktop/project_commands.h"
#include "core/document/autosave.h"
#include "tests/support/dialogs.h"
#include "tests/support/obj8_text.h"
#include "widgets/files/recent_files.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace keyloom;
using namespace keyloom::test;

/// Following files on disk, updating from them, and saved exports.
class ProjectWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    std::unique_ptr<Folder> m_folder;

    QString writeSlide(const char* name, int height) const {
        return m_folder->write(
            name,
            "start 0\nend 10\no Other\nfc location 0\nkf 0 0 LINEAR\no Box\nfc location 2\nkf 0 0 LINEAR\nkf 10 " +
                QByteArray::number(height) + " LINEAR\n");
    }
    double height() const { return worldPoint(m_ui->document().scene(), "Box", 10).y; }
    void pressNotice(const char* name) const {
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<QPushButton>(name) && m_ui->find<QPushButton>(name)->isVisible() &&
                                     m_ui->find<QPushButton>(name)->isEnabled(),
                                 20'000);
        QCoreApplication::processEvents();
        m_ui->click(m_ui->find<QPushButton>(name), {8, 8});
    }
    void waitForProject() const {
        auto* commands = m_ui->find<ProjectCommands>();
        QTRY_VERIFY_WITH_TIMEOUT(!commands->task().isRunning() && !commands->writing().isRunning(), 60'000);
        m_ui->activate();
    }
    void renameOther() const {
        EditState state = m_ui->document().state();
        Node node = state.scene.nodes.at(0);
        node.name = "Mine";
        state.scene.nodes.update(node);
        m_ui->document().edit("Rename", state);
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<Folder>();
        m_ui = std::make_unique<WindowDriver>();
    }
    void cleanup() { m_ui.reset(); }

    void aChangedFileReloadsAndKeepsCameraTimeAndSelection() {
        m_ui->open(writeSlide("a.ani", 1));
        m_ui->selectNode("Other");
        m_ui->document().setFrame(7);
        auto* viewport = m_ui->find<Viewport>();
        m_ui->wheel(viewport, {50, 50}, 3);
        const double distance = viewport->camera().distance;
        writeSlide("a.ani", 25);
        QTRY_COMPARE_WITH_TIMEOUT(height(), 25.0, 20'000);
        QCOMPARE(m_ui->document().playhead(), 7.0);
        QCOMPARE(m_ui->document().scene().nodes.namesOf(m_ui->document().state().nodes), QStringList{"Other"});
        QCOMPARE(viewport->camera().distance, distance);
        QVERIFY(!m_ui->window().playback().isPlaying());
    }

    void aChangeThatWasAlreadyOpenedIsNotReloaded() {
        m_ui->open(writeSlide("a.ani", 1));
        m_ui->open(writeSlide("a.ani", 25));
        QSignalSpy opened(&m_ui->window().files(), &FileCommands::opened);
        QVERIFY(!opened.wait(1500));
    }

    void aHalfWrittenFileLeavesTheLastGoodScene() {
        m_ui->open(writeSlide("a.ani", 1));
        m_folder->write("a.ani", "o Box\nfc location 2\nkf 0");
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->window().notices().text().contains("a.ani:3"), 20'000);
        QCOMPARE(height(), 1.0);
        writeSlide("a.ani", 3);
        QTRY_COMPARE_WITH_TIMEOUT(height(), 3.0, 20'000);
        QCOMPARE(m_ui->window().notices().text(), "");
    }

    void withEditsItAsksAndAnUpdateIsOneUndoStep() {
        m_ui->open(writeSlide("a.ani", 1));
        renameOther();
        const Scene edited = m_ui->document().scene();
        writeSlide("a.ani", 25);
        pressNotice("noticeUpdate");
        waitForProject();
        QCOMPARE(height(), 25.0);
        QCOMPARE(m_ui->document().scene().nodes.at(0).name, "Mine");
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_ui->document().scene() == edited);
    }

    void aReloadThatDiscardsEditsCanBeUndone() {
        qputenv("KEYLOOM_AUTOSAVE_SECONDS", "1");
        m_ui.reset();
        m_ui = std::make_unique<WindowDriver>();
        qunsetenv("KEYLOOM_AUTOSAVE_SECONDS");
        const auto autosaves = [] { return QDir(AutosaveSlot::folder()).entryList({"*.keyloom"}).size(); };
        m_ui->open(writeSlide("a.ani", 1));
        renameOther();
        const Scene edited = m_ui->document().scene();
        QTRY_COMPARE_WITH_TIMEOUT(autosaves(), 1, 20'000);
        writeSlide("a.ani", 25);
        pressNotice("noticeReload");
        QTRY_COMPARE_WITH_TIMEOUT(height(), 25.0, 20'000);
        QVERIFY(!m_ui->document().isModified());
        QCOMPARE(autosaves(), 1);
        // Programs often write twice, and the second time needs no asking.
        writeSlide("a.ani", 300);
        QTRY_COMPARE_WITH_TIMEOUT(height(), 300.0, 20'000);

        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_ui->document().scene() == edited);
        QVERIFY(m_ui->document().isModified());
        // The record of the source came back too, so an update still tells the two sides' changes apart.
        m_ui->key(Qt::Key_U, Qt::ControlModifier);
        waitForProject();
        QCOMPARE(height(), 300.0);
        QCOMPARE(m_ui->document().scene().nodes.at(0).name, "Mine");
    }

    void aNoticeThatComesUpUnderThePointerTakesNoClick() {
        m_ui->open(writeSlide("a.ani", 1));
        NoticeBar& bar = m_ui->window().notices();
        int clicks = 0;
        bar.post("First", {{"first", "Harmless", [] {}}});
        QCoreApplication::processEvents();
        const QPoint place = m_ui->find<QPushButton>("first")->geometry().center();
        QCursor::setPos(bar.mapToGlobal(place));
        bar.post("Second", {{"second", "Harmful", [&] { ++clicks; }}});
        QCoreApplication::processEvents();
        m_ui->click(&bar, place);
        QCOMPARE(clicks, 0);
        pressNotice("second");
        QCOMPARE(clicks, 1);
        QCursor::setPos(0, 0);
    }

    void anExportSparesWhatWasOpenedAndFollowsItsName() {
        const QByteArray object = obj8Text("TRIS 0 3\n");
        m_ui->open(m_folder->write("gear.obj", object));
        QStringList reports;
        m_ui->whenAsked([&](QWidget* dialog) {
            for (const char* name : {"jump.v2", "jump.dae", "gear.ani"})
                reports.append(fillInExport(dialog, m_folder->filePath(name)));
            pressExport(dialog);
            dialog->close();
        });
        m_ui->window().files().exportScene();
        QVERIFY_CONTAINS(reports.at(0), "Writes jump.v2.obj");
        QVERIFY_CONTAINS(reports.at(1), "ends in .dae");
        QVERIFY_CONTAINS(reports.at(2), "would replace 'gear.obj'");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), QStringList{"gear.obj"});
        QCOMPARE(contents(m_folder->filePath("gear.obj")), object);
    }

    void theEncodingAndOutsideFilesAreOffered() {
        m_ui->open(m_folder->write("a.ani", "o \xC4\xE2\xE5\xF0\xFC\nfc location 0\nkf 0 1 LINEAR\n"));
        m_ui->whenAsked([](QWidget* dialog) {
            dialog->findChild<QComboBox*>("encoding")->setCurrentText("windows-1251");
            qobject_cast<QDialog*>(dialog)->accept();
        });
        pressNotice("noticeEncoding");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->document().scene().nodes.at(0).name, QString("Дверь"), 20'000);

        QDir(m_folder->path()).mkpath("a/b/c");
        QVERIFY(QImage(2, 2, QImage::Format_Mono).save(m_folder->filePath("far.png")));
        m_ui->activate();
        m_ui->open(m_folder->write("a/b/c/x.obj", obj8Text("TEXTURE ../../../far.png\nTRIS 0 3\n")));
        QVERIFY(m_ui->document().scene().images.at(0).bytes.isEmpty());
        pressNotice("noticeReadOutside");
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->document().scene().images.at(0).bytes.isEmpty(), 20'000);
    }

    void aConflictMustBeDecided() {
        m_ui->open(writeSlide("a.ani", 1));
        EditState state = m_ui->document().state();
        state.scene.clips[0].setCurve({state.scene.nodes.find("Box"), Channel::LocationZ},
                                      Curve::linear({0, 10}, {0, 2}));
        m_ui->document().edit("Edit", state);
        writeSlide("a.ani", 25);
        bool waited = false;
        m_ui->whenAsked([&](QWidget* dialog) {
            auto* update = dialog->findChild<QPushButton*>("update");
            waited = !update->isEnabled();
            QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_T);
            QCoreApplication::processEvents();
            update->isEnabled() ? update->click() : void(dialog->close());
        });
        m_ui->key(Qt::Key_U, Qt::ControlModifier);
        waitForProject();
        QVERIFY(waited);
        QCOMPARE(height(), 25.0);
    }

    void theLastOfHundredsOfConflictsCanBeDecided() {
        constexpr int count = 300;
        const auto writeRow = [&](int height) {
            QByteArray text = "start 0\nend 10\n";
            for (int box = 0; box < count; ++box)
                text += QString("o Box%1\nfc location 2\nkf 0 %1 LINEAR\nkf 10 %2 LINEAR\n")
                            .arg(box)
                            .arg(height)
                            .toUtf8();
            return m_folder->write("a.ani", text);
        };
        m_ui->open(writeRow(1));
        EditState state = m_ui->document().state();
        for (const Node& node : m_ui->document().scene().nodes)
            state.scene.clips[0].setCurve({node.id, Channel::LocationZ}, Curve::linear({0, 10}, {0, 2}));
        m_ui->document().edit("Edit", state);
        writeRow(25);
        QString last;
        m_ui->whenAsked([&](QWidget* dialog) {
            dialog->findChild<QPushButton*>("allMine")->click();
            auto* list = dialog->findChild<QTreeWidget*>();
            list->scrollToBottom();
            QTreeWidgetItem* row = list->topLevelItem(count - 1);
            last = row->text(0);
            if (QWidget* choice = list->itemWidget(row, 2))
                QTest::keyClick(choice, Qt::Key_T);
            QCoreApplication::processEvents();
            dialog->findChild<QPushButton*>("update")->click();
        });
        m_ui->key(Qt::Key_U, Qt::ControlModifier);
        waitForProject();
        const Scene& scene = m_ui->document().scene();
        for (const Node& node : scene.nodes)
            QCOMPARE(curveOf(scene, qPrintable(node.name), Channel::LocationZ).toArrays().values.back(),
                     node.name == last ? 25.0 : 2.0);
        QVERIFY(scene.nodes.find(last) != NodeId::None);
    }

    void theUpdateDialogPairsARemodelledPartAndAsksForDatarefs() {
        m_ui->open(m_folder->write("cockpit.glb", *readFile(dataPath("cockpit/cockpit_v1.glb"))));
        EditState state = m_ui->document().state();
        state.scene.bindings = {{"my/flaps", 0, 1, "flap_leverAction", state.scene.nodes.find("flap_lever")}};
        m_ui->document().edit("Bind", state);
        m_folder->write("cockpit.glb", *readFile(dataPath("cockpit/cockpit_v2.glb")));
        m_ui->whenAsked([](QWidget* dialog) {
            dialog->findChild<QPushButton*>("allSource")->click();
            const auto* list = dialog->findChild<QTreeWidget*>();
            for (int row = 0; row < list->topLevelItemCount(); ++row) {
                auto* choice = qobject_cast<QComboBox*>(list->itemWidget(list->topLevelItem(row), 2));
                if (choice && choice->isEditable()) {
                    choice->lineEdit()->setText("my/new");
                    QTest::keyClick(choice->lineEdit(), Qt::Key_Return);
                    QCoreApplication::processEvents();
                }
            }
            dialog->findChild<QPushButton*>("update")->click();
        });
        m_ui->key(Qt::Key_U, Qt::ControlModifier);
        waitForProject();
        const Scene& scene = m_ui->document().scene();
        QStringList bound;
        for (const Binding& binding : scene.bindings)
            bound.append(scene.nodes[binding.node].name + ' ' + binding.control);
        QCOMPARE(bound.join(", "), "flap_handle my/flaps, switch3 my/new");
    }

    void aMissingSourceCanBeLocated() {
        m_ui->open(writeSlide("a.ani", 1));
        m_ui->whenAsked(choosing(m_folder->filePath("p.keyloom")));
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        m_ui->waitForFiles();
        QFile::remove(m_folder->filePath("a.ani"));
        m_ui->open(m_folder->filePath("p.keyloom"));
        m_ui->whenAsked([this](QWidget* dialog) {
            m_ui->whenAsked(choosing(writeSlide("elsewhere/b.ani", 4)));
            dialog->findChild<QPushButton*>("goAhead")->click();
        });
        m_ui->key(Qt::Key_U, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(height(), 4.0, 20'000);
        QCOMPARE(m_ui->document().scene().imports.front().path, m_folder->filePath("elsewhere/b.ani"));
    }

    void oneKeyRepeatsASavedExport() {
        m_ui->open(writeSlide("a.ani", 1));
        const QString out = m_folder->filePath("out.ani");
        m_ui->whenAsked([&](QWidget* dialog) {
            fillInExport(dialog, out);
            pressExport(dialog);
        });
        m_ui->key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        m_ui->activate();
        renameOther();
        m_ui->key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        waitForProject();
        QVERIFY_CONTAINS(contents(out), "o Mine");
        QVERIFY_CONTAINS(m_ui->find<QTreeWidget>("projectFiles")->topLevelItem(1)->child(0)->text(2),
                         "Largest error");
    }

    void stepThroughAFolderAndFindItAgainAmongTheRecent() {
        writeSlide("take10.ani", 10);
        writeSlide("take2.ani", 2);
        m_folder->write("take3.txt", "notes");
        m_ui->open(writeSlide("take1.ani", 1));
        for (const auto& [key, expected] : {std::pair(Qt::Key_PageDown, 2.0),
                                            {Qt::Key_PageDown, 10.0},
                                            {Qt::Key_PageDown, 1.0},
                                            {Qt::Key_PageUp, 10.0}}) {
            m_ui->key(key, Qt::ControlModifier);
            m_ui->waitForFiles();
            QCOMPARE(height(), expected);
        }
        QCOMPARE(recentFiles(), (QStringList{m_folder->filePath("take10.ani"), m_folder->filePath("take1.ani"),
                                             m_folder->filePath("take2.ani")}));
    }

    void droppedFilesOpenAsOneScene() {
        QMimeData files;
        for (const char* name : {"a.obj", "b.obj", "c.obj"})
            files.setUrls(files.urls() + QList{QUrl::fromLocalFile(m_folder->write(
                                             name, obj8Text("ANIM_trans 0 0 0 1 0 0 0 1 x\nTRIS 0 3\n")))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_ui->window(), &enter);
        QCoreApplication::sendEvent(&m_ui->window(), &drop);
        m_ui->waitForFiles();
        QCOMPARE(m_ui->document().scene().parts.size(), 3);
        QCOMPARE(m_ui->document().scene().clips.size(), 1);
    }

    void changingWorkspaceInMidDragPutsThePanelBack() {
        m_ui->open(samplePath("playground.ani"));
        auto* dock = m_ui->find<QDockWidget>("messages");
        QTRY_VERIFY(dock->isVisible());
        const Qt::DockWidgetArea home = m_ui->window().dockWidgetArea(dock);
        m_ui->press(dock, {60, 8});
        for (const QPointF place : {QPointF(20, -40), QPointF(-40, -90)})
            m_ui->hover(dock, place);
        QVERIFY(dock->isFloating());
        for (const Workspace workspace : {Workspace::Compare, Workspace::Animate})
            m_ui->window().workspaces().show(workspace);
        m_ui->release(dock, {60, 8});
        QVERIFY(!dock->isFloating());
        QCOMPARE(m_ui->window().dockWidgetArea(dock), home);
    }

    void aFirstStartLeavesNoLayoutBehind() {
        MainWindow unshown(formats());
        unshown.showStartPage();
        QVERIFY(!QSettings().value("layout/animate").isValid());
    }

    void theStartPageOpensASample() {
        m_ui->window().showStartPage();
        QCoreApplication::processEvents();
        for (QPushButton* card : m_ui->find<QWidget>("startPage")->findChildren<QPushButton*>()) {
            if (card->accessibleName() == "Landing gear")
                m_ui->click(card, card->rect().center());
        }
        m_ui->waitForFiles();
        QVERIFY_CONTAINS(m_ui->window().windowTitle(), "landing_gear.obj");
        QVERIFY(m_ui->find<Viewport>()->isVisible());
        QVERIFY(m_ui->window().centralWidget()->minimumSizeHint().width() <
                m_ui->find<QWidget>("startPage")->minimumSizeHint().width());
    }
};

QTEST_MAIN(ProjectWindowTest)
#include "project_window_test.moc"
