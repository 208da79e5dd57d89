#include "app/desktop/panels.h"
#include "widgets/compare/compare_page.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/task_indicator.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QStatusBar>

namespace keyloom {
namespace {

/// Empty if the user gave up.
QStringList chooseTwo(QWidget* parent, const QString& start, bool folders) {
    if (folders) {
        const QString a =
            QFileDialog::getExistingDirectory(parent, MainWindow::tr("Compare: Choose Folder A"), start);
        const QString b =
            a.isEmpty() ? a
                        : QFileDialog::getExistingDirectory(parent, MainWindow::tr("Compare: Choose Folder B"),
                                                            QFileInfo(a).path());
        return b.isEmpty() ? QStringList() : QStringList{a, b};
    }
    QStringList paths =
        QFileDialog::getOpenFileNames(parent, MainWindow::tr("Compare: Choose File A, or Both"), start);
    if (paths.size() == 1)
        paths.append(QFileDialog::getOpenFileName(parent, MainWindow::tr("Compare: Choose File B"),
                                                  QFileInfo(paths.constFirst()).path()));
    return paths.contains(QString()) ? QStringList() : paths.mid(0, 2);
}

QList<QAction*> addStarters(MainWindow& window, CompareSession& session) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        return addAction(&window, spec, run, Qt::WindowShortcut);
    };
    const auto choose = [&window](bool folders) {
        if (const QStringList paths =
                chooseTwo(&window, QFileInfo(window.document().origin().path).path(), folders);
            paths.size() == 2)
            Q_EMIT window.comparisonRequested(paths[0], paths[1]);
    };
    QAction* saved = add({"compareWithSaved", MainWindow::tr("Compare with &Saved File")}, [&window, &session] {
        Document& document = window.document();
        document.whenIdle([&window, &session, &document] {
            const bool isImport = !document.origin().isProject;
            session.openAgainstSaved(
                document.origin().path,
                Options(isImport ? document.sources().value(0).options : QMap<QString, QString>()),
                document.scene());
            window.workspaces().show(Workspace::Compare);
        });
    });
    const auto update = [&window, saved] { saved->setEnabled(!window.document().origin().path.isEmpty()); };
    update();
    QObject::connect(&window.document(), &Document::changed, saved, update);
    return {add({"compareFiles", MainWindow::tr("Compare Two &Files...")}, [choose] { choose(false); }),
            add({"compareFolders", MainWindow::tr("Compare Two Fol&ders...")}, [choose] { choose(true); }), saved};
}

} // namespace

void addComparePanels(MainWindow& window) {
    auto* session = new CompareSession(window.formats(), &window);
    const QList<QAction*> starters = addStarters(window, *session);
    auto* page = new ComparePage(*session, starters);
    window.setComparePage(page);
    auto* menu = new QMenu(MainWindow::tr("C&ompare"), &window);
    menu->addActions(starters);
    menu->addSeparator();
    menu->addActions(page->commands());
    window.addMenu(menu);
    for (Task* task : {&session->task(), &session->folderTask(), &session->reportTask()})
        window.statusBar()->addPermanentWidget(new TaskIndicator(*task, true));

    QObject::connect(&window, &MainWindow::comparisonRequested, session,
                     [&window, session, page](const QString& first, const QString& second) {
                         session->open(first, second);
                         window.workspaces().show(Workspace::Compare);
                         page->setFocus();
                     });
    QObject::connect(session, &CompareSession::announced, &window.document(), &Document::announced);
}

/// In a window of its own over the dialog, so that the export is still there to finish afterwards.
void offerComparison(ExportDialog& dialog, const FormatRegistry& formats) {
    QObject::connect(
        &dialog, &ExportDialog::comparisonRequested, &dialog, [&dialog, &formats](const ComparePair& pair) {
            auto* viewer = new QDialog(&dialog);
            viewer->setObjectName("exportComparison");
            viewer->setAttribute(Qt::WA_DeleteOnClose);
            viewer->setWindowTitle(MainWindow::tr("The Scene and Its Export"));
            auto* session = new CompareSession(formats);
            auto* column = new QVBoxLayout(viewer);
            column->setContentsMargins(0, 0, 0, 0);
            column->addWidget(new ComparePage(*session, {}));
            // After the page, which must go first.
            session->setParent(viewer);
            session->open(pair);
            viewer->resize(dialog.parentWidget() ? dialog.parentWidget()->size() * 0.94 : QSize(1200, 720));
            viewer->open();
        });
}

} // namespace keyloom
