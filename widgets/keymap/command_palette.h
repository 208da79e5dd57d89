#pragma once

#include "widgets/keymap/command_list.h"

#include <QFrame>
#include <QLineEdit>
#include <QPointer>
#include <QTreeWidget>

namespace keyloom {

/// Finds any of the window's commands by a few words, and runs it.
class CommandPalette final : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(QMainWindow& window);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void run(QTreeWidgetItem* item);

    QMainWindow& m_window;
    QLineEdit* m_words;
    QTreeWidget* m_list;
    QList<QPointer<QAction>> m_listed;
    QStringList m_recent; ///< By place and text; the latest first.
};

} // namespace keyloom
