#pragma once

#include "core/document/document.h"

#include <QMenu>
#include <QToolBar>

namespace keyloom {

class ChannelList;
class CurveCanvas;

/// The channel list and the graph, with the commands that work on keys.
class CurveEditor final : public QWidget {
    Q_OBJECT

public:
    explicit CurveEditor(Document& document, QWidget* parent = nullptr);

    /// All of the editor's commands.
    QMenu* menu() const { return m_menu; }

private:
    void addKeyActions(QToolBar* bar);
    void addShapeActions(QToolBar* bar);
    void addCurveActions(QToolBar* bar);
    void addViewActions(QToolBar* bar);
    /// A submenu of exclusive choices, which `shortcut` opens at the pointer. `current` gives the one to tick, or
    /// -1.
    QMenu* addChoices(const char* name, const QString& title, const QKeySequence& shortcut,
                      const QStringList& labels, const std::function<void(int)>& choose,
                      const std::function<int()>& current);

    void showChannels();
    void insertKeysAtPlayhead();
    /// The curves with selected keys, or else all on show.
    QList<TrackId> targetCurves() const;
    void updateActions();

    Document& m_document;
    ChannelList* m_channels;
    CurveCanvas* m_canvas;
    QMenu* m_menu;
    QList<QAction*> m_needKeys;
    QList<QAction*> m_needCurves;
    std::vector<std::function<void()>> m_tickUpdaters;
};

} // namespace keyloom
