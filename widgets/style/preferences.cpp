#include "widgets/style/preferences.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "widgets/style/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>

namespace keyloom {

Preferences Preferences::stored() {
    return {QSettings().value("look/language").toString(), QSettings().value("look/theme") == "light"};
}

void Preferences::store() const {
    QSettings().setValue("look/language", language);
    QSettings().setValue("look/theme", isLight ? "light" : "dark");
}

void editPreferences(QWidget* parent) {
    const Preferences before = Preferences::stored();
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Preferences"));
    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(Tr::tr("As the system"), "");
    const QHash<QString, QString> names{
        {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
    for (const QString& code : languageCodes())
        language->addItem(names.value(code, QLocale(code).nativeLanguageName()), code);
    language->setCurrentIndex(std::max(0, language->findData(before.language)));
    auto* theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({Tr::tr("Dark theme"), Tr::tr("Light theme")});
    theme->setCurrentIndex(before.isLight ? 1 : 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->addRow(Tr::tr("&Language"), language);
    form->addRow(Tr::tr("&Theme"), theme);
    form->addRow(plainLabel(
        Tr::tr("Both take effect when Keyloom next starts.\nThe translations were made by a language model."),
        "dim"));
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted)
        Preferences{language->currentData().toString(), theme->currentIndex() == 1}.store();
}

} // namespace keyloom
