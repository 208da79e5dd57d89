#pragma once

#include "widgets/actions/command_actions.h"
#include "widgets/curves/key_canvas.h"
#include "widgets/style/panel.h"

#include <QMenu>

namespace keyloom {

/// The actions that the curve editor and the dope sheet share. Their keys come from the keymap, by name.
class EditorActions final : public QObject {
    Q_OBJECT

public:
    enum class Need : std::uint8_t { Nothing, Clip, Curves, Keys };

    /// The keys work while the focus is in one of the `panels`. `canvas` gives the editor that the user means.
    EditorActions(EditorContext& context, QList<QWidget*> panels, std::function<KeyCanvas&()> canvas,
                  QObject* parent);

    EditorContext& context() const { return m_context; }
    CommandActions& commands() const { return *m_commands; }
    KeyCanvas& canvas() const { return m_canvas(); }
    /// The curves with selected keys, or else all on show.
    QList<TrackId> targetCurves() const;

    QAction* add(QMenu* menu, const ActionSpec& spec, Need need, const std::function<void()>& run);
    QAction* addToggle(QMenu* menu, const ActionSpec& spec, Need need, const std::function<bool()>& isOn,
                       const std::function<void(bool)>& set);
    QAction* addOption(QMenu* menu, const ActionSpec& spec, bool EditorOptions::*option);
    /// Exclusive choices. `current` gives the one to tick, or -1.
    void addChoices(QMenu* menu, const QList<ActionSpec>& choices, Need need, const std::function<int()>& current,
                    const std::function<void(int)>& choose);
    /// Ticks the one of these actions that `current` gives, or none for -1.
    void tick(const QList<QAction*>& choices, const std::function<int()>& current);
    /// With an action of the same name, whose key opens it at the pointer.
    QMenu* addSubmenu(QMenu* menu, const ActionSpec& spec);
    /// Runs whenever what the actions show may have changed.
    void onUpdate(const std::function<void()>& update);

    /// Puts the named actions and submenus on a tool bar. "|" is a separator, and "" a stretch.
    void fill(QToolBar* bar, std::initializer_list<const char*> names) const;

private:
    void update() const;

    EditorContext& m_context;
    QList<QWidget*> m_panels;
    std::function<KeyCanvas&()> m_canvas;
    CommandActions* m_commands;
    std::vector<std::function<void()>> m_updates;
    QMap<QString, QAction*> m_actions;
    QMap<QString, QMenu*> m_submenus;
};

// Each stands in a file of its own.
void addKeyActions(EditorActions& actions, QMenu* menu);
void addCurveActions(EditorActions& actions, QMenu* menu);

} // namespace keyloom
