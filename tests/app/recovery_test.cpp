#include "core/document/autosave.h"
#include "tests/support/dialogs.h"

#include <QApplication>
#include <QProcess>
#include <QSignalSpy>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace keyloom;
using namespace keyloom::test;

namespace {

void renameFirst(Document& document, const QString& name) {
    document.run("renameNode", {{"node", document.scene().nodes.at(0).id}, {"name", name}});
}

void openAndWait(MainWindow& window, const QString& path) {
    QSignalSpy opened(&window.files(), &FileCommands::opened);
    window.files().open(path);
    opened.wait(60'000);
}

/// This program again, as another Keyloom that has unsaved work.
int runAsOtherCopy(const QString& name) {
    MainWindow window(formats());
    openAndWait(window, samplePath("playground.ani"));
    window.playback().setPlaying(false);
    renameFirst(window.document(), name);
    QObject::connect(window.findChild<Autosave*>(), &Autosave::written, &window, [] {
        std::puts("written");
        std::fflush(stdout);
    });
    return QApplication::exec();
}

} // namespace

/// Work survives crashes, full disks and other programs.
class RecoveryTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    static bool startOtherCopy(QProcess& process, const QString& name) {
        process.start(QCoreApplication::applicationFilePath(), {"--other-copy", name});
        return process.waitForReadyRead(60'000);
    }

    static qsizetype autosaveCount() { return QDir(AutosaveSlot::folder()).entryList({"*.keyloom"}).size(); }

#ifdef Q_OS_UNIX
    static void limitFileSize(rlim_t bytes) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = std::min(bytes, limit.rlim_max);
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    /// Saves a small texture and a large object in a process of its own, and returns how that ended.
    int saveInChild(const std::function<void()>& prepare) const {
        const QList<OutputFile> files{{m_folder.write("out/a.obj", "old object"), QByteArray(1 << 20, 'x')},
                                      {m_folder.write("out/a.png", "old texture"), "new"}};
        const pid_t child = fork();
        if (child == 0) {
            prepare();
            _exit(saveFiles(files) ? 0 : 2);
        }
        int status = 0;
        waitpid(child, &status, 0);
        const bool areWhole = contents(files[0].path) == "old object" && contents(files[1].path) == "old texture";
        return areWhole ? (WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status)) : 99;
    }
#endif

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit());
        qputenv("XDG_CONFIG_HOME", m_folder.path().toLocal8Bit());
        qputenv("KEYLOOM_AUTOSAVE_SECONDS", "1");
    }

    void onlyAKilledCopysWorkIsOffered() {
        QProcess killed;
        QProcess running;
        QVERIFY(startOtherCopy(killed, "Lost work") && startOtherCopy(running, "Still busy"));
        QCOMPARE(MainWindow(formats()).recoveryNotices().text(), "");
        killed.kill();
        QVERIFY(killed.waitForFinished());
        QVERIFY_CONTAINS(MainWindow(formats()).recoveryNotices().text(), "playground.ani");
        {
            MainWindow window(formats());
            QCOMPARE(MainWindow(formats()).recoveryNotices().text(), "");
            window.findChild<QPushButton*>("recover")->click();
            QTRY_VERIFY(window.document().isModified());
            QCOMPARE(window.document().scene().nodes.at(0).name, "Lost work");
            QCOMPARE(window.document().origin().path, samplePath("playground.ani"));
            QCOMPARE(window.document().sources().size(), 1);
            QCOMPARE(autosaveCount(), 2);
        }
        QCOMPARE(autosaveCount(), 1);
        running.kill();
        QVERIFY(running.waitForFinished());
        MainWindow window(formats());
        window.findChild<QPushButton*>("discardRecovered")->click();
        QCOMPARE(autosaveCount(), 0);
    }

    void theCopyFollowsEditsAndGoesWithThem() {
        MainWindow window(formats());
        openAndWait(window, samplePath("playground.ani"));
        QSignalSpy written(window.findChild<Autosave*>(), &Autosave::written);
        for (const char* name : {"First", "Second"}) {
            renameFirst(window.document(), name);
            QVERIFY(written.wait(30'000));
            QCOMPARE(load(QDir(AutosaveSlot::folder()).entryInfoList({"*.keyloom"}).value(0).filePath())
                         .nodes.at(0)
                         .name,
                     name);
        }
        window.document().history().setIndex(0);
        QCOMPARE(autosaveCount(), 0);
    }

    void savingOverAChangedProjectAsks() {
        WindowDriver ui;
        const QString path = m_folder.filePath("p.keyloom");
        exportTo(load(samplePath("playground.ani")), {path});
        ui.open(path);
        renameFirst(ui.document(), "Mine");
        exportTo(load(samplePath("landing_gear.obj")), {path});
        const QByteArray theirs = contents(path);
        QString said;
        ui.whenAsked(pressing(QMessageBox::Cancel, said));
        ui.key(Qt::Key_S, Qt::ControlModifier);
        ui.waitForFiles();
        QVERIFY_CONTAINS(said, "p.keyloom has changed on disk");
        QCOMPARE(contents(path), theirs);
        ui.whenAsked([](QWidget* dialog) { dialog->findChild<QPushButton*>("goAhead")->click(); });
        ui.key(Qt::Key_S, Qt::ControlModifier);
        ui.waitForFiles();
        QCOMPARE(load(path).nodes.at(0).name, "Mine");
    }

#ifdef Q_OS_UNIX
    void aFailedExportLeavesAllItsOldFiles() {
        QCOMPARE(saveInChild([] {
                     std::signal(SIGXFSZ, SIG_IGN);
                     limitFileSize(4096);
                 }),
                 2);
        // The limit makes the kill come in the middle of the write.
        QCOMPARE(saveInChild([] {
                     std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
                     limitFileSize(4096);
                 }),
                 -SIGKILL);
        QCOMPARE(saveInChild([this] {
                     QFile::setPermissions(m_folder.filePath("out"), QFile::ReadOwner | QFile::ExeOwner);
                     if (getuid() == 0 && setuid(65534) != 0)
                         _exit(98);
                 }),
                 2);
        QFile::setPermissions(m_folder.filePath("out"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void aFullDiskLeavesTheDocumentMarkedAsChanged() {
        WindowDriver ui;
        const QString path = m_folder.filePath("full.keyloom");
        exportTo(load(samplePath("playground.ani")), {path});
        const QByteArray before = contents(path);
        ui.open(path);
        renameFirst(ui.document(), "Mine");
        QString said;
        ui.whenAsked(pressing(QMessageBox::Ok, said));
        std::signal(SIGXFSZ, SIG_IGN);
        limitFileSize(4096);
        ui.key(Qt::Key_S, Qt::ControlModifier);
        ui.waitForFiles();
        limitFileSize(RLIM_INFINITY);
        QVERIFY_CONTAINS(said, "The project was not saved");
        QVERIFY(ui.window().isWindowModified());
        QCOMPARE(contents(path), before);
    }
#endif
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.value(1) == "--other-copy")
        return runAsOtherCopy(words.value(2));
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "recovery_test.moc"
