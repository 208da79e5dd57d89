#include "widgets/curves/editor_actions.h"

#include "widgets/style/theme.h"

namespace keyloom {

EditorActions::EditorActions(EditorContext& context, QList<QWidget*> panels, std::function<KeyCanvas&()> canvas,
                             QObject* parent)
    : QObject(parent),
      m_context(context),
      m_panels(std::move(panels)),
      m_canvas(std::move(canvas)),
      m_commands(new CommandActions(context.document(), m_panels)) {
    m_commands->hasTargets = [&context] { return context.model().rowCount() > 0; };
    m_commands->supply("tracks", [&context] { return context.shownTracks(); });
    m_commands->supply("onto", [&context] { return context.chosenTracks(); });
    m_commands->supply("curves", [this] { return targetCurves(); });
    m_commands->supply("handles", [&context] {
        return context.handles().isEmpty() ? std::nullopt : std::optional(Opaque{context.handles()});
    });
    connect(&context, &EditorContext::shownTracksChanged, m_commands, &CommandActions::update);
    connect(&context.document(), &Document::gestureEnded, this, &EditorActions::update);
    connect(&context, &EditorContext::changed, this, &EditorActions::update);
    connect(&context.document(), &Document::changed, this, [this](Changes changes) {
        if (changes != Change::Playhead && !m_context.document().gestureStart())
            update();
    });
}

QList<TrackId> EditorActions::targetCurves() const {
    return m_context.state().keys.isEmpty() ? m_context.shownTracks() : m_context.state().keys.keys();
}

void EditorActions::update() const {
    for (const std::function<void()>& each : m_updates)
        each();
}

void EditorActions::onUpdate(const std::function<void()>& update) {
    m_updates.push_back(update);
    update();
}

QAction* EditorActions::add(QMenu* menu, const ActionSpec& spec, Need need, const std::function<void()>& run) {
    QAction* action = keyloom::addAction(m_panels.front(), spec, [this, run] {
        run();
        update();
    });
    for (QWidget* panel : m_panels.mid(1))
        panel->addAction(action);
    if (menu)
        menu->addAction(action);
    m_actions.insert(spec.name, action);
    if (need != Need::Nothing) {
        onUpdate([this, action, need] {
            const EditState& state = m_context.state();
            action->setEnabled(need == Need::Keys
                                   ? !state.keys.isEmpty()
                                   : (need == Need::Clip ? state.clip >= 0 : m_context.model().rowCount() > 0));
        });
    }
    return action;
}

QAction* EditorActions::addToggle(QMenu* menu, const ActionSpec& spec, Need need, const std::function<bool()>& isOn,
                                  const std::function<void(bool)>& set) {
    QAction* action = add(menu, spec, need, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    onUpdate([action, isOn] { action->setChecked(isOn()); });
    return action;
}

QAction* EditorActions::addOption(QMenu* menu, const ActionSpec& spec, bool EditorOptions::*option) {
    return addToggle(
        menu, spec, Need::Nothing, [this, option] { return m_context.options().*option; },
        [this, option](bool isOn) {
            EditorOptions options = m_context.options();
            options.*option = isOn;
            m_context.setOptions(options);
        });
}

void EditorActions::addChoices(QMenu* menu, const QList<ActionSpec>& choices, Need need,
                               const std::function<int()>& current, const std::function<void(int)>& choose) {
    QList<QAction*> actions;
    for (int index = 0; index < choices.size(); ++index)
        actions.append(add(menu, choices[index], need, [choose, index] { choose(index); }));
    tick(actions, current);
}

void EditorActions::tick(const QList<QAction*>& choices, const std::function<int()>& current) {
    for (QAction* action : choices) {
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        // Triggering toggles the tick, even if nothing then changes.
        connect(action, &QAction::triggered, this, &EditorActions::update);
    }
    onUpdate([actions = choices, current] {
        const int ticked = current();
        for (int index = 0; index < actions.size(); ++index)
            actions[index]->setChecked(index == ticked);
    });
}

QMenu* EditorActions::addSubmenu(QMenu* menu, const ActionSpec& spec) {
    QMenu* submenu = menu->addMenu(spec.icon ? theme::icon(spec.icon) : QIcon(), spec.text);
    submenu->setObjectName(spec.name);
    submenu->menuAction()->setIconText(QString(spec.text).remove('&'));
    m_submenus.insert(spec.name, submenu);
    QAction* opener = add(nullptr, spec, Need::Nothing, [submenu] { submenu->popup(QCursor::pos()); });
    connect(opener, &QAction::changed, submenu, [submenu, opener] {
        const QString key = opener->shortcut().toString(QKeySequence::NativeText);
        submenu->setTitle(key.isEmpty() ? opener->text() : opener->text() + '\t' + key);
    });
    return submenu;
}

void EditorActions::fill(QToolBar* bar, std::initializer_list<const char*> names) const {
    for (const QString name : names) {
        if (name.isEmpty())
            addStretch(bar);
        else if (name == "|")
            bar->addSeparator();
        else if (m_submenus.contains(name))
            addMenuButton(bar, m_submenus[name]);
        else
            bar->addAction(m_actions.value(name, m_commands->find(name)));
    }
}

} // namespace keyloom
