#pragma once

#include "app/desktop/file_commands.h"
#include "core/document/playback.h"

#include <QMainWindow>

namespace keyloom {

/// Puts the panels round one document, and their commands into menus.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const FormatRegistry& formats);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    FileCommands& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns the commands that also get a button.
    QList<QAction*> addFileMenu();
    QList<QAction*> addEditMenu();
    void addPanels(const QList<QAction*>& buttons);
    void addControlPanels(QDockWidget* inspector, QDockWidget* curves);
    void addMessages(const Diagnostics& aboutPlugins);
    void addHelpMenu();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void showTitle();

    Document m_document;
    Playback m_playback{m_document};
    FileCommands m_files;
    QMenu* m_windowMenu;
    bool m_mayClose = false;
};

} // namespace keyloom
