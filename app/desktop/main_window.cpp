#include "app/desktop/main_window.h"

#include "core/base/product.h"
#include "widgets/common/message_list.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"
#include "widgets/controls/binding_panel.h"
#include "widgets/controls/control_panel.h"
#include "widgets/curves/curve_editor.h"
#include "widgets/files/task_indicator.h"
#include "widgets/inspector/inspector.h"
#include "widgets/outliner/outliner.h"
#include "widgets/timeline/transport.h"
#include "widgets/viewport/viewport_panel.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace keyloom {

MainWindow::MainWindow(const FormatRegistry& formats)
    : m_files(m_document, formats, this), m_windowMenu(new QMenu(tr("&Window"), this)) {
    setAcceptDrops(true);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resize(QSize(1500, 920).boundedTo(screen()->availableSize()));

    QList<QAction*> buttons = addFileMenu();
    buttons += addEditMenu();
    addPanels(buttons);
    addMessages(formats.warnings());
    menuBar()->addMenu(m_windowMenu);
    addHelpMenu();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new TaskIndicator(m_files.loading(), true));
    statusBar()->addPermanentWidget(new TaskIndicator(m_files.saving(), false));

    connect(&m_files, &FileCommands::announced, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(&m_files, &FileCommands::opened, this,
            [this] { m_playback.setPlaying(!m_document.origin().isProject && m_document.moment().clip >= 0); });
    connect(&m_document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::Saved)
            showTitle();
    });
    showTitle();
}

MainWindow::~MainWindow() {
    // The panels refer to the document, which as a member would go first.
    m_document.disconnect();
    while (const QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QList<QAction*> MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        QAction* action = keyloom::addAction(this, spec, run, Qt::WindowShortcut);
        menu->addAction(action);
        return action;
    };
    QAction* open =
        add({"open", tr("&Open..."), "open", {QKeySequence::Open}}, [this] { m_files.chooseAndOpen(false); });
    add({"openWithOptions",
         tr("Open &with Options..."),
         nullptr,
         {Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_O}},
        [this] { m_files.chooseAndOpen(true); });
    QAction* reopen = add({"reopen", tr("&Reopen with Options..."), nullptr, {Qt::ControlModifier | Qt::Key_R}},
                          [this] { m_files.reopenWithOptions(); });
    QMenu* samples = menu->addMenu(tr("Open Sa&mple"));
    for (const QFileInfo& sample : sampleFiles())
        samples->addAction(sample.fileName(), this, [this, sample] { m_files.open(sample.filePath()); });
    menu->addSeparator();
    QAction* save = add({"save", tr("&Save Project"), "save", {QKeySequence::Save}}, [this] { m_files.save(); });
    QAction* saveAs =
        add({"saveAs", tr("Save Project &As..."), nullptr, {Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_S}},
            [this] { m_files.saveAs(); });
    QAction* exportScene = add({"export", tr("&Export..."), "export", {Qt::ControlModifier | Qt::Key_E}},
                               [this] { m_files.exportScene(); });
    menu->addSeparator();
    add({"quit", tr("&Quit"), nullptr, {Qt::ControlModifier | Qt::Key_Q}}, [this] { close(); });

    const auto updateActions = [=, this] {
        reopen->setEnabled(m_files.canReopen());
        for (QAction* action : {save, saveAs, exportScene})
            action->setEnabled(!m_document.origin().path.isEmpty());
    };
    updateActions();
    connect(&m_document, &Document::changed, this, updateActions);
    return {open, save, exportScene};
}

QList<QAction*> MainWindow::addEditMenu() {
    QAction* undo = m_document.history().createUndoAction(this, tr("&Undo"));
    undo->setIcon(theme::icon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.history().createRedoAction(this, tr("&Redo"));
    redo->setIcon(theme::icon("redo"));
    redo->setShortcuts({Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_Z, Qt::ControlModifier | Qt::Key_Y});
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
    return {undo, redo};
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_windowMenu->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addPanels(const QList<QAction*>& buttons) {
    auto* viewport = new ViewportPanel(m_document);
    auto* curves = new CurveEditor(m_document);
    auto* transport = new Transport(m_document, m_playback, this);
    viewport->prependActions(buttons);
    setCentralWidget(viewport);
    viewport->setFocus();
    addToolBar(Qt::BottomToolBarArea, transport);
    addDock("outliner", tr("Outliner"), new Outliner(m_document), Qt::LeftDockWidgetArea);
    QDockWidget* inspector =
        addDock("inspector", tr("Inspector"), new Inspector(m_document), Qt::RightDockWidgetArea);
    QDockWidget* curveDock = addDock("curves", tr("Curves"), curves, Qt::BottomDockWidgetArea);
    addControlPanels(inspector, curveDock);
    resizeDocks({curveDock}, {height() * 38 / 100}, Qt::Vertical);
    for (QMenu* menu : {viewport->menu(), curves->menu(), transport->menu()})
        menuBar()->addMenu(menu);
}

void MainWindow::addControlPanels(QDockWidget* inspector, QDockWidget* curves) {
    QDockWidget* bindings =
        addDock("bindings", tr("Bindings"), new BindingPanel(m_document), Qt::BottomDockWidgetArea);
    tabifyDockWidget(curves, bindings);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    curves->raise();
    // Their tabs name them already.
    for (QDockWidget* dock : {curves, bindings})
        dock->setTitleBarWidget(new QWidget(dock));

    QDockWidget* controls =
        addDock("controls", tr("Controls"), new ControlPanel(m_document, m_playback), Qt::RightDockWidgetArea);
    splitDockWidget(controls, inspector, Qt::Vertical);
    controls->hide();
    connect(&m_document, &Document::changed, this, [this, controls](Changes changes) {
        if (!(changes & Change::Bindings))
            return;
        controls->setVisible(!controlsOf(m_document.scene()).isEmpty());
        resizeDocks({controls}, {height() * 30 / 100}, Qt::Vertical);
    });
}

void MainWindow::addMessages(const Diagnostics& aboutPlugins) {
    auto* list = new MessageList;
    list->setObjectName("messageList");
    QDockWidget* dock = addDock("messages", tr("Messages"), list, Qt::RightDockWidgetArea);
    const auto shownWarnings = std::make_shared<Diagnostics>();
    const auto showMessages = [=, this] {
        *shownWarnings = m_document.editWarnings();
        list->setDiagnostics(*shownWarnings + aboutPlugins + m_document.origin().diagnostics,
                             m_document.origin().path);
        dock->setVisible(list->count() > 0);
        resizeDocks({dock}, {height() / 7}, Qt::Vertical);
    };
    showMessages();
    connect(&m_files, &FileCommands::opened, this, showMessages);
    connect(&m_document.history(), &QUndoStack::indexChanged, list, [=, this] {
        if (m_document.editWarnings() != *shownWarnings)
            showMessages();
    });
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Keyloom"), this, [this] {
        QMessageBox::about(
            this, tr("About Keyloom"),
            tr("Keyloom %1\n\nAn animation workstation, under the MIT licence.\nBuilt with Qt %2 and Assimp.")
                .arg(productVersion(), qVersion()));
    });
}

void MainWindow::showTitle() {
    const QString name = QFileInfo(m_document.origin().path).fileName();
    setWindowTitle(name.isEmpty() ? QString("Keyloom[*]") : tr("%1[*] - Keyloom").arg(name));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_document.commitGesture();
    if (m_mayClose || !m_document.isModified())
        return;
    event->ignore();
    m_files.whenEditsAreSettled([this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files.open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace keyloom
