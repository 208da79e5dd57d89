#include "widgets/files/prompts.h"

#include "core/base/tr.h"
#include "widgets/style/message_list.h"
#include "widgets/style/theme.h"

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

/// Cancel is the default, so that a stray Enter does no harm.
bool confirm(QWidget* parent, const char* icon, const QString& headline, const QString& details,
             const QString& goAhead) {
    QMessageBox box(parent);
    setUp(box, icon, headline, details);
    QPushButton* yes = box.addButton(goAhead, QMessageBox::AcceptRole);
    yes->setObjectName("goAhead");
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == yes;
}

QString detailsOf(const Diagnostic& error) {
    const QString file = QDir::toNativeSeparators(error.file);
    const QString place = error.line > 0 ? Tr::tr("%1, line %2").arg(file).arg(error.line) : file;
    return (place.isEmpty() ? QString() : place + '\n') + asSentence(error.message);
}

} // namespace

void showError(QWidget* parent, const QString& headline, const Diagnostic& error) {
    QMessageBox box(parent);
    setUp(box, "loss", headline, detailsOf(error));
    box.exec();
}

bool confirmReplacing(QWidget* parent, const QStringList& paths) {
    return confirm(parent, "warning", Tr::tr("The export would replace what is already there:"),
                   QDir::toNativeSeparators(paths.mid(0, 10).join('\n')), Tr::tr("&Replace"));
}

bool confirmLosses(QWidget* parent, const Diagnostics& losses) {
    QStringList lines;
    for (const Diagnostic& loss : losses) {
        if (loss.severity != Severity::Note)
            lines.append(QFileInfo(loss.file).fileName() + ": " + asSentence(loss.message));
    }
    return confirm(parent, "loss", Tr::tr("These exports do not keep everything:"), lines.mid(0, 10).join('\n'),
                   Tr::tr("&Export Anyway"));
}

bool confirmOverwritingChanges(QWidget* parent, const QString& name) {
    return confirm(parent, "warning", Tr::tr("%1 has changed on disk since it was opened here.").arg(name),
                   Tr::tr("Saving will replace those changes. To keep both, use Save Project As."),
                   Tr::tr("&Replace"));
}

bool offerToLocate(QWidget* parent, const QString& headline, const Diagnostic& error) {
    return confirm(parent, "loss", headline, detailsOf(error), Tr::tr("&Locate..."));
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
