#include "widgets/files/prompts.h"

#include "core/base/tr.h"
#include "widgets/common/message_list.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace keyloom {
namespace {

/// All in the main text, which alone can be kept from being read as markup.
void setUp(QMessageBox& box, const char* icon, const QString& headline, const QString& details) {
    box.setWindowTitle("Keyloom");
    box.setIconPixmap(theme::icon(icon).pixmap(36));
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(headline + "\n\n" + details);
}

} // namespace

void showError(QWidget* parent, const QString& headline, const Diagnostic& error) {
    const QString file = QDir::toNativeSeparators(error.file);
    const QString place = error.line > 0 ? Tr::tr("%1, line %2").arg(file).arg(error.line) : file;
    QMessageBox box(parent);
    setUp(box, "loss", headline, (place.isEmpty() ? QString() : place + '\n') + asSentence(error.message));
    box.exec();
}

bool confirmReplacing(QWidget* parent, const QStringList& paths) {
    QMessageBox box(parent);
    setUp(box, "warning", Tr::tr("The export would replace what is already there:"),
          QDir::toNativeSeparators(paths.mid(0, 10).join('\n')));
    const QPushButton* replace = box.addButton(Tr::tr("&Replace"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == replace;
}

UnsavedChoice askAboutUnsavedEdits(QWidget* parent, const QString& documentName) {
    QMessageBox box(parent);
    setUp(box, "warning", Tr::tr("Save the edits to %1?").arg(documentName),
          Tr::tr("They will be lost otherwise."));
    box.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    switch (box.exec()) {
    case QMessageBox::Save: return UnsavedChoice::Save;
    case QMessageBox::Discard: return UnsavedChoice::Discard;
    default: return UnsavedChoice::Cancel;
    }
}

} // namespace keyloom
