#include "app/desktop/panels.h"
#include "widgets/clips/clip_panel.h"
#include "widgets/files/task_indicator.h"
#include "widgets/tools/tool_panel.h"

#include <QStatusBar>

namespace keyloom {

void addToolPanels(MainWindow& window) {
    auto* session = new ToolSession(window.document(), &window);
    auto* tools = new ToolPanel(*session);
    auto* clips = new ClipPanel(window.document(), *session, window.formats());
    QDockWidget* toolDock =
        window.addPanel({"tools", MainWindow::tr("Tools"), Place::Right, Workspace::Animate}, tools);
    QDockWidget* clipDock = window.addPanel({"clipList", MainWindow::tr("Clips"), Place::Left}, clips);
    const auto revealing = [&window](QDockWidget* dock) {
        return [&window, dock] {
            if (window.workspaces().current() == Workspace::Compare)
                window.workspaces().show(Workspace::Animate);
            dock->show();
            dock->raise();
        };
    };
    QObject::connect(session, &ToolSession::started, toolDock, revealing(toolDock));
    QObject::connect(session, &ToolSession::started, tools, qOverload<>(&QWidget::setFocus));
    QObject::connect(clips, &ClipPanel::attentionWanted, clipDock, revealing(clipDock));
    // A preview with no Apply or Cancel in sight would pass for an edit.
    QObject::connect(toolDock->toggleViewAction(), &QAction::toggled, session, [session](bool isOpen) {
        if (!isOpen)
            session->cancel();
    });

    QMenu* menu = window.menu(Menu::Tools);
    menu->addActions(tools->addTools(MainWindow::tr("Curves"), curveTools()));
    menu->addSeparator();
    menu->addActions(tools->addTools(MainWindow::tr("From capture to a game loop"), loopTools()));
    menu->addSeparator();
    clips->menu()->addActions(tools->addTools(MainWindow::tr("Clip"), clipTools()));
    window.addMenu(clips->menu());
    window.statusBar()->addPermanentWidget(new TaskIndicator(clips->loading(), true));
}

} // namespace keyloom
