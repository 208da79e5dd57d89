#include "app/desktop/panels.h"
#include "app/desktop/reveal_panel.h"
#include "widgets/files/task_indicator.h"
#include "widgets/problems/folder_panel.h"

#include <QStatusBar>

namespace keyloom {

void addCheckPanels(MainWindow& window) {
    auto* problems = new ProblemPanel(window.document(), window.formats());
    auto* folder = new FolderPanel(window.formats(), [problems] { return problems->rules(); });
    QDockWidget* problemDock = window.addPanel({"problems", MainWindow::tr("Problems"), Place::Bottom}, problems);
    QDockWidget* folderDock =
        window.addPanel({"folderCheck", MainWindow::tr("Folder Check"), Place::Bottom, {}, true}, folder);
    const auto showProblems = revealing(window, problemDock);
    QObject::connect(problems, &ProblemPanel::attentionWanted, problemDock, showProblems);
    QObject::connect(problems, &ProblemPanel::jumping, problemDock,
                     [&window] { window.playback().setPlaying(false); });
    QObject::connect(folder, &FolderPanel::attentionWanted, folderDock, revealing(window, folderDock));
    QObject::connect(folder, &FolderPanel::openRequested, folderDock,
                     [&window](const QString& path) { window.files().open(path); });

    window.addCommand(Menu::Tools, {"checkScene", MainWindow::tr("Check for &Problems"), "warning", {Qt::Key_F7}},
                      showProblems);
    window.menu(Menu::Tools)->addActions(problems->commands() + folder->commands());
    window.menu(Menu::Tools)->addSeparator();
    window.statusBar()->addPermanentWidget(new TaskIndicator(folder->task(), true));
}

} // namespace keyloom
