#include "app/desktop/panels.h"
#include "app/desktop/project_commands.h"
#include "core/project/sources.h"
#include "widgets/files/task_indicator.h"
#include "widgets/project/project_panel.h"
#include "widgets/viewport/viewport_panel.h"

#include <QFileInfo>
#include <QStatusBar>

namespace keyloom {
namespace {

void offerUpdate(MainWindow& window, ProjectCommands& commands, const QString& path) {
    Q_EMIT commands.remarked(path, false, "warning", MainWindow::tr("Changed on disk"));
    QList<NoticeBar::Choice> choices{
        {"noticeUpdate", MainWindow::tr("Update, Keeping My Work"), [&commands] { commands.updateAll(); }}};
    if (path == window.document().origin().path)
        choices.append(
            {"noticeReload", MainWindow::tr("Reload, Discarding It"), [&window] { window.files().reload(); }});
    window.notices().post(MainWindow::tr("%1 has changed on disk.").arg(QFileInfo(path).fileName()), choices);
}

/// Hashing reads every source, so it is done aside.
void lookAtSources(MainWindow& window, ProjectCommands& commands, Task& task) {
    task.cancel();
    if (!window.document().origin().isProject)
        return;
    const QList<ImportRecord> sources = window.document().sources();
    task.start<QList<SourceState>>(
        {},
        [sources](const Progress&) {
            QList<SourceState> states;
            for (const ImportRecord& source : sources)
                states.append(stateOf(source));
            return states;
        },
        [&window, &commands, sources](const Result<QList<SourceState>>& states) {
            for (qsizetype index = 0; states && index < sources.size(); ++index) {
                if (states->at(index) == SourceState::Changed)
                    offerUpdate(window, commands, sources[index].path);
                else if (states->at(index) == SourceState::Missing)
                    Q_EMIT commands.remarked(sources[index].path, false, "loss",
                                             MainWindow::tr("Missing. Double-click to locate it."));
            }
        });
}

} // namespace

void addProjectPanels(MainWindow& window) {
    auto* commands = new ProjectCommands(window);
    auto* panel = new ProjectPanel(window.document());
    window.addPanel({"project", MainWindow::tr("Project"), Place::Bottom, Workspace::Animate}, panel);
    window.statusBar()->addPermanentWidget(new TaskIndicator(commands->task(), true));
    window.statusBar()->addPermanentWidget(new TaskIndicator(commands->writing(), false));

    const auto addOfSelection = [&window, commands] {
        if (const QList<NodeId>& nodes = window.document().state().nodes; nodes.isEmpty())
            Q_EMIT window.document().announced(
                MainWindow::tr("Select the node to export first. All below it goes with it."));
        else
            commands->addExport(nodes.back());
    };
    window.menu(Menu::File)->addSeparator();
    panel->addCommands(
        {window.addCommand(Menu::File,
                           {"updateFromSource",
                            MainWindow::tr("&Update from Source"),
                            "update",
                            {Qt::ControlModifier | Qt::Key_U}},
                           [commands] { commands->updateAll(); }),
         window.addCommand(Menu::File,
                           {"exportAll",
                            MainWindow::tr("Export A&ll"),
                            "export",
                            {Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_E}},
                           [commands] { commands->exportTargets(); }),
         window.addCommand(Menu::File, {"addExport", MainWindow::tr("Add Saved Export..."), "add"},
                           [commands] { commands->addExport(NodeId::None); }),
         window.addCommand(Menu::File,
                           {"addExportOfSelection", MainWindow::tr("Add Export of Selection..."), "add"},
                           addOfSelection)});

    auto* viewport = window.findChild<ViewportPanel*>();
    QObject::connect(panel, &ProjectPanel::shownChanged, viewport,
                     [viewport](NodeId holder, bool isShown) { viewport->setNodeHidden(holder, !isShown); });
    QObject::connect(viewport, &ViewportPanel::hiddenChanged, panel, [&window, viewport, panel] {
        QList<NodeId> hidden;
        for (const ImportRecord& record : window.document().scene().imports)
            hidden += viewport->isNodeHidden(record.node) ? QList{record.node} : QList<NodeId>();
        panel->setHiddenNodes(hidden);
    });
    QObject::connect(commands, &ProjectCommands::remarked, panel, &ProjectPanel::setRemark);
    QObject::connect(panel, &ProjectPanel::updateRequested, commands,
                     [commands](int import) { commands->update(import); });
    QObject::connect(panel, &ProjectPanel::locateRequested, commands, &ProjectCommands::locate);
    QObject::connect(panel, &ProjectPanel::exportRequested, commands,
                     [commands](int target) { commands->exportTargets({target}); });
    QObject::connect(panel, &ProjectPanel::editRequested, commands, &ProjectCommands::changeExport,
                     Qt::QueuedConnection);
    QObject::connect(&window.files(), &FileCommands::sourceChanged, commands,
                     [&window, commands](const QString& path) { offerUpdate(window, *commands, path); });
    QObject::connect(&window.files(), &FileCommands::opened, commands,
                     [&window, commands, task = new Task(commands)] { lookAtSources(window, *commands, *task); });
}

} // namespace keyloom
