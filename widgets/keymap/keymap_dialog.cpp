#include "widgets/keymap/keymap_dialog.h"

#include "widgets/keymap/command_list.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QSaveFile>

namespace keyloom {
namespace {

enum Column : std::uint8_t { CommandColumn, PlaceColumn, KeysColumn };
constexpr qint64 largestFile = 1 << 20;

void addButton(QBoxLayout* row, const char* name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    row->addWidget(button);
}

} // namespace

KeymapDialog::KeymapDialog(WindowKeymap& keymap, QMainWindow& window)
    : QDialog(&window),
      m_keymap(keymap),
      m_window(window),
      m_presets(new QComboBox),
      m_search(new QLineEdit),
      m_list(new QTreeWidget),
      m_editing(new QWidget),
      m_key(new QKeySequenceEdit),
      m_chord(new QLineEdit),
      m_message(plainLabel()) {
    setWindowTitle(tr("Keys and Mouse"));
    resize(780, 560);
    m_presets->setAccessibleName(tr("Preset"));
    for (const auto& [id, label] : WindowKeymap::presets())
        m_presets->addItem(label, id);
    m_search->setObjectName("keymapSearch");
    m_search->setAccessibleName(tr("Search the commands"));
    m_search->setPlaceholderText(tr("Search by command, menu or key"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setHeaderLabels({tr("Command"), tr("Where"), tr("Shortcuts")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(CommandColumn, 270);
    m_list->header()->resizeSection(PlaceColumn, 230);
    m_message->setObjectName("keymapMessage");
    m_message->setWordWrap(true);
    m_editing->setLayout(editingRow());

    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(tr("Preset"), "dim"));
    top->addWidget(m_presets);
    top->addWidget(m_search, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_editing);
    layout->addWidget(m_message);
    layout->addLayout(buttonRow());

    connect(m_presets, &QComboBox::activated, this, [this] {
        (void)m_keymap.setKeymap({m_presets->currentData().toString(), m_keymap.keymap().bindings});
    });
    connect(m_search, &QLineEdit::textChanged, this, &KeymapDialog::showBindings);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeymapDialog::showCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [this] { (m_key->isVisible() ? static_cast<QWidget*>(m_key) : m_chord)->setFocus(); });
    connect(&keymap, &WindowKeymap::changed, this, &KeymapDialog::showBindings);
    fillList();
    showCurrent();
    if (!keymap.problem().isEmpty())
        say(keymap.problem(), true);
    m_search->setFocus();
}

QLayout* KeymapDialog::editingRow() {
    m_key->setAccessibleName(tr("New key"));
    m_chord->setObjectName("keymapChord");
    m_chord->setAccessibleName(tr("New mouse button"));
    // One stroke is a shortcut; the field would go on to record three more.
    connect(m_key, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
        if (keys.count() > 1)
            m_key->setKeySequence(keys[keys.count() - 1]);
    });
    connect(m_chord, &QLineEdit::returnPressed, this, [this] { assign(false); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_key, 1);
    row->addWidget(m_chord, 1);
    addButton(row, "keymapReplace", tr("Replace"), [this] { assign(false); });
    addButton(row, "keymapAdd", tr("Add"), [this] { assign(true); });
    addButton(row, "keymapClear", tr("Clear"), [this] { setBinding(QStringList()); });
    addButton(row, "keymapRestore", tr("Restore"), [this] { setBinding(std::nullopt); });
    return row;
}

QLayout* KeymapDialog::buttonRow() {
    auto* row = new QHBoxLayout;
    addButton(row, "keymapImport", tr("Import..."), [this] { importFile(); });
    addButton(row, "keymapExport", tr("Export..."), [this] { exportFile(); });
    addButton(row, "keymapRestoreAll", tr("Restore All"), [this] {
        if (!m_keymap.keymap().bindings.isEmpty() &&
            QMessageBox::question(this, windowTitle(),
                                  tr("Forget all of your changes to the keys and the mouse?")) == QMessageBox::Yes)
            (void)m_keymap.setKeymap({m_keymap.keymap().preset});
    });
    row->addStretch();
    addButton(row, "keymapClose", tr("Close"), [this] { accept(); });
    return row;
}

void KeymapDialog::fillList() {
    const auto add = [this](const QString& name, const QString& text, const QString& place) {
        auto* item = new QTreeWidgetItem(m_list, {text, place});
        item->setData(CommandColumn, Qt::UserRole, name);
        item->setForeground(PlaceColumn, theme::dimText);
    };
    for (const WindowCommand& command : commandsOf(m_window)) {
        if (!command.action->objectName().isEmpty())
            add(command.action->objectName(), command.text, command.place);
    }
    for (int gesture = 0; gesture < gestureCount; ++gesture)
        add(gestureName(MouseGesture(gesture)), gestureLabel(MouseGesture(gesture)),
            tr("Mouse, in Curves and Dope Sheet"));
    showBindings();
}

void KeymapDialog::showBindings() {
    m_presets->setCurrentIndex(m_presets->findData(m_keymap.keymap().preset));
    QMap<QString, QString> texts;
    const KeyBindings bindings = m_keymap.bindings();
    for (const auto& [name, chords] : bindings.asKeyValueRange())
        texts.insert(name, chords.join("   "));
    for (const QAction* action : namedActions(m_window))
        texts.insert(action->objectName(), keysText(action->shortcuts()));
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString name = item->data(CommandColumn, Qt::UserRole).toString();
        QFont weight = font();
        weight.setBold(m_keymap.keymap().bindings.contains(name));
        item->setText(KeysColumn, texts.value(name));
        item->setFont(CommandColumn, weight);
        item->setFont(KeysColumn, weight);
        item->setHidden(
            !containsWords(item->text(CommandColumn) + ' ' + item->text(PlaceColumn) + ' ' + item->text(KeysColumn),
                           m_search->text()));
    }
}

QString KeymapDialog::currentName() const {
    return m_list->currentItem() ? m_list->currentItem()->data(CommandColumn, Qt::UserRole).toString() : QString();
}

QStringList KeymapDialog::currentTexts() const {
    const auto* action = m_window.findChild<QAction*>(currentName());
    if (!action)
        return m_keymap.bindings().value(currentName());
    QStringList texts;
    for (const QKeySequence& key : action->shortcuts())
        texts << key.toString(QKeySequence::PortableText);
    return texts;
}

void KeymapDialog::showCurrent() {
    const std::optional<MouseGesture> gesture = findGesture(currentName());
    m_editing->setEnabled(m_list->currentItem());
    m_key->setVisible(!gesture);
    m_key->clear();
    m_chord->setVisible(gesture.has_value());
    m_chord->clear();
    m_chord->setPlaceholderText(gesture >= MouseGesture::Fine ? tr("Shift, Ctrl or Alt")
                                                              : tr("Such as Alt+Middle, or K+Left"));
    say(gesture ? tr("Type the buttons, then press Replace or Add.")
                : tr("Pick a command, press its new key, then press Replace or Add. Your changes show in bold."));
}

void KeymapDialog::assign(bool keepsOthers) {
    const std::optional<MouseGesture> gesture = findGesture(currentName());
    const QString text =
        gesture ? m_chord->text().trimmed() : m_key->keySequence().toString(QKeySequence::PortableText);
    if (gesture && !parseChord(text, *gesture))
        return say(tr("Nothing was changed: %1.").arg(parseChord(text, *gesture).error().message), true);
    if (text.isEmpty())
        return say(tr("Click the field and press the new key first."), true);

    // Whatever had the key in the same place loses it.
    Keymap keymap = m_keymap.keymap();
    QStringList messages;
    const auto* action = m_window.findChild<QAction*>(currentName());
    for (const WindowCommand& other : action ? commandsOf(m_window) : QList<WindowCommand>()) {
        if (other.action == action || !other.action->shortcuts().contains(m_key->keySequence()))
            continue;
        if (WindowKeymap::shareReach(*action, *other.action)) {
            messages << tr("The key was taken from \"%1\".").arg(other.text);
            if (keymap.bindings.contains(other.action->objectName()))
                keymap.bindings[other.action->objectName()].removeAll(text);
        } else if (other.action->shortcutContext() != action->shortcutContext()) {
            messages << tr("\"%1\" has the key too; the command of the panel under the pointer comes first.")
                            .arg(other.text);
        }
    }
    QStringList texts = keepsOthers ? currentTexts() << text : QStringList(text);
    texts.removeDuplicates();
    keymap.bindings.insert(currentName(), texts);
    (void)m_keymap.setKeymap(keymap);
    showCurrent();
    say(messages.join(' '));
}

void KeymapDialog::setBinding(const std::optional<QStringList>& texts) {
    Keymap keymap = m_keymap.keymap();
    if (texts)
        keymap.bindings.insert(currentName(), *texts);
    else
        keymap.bindings.remove(currentName());
    (void)m_keymap.setKeymap(keymap);
}

void KeymapDialog::importFile() {
    QFile file(QFileDialog::getOpenFileName(this, tr("Import Keymap"), {}, tr("Keymaps (*.json)")));
    if (file.fileName().isEmpty())
        return;
    const Status status = file.open(QIODevice::ReadOnly)
                              ? keymapFromJson(file.read(largestFile)).and_then([this](const Keymap& keymap) {
                                    return m_keymap.setKeymap(keymap);
                                })
                              : fail(file.errorString());
    if (status)
        return say(tr("Imported %1.").arg(file.fileName()));
    say(Diagnostic{Severity::Error, file.fileName(), status.error().line, status.error().message}.toString(), true);
}

void KeymapDialog::exportFile() {
    QSaveFile file(QFileDialog::getSaveFileName(this, tr("Export Keymap"), "keymap.json", tr("Keymaps (*.json)")));
    if (file.fileName().isEmpty())
        return;
    if (!file.fileName().endsWith(".json", Qt::CaseInsensitive))
        return say(tr("A keymap's name must end in .json."), true);
    const bool isSaved =
        file.open(QIODevice::WriteOnly) && file.write(keymapToJson(m_keymap.keymap())) >= 0 && file.commit();
    say(isSaved ? tr("Exported %1.").arg(file.fileName())
                : Diagnostic{Severity::Error, file.fileName(), 0, file.errorString()}.toString(),
        !isSaved);
}

void KeymapDialog::say(const QString& message, bool isError) {
    m_message->setText(message);
    m_message->setStyleSheet("color: " + (isError ? theme::invalid : theme::dimText).name());
}

} // namespace keyloom
