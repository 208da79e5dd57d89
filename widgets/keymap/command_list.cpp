#include "widgets/keymap/command_list.h"

#include <QDockWidget>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace keyloom {
namespace {

QString plainText(const QAction& action) {
    static const QRegularExpression mnemonic("&(.)");
    return action.text().section('\t', 0, 0).replace(mnemonic, "\\1");
}

void collect(const QMainWindow& window, const QList<QAction*>& entries, const QString& place, QSet<QAction*>& seen,
             QList<WindowCommand>& commands) {
    for (QAction* entry : entries) {
        if (entry->isSeparator() || entry->text().isEmpty() || seen.contains(entry))
            continue;
        seen.insert(entry);
        const QMenu* submenu = entry->menu();
        if (!submenu) {
            commands.append({entry, plainText(*entry), place});
            continue;
        }
        // An action with a submenu's name opens it.
        if (auto* opener =
                submenu->objectName().isEmpty() ? nullptr : window.findChild<QAction*>(submenu->objectName())) {
            seen.insert(opener);
            commands.append({opener, plainText(*entry), place});
        }
        collect(window, submenu->actions(), place.isEmpty() ? plainText(*entry) : place + " > " + plainText(*entry),
                seen, commands);
    }
}

} // namespace

QList<QAction*> namedActions(const QMainWindow& window) {
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString name = action->objectName();
        return name.isEmpty() || name.startsWith("_q_") || name.startsWith("qt_");
    });
    return actions;
}

QList<WindowCommand> commandsOf(const QMainWindow& window) {
    QList<WindowCommand> commands;
    QSet<QAction*> seen;
    collect(window, window.menuBar()->actions(), {}, seen, commands);
    for (QAction* action : namedActions(window)) {
        if (!seen.contains(action) && !action->text().isEmpty())
            commands.append({action, plainText(*action), {}});
    }
    return commands;
}

void gatherStrayActions(const QMainWindow& window, QMenu& menu) {
    for (const WindowCommand& command : commandsOf(window)) {
        if (!command.place.isEmpty())
            continue;
        QMenu* place = &menu;
        for (const QObject* owner = command.action; owner && place == &menu; owner = owner->parent()) {
            if (const auto* dock = qobject_cast<const QDockWidget*>(owner)) {
                const QString name = dock->objectName() + "Commands";
                place = menu.findChild<QMenu*>(name);
                if (!place)
                    (place = menu.addMenu(dock->windowTitle()))->setObjectName(name);
            }
        }
        place->addAction(command.action);
    }
    menu.menuAction()->setVisible(!menu.isEmpty());
}

QString keysText(const QList<QKeySequence>& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts << key.toString(QKeySequence::NativeText);
    return texts.join("   ");
}

bool containsWords(const QString& text, const QString& words) {
    const QStringList all = words.split(' ', Qt::SkipEmptyParts);
    return std::all_of(all.begin(), all.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace keyloom
