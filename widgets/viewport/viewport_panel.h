#pragma once

#include "core/document/document.h"
#include "widgets/common/viewport_tool.h"

#include <QMenu>
#include <QToolBar>

namespace keyloom {

class Viewport;

/// The viewport with its commands or, where OpenGL 3.3 is missing, a notice in its place.
class ViewportPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Document& document, QWidget* parent = nullptr);

    QMenu* menu() const { return m_menu; }
    /// For the window's own commands, which come before the viewport's.
    void prependActions(const QList<QAction*>& actions);

    /// Gives the left button to another panel's tool; null gives it back. The tool must last until then, or until
    /// the panel goes.
    void setGuestTool(ViewportTool* tool);
    /// For a guest tool whose highlights have changed.
    void redraw();
    Camera camera() const;
    void setCamera(const Camera& camera);
    DisplayOptions display() const;

Q_SIGNALS:
    /// The user chose one of the viewport's own tools in place of the guest.
    void guestToolDropped();

private:
    void addCameraActions();
    void addDisplayActions();
    void addLevelChooser(Document& document);

    Viewport* m_viewport = nullptr;
    QMenu* m_menu;
    QToolBar* m_bar;
};

} // namespace keyloom
