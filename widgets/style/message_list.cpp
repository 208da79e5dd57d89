#include "widgets/style/message_list.h"

#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace keyloom {

MessageList::MessageList(QWidget* parent) : QListWidget(parent) {
    setWordWrap(true);
    setIconSize({16, 16});
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    keyloom::addAction(this, {"", tr("Copy"), nullptr, {QKeySequence::Copy}}, [this] {
        QStringList lines;
        for (const QListWidgetItem* item : selectedItems())
            lines.append(item->text());
        QApplication::clipboard()->setText(lines.join('\n'));
    });
}

void MessageList::addMessage(const QString& iconName, const QString& text) {
    addItem(new QListWidgetItem(theme::icon(iconName), asSentence(text)));
}

void MessageList::setDiagnostics(Diagnostics diagnostics, const QString& mainFile) {
    clear();
    std::stable_partition(diagnostics.begin(), diagnostics.end(),
                          [](const Diagnostic& each) { return each.severity != Severity::Note; });
    for (const Diagnostic& diagnostic : std::as_const(diagnostics)) {
        QString text = diagnostic.line > 0 ? tr("line %1: %2").arg(diagnostic.line).arg(diagnostic.message)
                                           : diagnostic.message;
        if (diagnostic.file != mainFile)
            text = tr("in %1, %2").arg(QFileInfo(diagnostic.file).fileName(), text);
        addMessage(diagnostic.severity == Severity::Note ? "note" : "warning", text);
    }
}

} // namespace keyloom
