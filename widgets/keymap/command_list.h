#pragma once

#include <QAction>
#include <QMainWindow>

namespace keyloom {

struct WindowCommand {
    QAction* action = nullptr;
    QString text;
    QString place; ///< The menus that lead to it, such as "Keys > Select"; empty if none does.
};

/// The window's actions that have a name, as they are now.
QList<QAction*> namedActions(const QMainWindow& window);
/// Every entry of the menus, in their order, and then the named actions that are in none.
QList<WindowCommand> commandsOf(const QMainWindow& window);

/// Gives each named action that is in no menu an entry below `menu`, under the title of its panel.
void gatherStrayActions(const QMainWindow& window, QMenu& menu);

/// As people read them, one after another.
QString keysText(const QList<QKeySequence>& keys);
bool containsWords(const QString& text, const QString& words);

} // namespace keyloom
