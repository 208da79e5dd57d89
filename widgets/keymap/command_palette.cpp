#include "widgets/keymap/command_palette.h"

#include "widgets/style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace keyloom {

CommandPalette::CommandPalette(QMainWindow& window)
    : QFrame(&window, Qt::Popup), m_window(window), m_words(new QLineEdit), m_list(new QTreeWidget) {
    setObjectName("palette");
    setAccessibleName(tr("Command palette"));
    m_words->setAccessibleName(tr("Search the commands"));
    m_words->setPlaceholderText(tr("Type a few words of a command"));
    m_words->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 270);
    m_list->header()->resizeSection(1, 230);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_words, &QLineEdit::returnPressed, this, [this] { run(m_list->currentItem()); });
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
}

void CommandPalette::open() {
    m_words->clear();
    search();
    resize(QSize(680, 420).boundedTo(m_window.size()));
    move(
        m_window.mapToGlobal(QPoint((m_window.width() - width()) / 2, std::min(70, m_window.height() - height()))));
    show();
    m_words->setFocus();
}

void CommandPalette::search() {
    const QString words = m_words->text().simplified();
    QList<WindowCommand> commands = commandsOf(m_window);
    commands.removeIf([&](const WindowCommand& command) {
        return !command.action->isVisible() || !containsWords(command.place + ' ' + command.text, words);
    });
    const auto rankOf = [&](const WindowCommand& command) {
        const int match =
            command.text.startsWith(words, Qt::CaseInsensitive) ? 0 : (containsWords(command.text, words) ? 1 : 2);
        return std::tuple(!command.action->isEnabled(), match,
                          std::size_t(m_recent.indexOf(command.place + command.text)));
    };
    std::stable_sort(commands.begin(), commands.end(),
                     [&](const WindowCommand& a, const WindowCommand& b) { return rankOf(a) < rankOf(b); });

    m_list->clear();
    m_listed.clear();
    for (const WindowCommand& command : std::as_const(commands)) {
        auto* item = new QTreeWidgetItem(
            m_list, {command.text, command.place, keysText(command.action->shortcuts().mid(0, 2))});
        item->setDisabled(!command.action->isEnabled());
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        if (command.action->isChecked())
            item->setIcon(0, theme::icon("tick"));
        if (!item->isDisabled())
            item->setForeground(1, theme::dimText);
        m_listed.append(command.action);
    }
    if (commands.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("No command has those words.")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::run(QTreeWidgetItem* item) {
    QAction* action = m_listed.value(m_list->indexOfTopLevelItem(item));
    if (!action || !action->isEnabled())
        return;
    m_recent.removeAll(item->text(1) + item->text(0));
    m_recent.prepend(item->text(1) + item->text(0));
    hide();
    action->trigger();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    // No key may reach the window's shortcuts from here.
    event->accept();
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (event->type() == QEvent::KeyPress && movesInList)
        QApplication::sendEvent(m_list, event);
    return movesInList || event->type() == QEvent::ShortcutOverride;
}

} // namespace keyloom
