#include "widgets/files/import_dialog.h"

#include "core/base/tr.h"
#include "widgets/files/options_form.h"
#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

namespace keyloom {

std::optional<Options> askImportOptions(QWidget* parent, const QString& path, const FormatInfo& format,
                                        const Options& initial) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Import Options"));
    dialog.setMinimumWidth(440);
    auto* form = new QFormLayout;
    auto* fields = new OptionsForm(form, &dialog);
    fields->setSpecs(format.readOptions, initial);
    QLabel* problem = plainLabel({}, "dim");
    problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(plainLabel(QFileInfo(path).fileName(), "heading"));
    layout->addLayout(form);
    layout->addWidget(problem, 1);
    layout->addWidget(buttons);

    const auto check = [&] {
        const Status checked = fields->options().check(format.readOptions, format.name);
        problem->setText(checked ? Tr::tr("What you leave as it is comes from the file.")
                                 : asSentence(checked.error().message));
        buttons->button(QDialogButtonBox::Open)->setEnabled(checked.has_value());
    };
    check();
    QObject::connect(fields, &OptionsForm::edited, &dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(fields->options()) : std::nullopt;
}

} // namespace keyloom
