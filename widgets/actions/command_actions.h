#pragma once

#include "core/document/document.h"

#include <QAction>

class QMenu;

namespace keyloom {

/// The menu entries of the registry's commands, as actions of one panel. Each is enabled while its needs are met,
/// and runs its command, or opens its form if it has parameters to ask for.
class CommandActions final : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is in one of the `owners` or, with Qt::WindowShortcut, anywhere.
    CommandActions(Document& document, const QList<QWidget*>& owners,
                   Qt::ShortcutContext context = Qt::WidgetWithChildrenShortcut);

    /// Makes the actions of a group, and puts them into the menu if there is one.
    QList<QAction*> add(const QString& group, QMenu* menu);
    /// The same for every group that has no actions in the first owner yet.
    void addOthers(QMenu* menu);
    /// Null if no action has that name.
    QAction* find(const QString& name) const { return m_offers.value(name).action; }
    QList<QAction*> needing(int flags) const;

    /// Gives every parameter of this name what the panel knows, where it returns anything.
    void supply(const char* parameter, const std::function<std::optional<Argument>()>& value) {
        m_suppliers.insert(parameter, value);
    }
    /// For an action that must first ask something, as in a file dialog. `ask` then runs the command itself.
    void askFirst(const QString& name, const std::function<void()>& ask) { m_offers[name].ask = ask; }
    /// Runs a command as its action would, with what the panel supplies.
    void run(const QString& command, const Arguments& arguments = {});
    /// For when hasTargets may answer otherwise.
    void update();

    std::function<bool()> hasTargets = [] { return true; };
    /// Called before each run.
    std::function<RunOptions()> prepare = [] { return RunOptions(); };

Q_SIGNALS:
    void succeeded(const QString& command, const keyloom::EditReport& report);

private:
    struct Offer {
        QAction* action = nullptr;
        int needs = 0;
        std::function<void()> ask;
    };

    QAction* makeAction(const EditCommand& command, const MenuEntry& entry);

    Document& m_document;
    QList<QWidget*> m_owners;
    Qt::ShortcutContext m_context;
    QMap<QString, Offer> m_offers;
    QHash<QString, std::function<std::optional<Argument>()>> m_suppliers;
};

} // namespace keyloom
