#include "app/desktop/panels.h"
#include "core/inspect/file_lists.h"
#include "core/io/read_scope.h"
#include "core/io/text.h"
#include "widgets/files/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace keyloom {
namespace {

void openNeighbour(MainWindow& window, Side side) {
    const QString from = window.files().lastAttempt();
    const QString path = neighbouringFile(window.formats(), from, side);
    if (path.isEmpty())
        Q_EMIT window.document().announced(from.isEmpty()
                                               ? MainWindow::tr("Open a file first.")
                                               : MainWindow::tr("There is no other file to open in this folder."));
    else
        window.files().open(path);
}

/// What the reader could not decide for the user.
void offerReadingChoices(MainWindow& window) {
    const Diagnostics& said = window.document().origin().diagnostics;
    const auto outside = std::ranges::count(said, Topic::OutsideFile, &Diagnostic::topic);
    QStringList texts;
    QList<NoticeBar::Choice> choices;
    if (outside > 0) {
        texts.append(MainWindow::tr(
                         "This file names files outside its folder, which were not read: %1. Messages lists them.")
                         .arg(outside));
        choices.append({"noticeReadOutside", MainWindow::tr("Trust It, and Read Them"),
                        [&window] { window.files().reopenWithOption(outsideFilesOption); }});
    }
    if (std::ranges::count(said, Topic::Encoding, &Diagnostic::topic) > 0) {
        texts.append(MainWindow::tr("This file is not Unicode, and was read as %1. Names may look wrong.")
                         .arg(window.document().scene().source.facts.value("encoding", assumedEncoding)));
        choices.append({"noticeEncoding", MainWindow::tr("Choose an Encoding..."),
                        [&window] { window.files().reopenWithOptions(); }});
    }
    if (!texts.isEmpty())
        window.notices().post(texts.join(' '), window.files().canReopen() ? choices : QList<NoticeBar::Choice>());
}

} // namespace

void addReviewCommands(MainWindow& window) {
    QMenu* file = window.menu(Menu::File);
    QAction* place = window.findChild<QAction*>("reopen");
    auto* recent = new QMenu(MainWindow::tr("Open Recen&t"), file);
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &window,
                              [&window, path] { window.files().open(path); });
        if (recent->isEmpty())
            recent->addAction(MainWindow::tr("None yet"))->setEnabled(false);
    });
    file->insertMenu(place, recent);
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        file->insertAction(place, addAction(&window, spec, run, Qt::WindowShortcut));
    };
    add({"nextFile", MainWindow::tr("Next File in Folder"), nullptr, {Qt::ControlModifier | Qt::Key_PageDown}},
        [&window] { openNeighbour(window, Side::Right); });
    add({"previousFile",
         MainWindow::tr("Previous File in Folder"),
         nullptr,
         {Qt::ControlModifier | Qt::Key_PageUp}},
        [&window] { openNeighbour(window, Side::Left); });
    add({"reload", MainWindow::tr("Reload"), nullptr, {Qt::Key_F5}},
        [&window] { window.files().whenEditsAreSettled([&window] { window.files().reload(); }); });

    QObject::connect(&window.document(), &Document::changed, &window, [&window](Changes changes) {
        if (changes & Change::Saved)
            noteRecentFile(window.document().origin().path);
    });
    // After the window has taken down the last file's notice.
    QObject::connect(
        &window.files(), &FileCommands::opened, &window, [&window] { offerReadingChoices(window); },
        Qt::QueuedConnection);
    QObject::connect(&window.files(), &FileCommands::reloadFailed, &window, [&window](const Diagnostic& error) {
        window.notices().post(
            MainWindow::tr("The file has changed but cannot be read, so the last good scene stays. %1")
                .arg(error.toString()),
            {{"noticeRetry", MainWindow::tr("Try Again"), [&window] { window.files().reload(); }}});
    });
    QObject::connect(&window.files(), &FileCommands::projectChanged, &window, [&window] {
        window.notices().post(MainWindow::tr("Another program has changed this project on disk."),
                              {{"noticeReload", MainWindow::tr("Reload, Discarding My Edits"),
                                [&window] { window.files().reload(); }}});
    });
}

} // namespace keyloom
