#pragma once

#include "widgets/curves/editor_context.h"

#include <QLineEdit>
#include <QMenu>

namespace keyloom {

class KeyCanvas;

/// The curve editor and the dope sheet, with the commands and the choices that they share.
class KeyEditors final : public QObject {
    Q_OBJECT

public:
    /// The two panels are the caller's to place, and must go before this does.
    KeyEditors(Document& document, Playback& playback, QObject* parent = nullptr);

    EditorContext& context() { return m_context; }
    QWidget* curvePanel() const { return m_curvePanel; }
    QWidget* sheetPanel() const { return m_sheetPanel; }
    QMenu* keysMenu() const { return m_keysMenu; }
    QMenu* curvesMenu() const { return m_curvesMenu; }

Q_SIGNALS:
    /// A command needs this panel to be on show.
    void panelWanted(QWidget* panel);

private:
    QWidget* withSearch(QWidget* list);
    KeyCanvas& meantCanvas();

    EditorContext m_context;
    QWidget* m_curvePanel;
    QWidget* m_sheetPanel;
    QMenu* m_keysMenu;
    QMenu* m_curvesMenu;
    std::array<KeyCanvas*, 2> m_canvases{}; ///< The one that was used last comes first.
    QList<QLineEdit*> m_searches;
};

} // namespace keyloom
