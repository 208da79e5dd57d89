#pragma once

#include "widgets/viewport/stage.h"

#include <QMenu>

namespace keyloom {

struct ActionSpec;

/// What a command works on. It runs on a worker, so it must use nothing else that the window may change.
struct NodeEdit {
    const EditState& state;
    const Posing& posing;
    QString notice; ///< For the status bar.

    NodeId activeNode() const { return state.nodes.value(state.nodes.size() - 1); }
};
using NodeCommand = std::function<Result<EditState>(NodeEdit&)>;

/// A menu of commands on the selected nodes, each enabled only while it can do something.
class NodeMenu : public QMenu {
    Q_OBJECT

public:
    /// The actions belong to `owner`, where their shortcuts work.
    NodeMenu(const QString& title, Stage& stage, QWidget* owner);

    /// Those that need a selection, for other panels that show it.
    const QList<QAction*>& selectionActions() const { return m_selectionActions; }

protected:
    /// Flags: when an action is on offer.
    enum Need : std::uint8_t { Nothing = 0, Selection = 1, Flat = 2, Deep = 4 };

    QAction* add(QMenu* menu, const ActionSpec& spec, int needs, const std::function<void()>& run);
    /// An undo step named as the action.
    QAction* addEdit(QMenu* menu, const ActionSpec& spec, int needs, const NodeCommand& command);
    /// Returns whether the edit was made.
    bool runEdit(const QString& label, const NodeCommand& command) const;
    Stage& stage() const { return m_stage; }
    const EditState& state() const { return m_stage.state(); }

private:
    void offer(QAction* action, int needs) const;

    Stage& m_stage;
    QWidget* m_owner;
    QList<std::pair<QAction*, int>> m_needs;
    QList<QAction*> m_selectionActions;
};

} // namespace keyloom
