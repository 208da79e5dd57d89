#include "widgets/viewport/node_menu.h"

#include "widgets/common/long_edit.h"
#include "widgets/style/panel.h"

namespace keyloom {

NodeMenu::NodeMenu(const QString& title, Stage& stage, QWidget* owner)
    : QMenu(title, owner), m_stage(stage), m_owner(owner) {
    connect(&stage.document, &Document::changed, this, [this](Changes changes) {
        if (!(changes & Change::Selection))
            return;
        for (const auto& [action, needs] : std::as_const(m_needs))
            offer(action, needs);
    });
}

void NodeMenu::offer(QAction* action, int needs) const {
    action->setVisible(!(needs & (state().scene.isFlat ? Deep : Flat)));
    action->setEnabled(!(needs & Selection) || !state().nodes.isEmpty());
}

QAction* NodeMenu::add(QMenu* menu, const ActionSpec& spec, int needs, const std::function<void()>& run) {
    QAction* action = keyloom::addAction(m_owner, spec, run);
    menu->addAction(action);
    m_needs.emplace_back(action, needs);
    if (needs & Selection)
        m_selectionActions.append(action);
    offer(action, needs);
    return action;
}

QAction* NodeMenu::addEdit(QMenu* menu, const ActionSpec& spec, int needs, const NodeCommand& command) {
    return add(menu, spec, needs,
               [this, command, label = QString(spec.text).remove('&')] { runEdit(label, command); });
}

bool NodeMenu::runEdit(const QString& label, const NodeCommand& command) const {
    const Posing posing = m_stage.beginPosing();
    const auto outcome = workOut(m_stage.document, label, [command, posing](const EditState& before) {
        NodeEdit edit{before, posing};
        Result<CheckedState> after =
            command(edit).map([&](const EditState& made) { return CheckedState(made, before.keys); });
        return std::pair(std::move(after), edit.notice);
    });
    const bool isMade = outcome && m_stage.edit(label, outcome->first);
    if (isMade && !outcome->second.isEmpty())
        m_stage.announce(outcome->second);
    return isMade;
}

} // namespace keyloom
