#pragma once

#include "core/document/document.h"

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

private:
    void addCameraActions();
    void addDisplayActions();
    void addLevelChooser(Document& document);

    Viewport* m_viewport = nullptr;
    QMenu* m_menu;
    QToolBar* m_bar;
};

} // namespace keyloom
