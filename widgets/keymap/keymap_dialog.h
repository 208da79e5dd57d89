#pragma once

#include "widgets/keymap/window_keymap.h"

#include <QComboBox>
#include <QDialog>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace keyloom {

/// Chooses a preset, and changes the keys of any command or the buttons of any gesture. Changes apply at once.
class KeymapDialog final : public QDialog {
    Q_OBJECT

public:
    KeymapDialog(WindowKeymap& keymap, QMainWindow& window);

private:
    QLayout* editingRow();
    QLayout* buttonRow();
    void fillList();
    void showBindings();
    void showCurrent();
    QString currentName() const;
    QStringList currentTexts() const;
    void assign(bool keepsOthers);
    /// With no texts, the binding goes back to the preset's.
    void setBinding(const std::optional<QStringList>& texts);
    void importFile();
    void exportFile();
    void say(const QString& message, bool isError = false);

    WindowKeymap& m_keymap;
    QMainWindow& m_window;
    QComboBox* m_presets;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QWidget* m_editing;
    QKeySequenceEdit* m_key;
    QLineEdit* m_chord;
    QLabel* m_message;
};

} // namespace keyloom
