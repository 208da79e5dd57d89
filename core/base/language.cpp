#include "core/base/language.h"

#include "core/base/product.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace keyloom {

QStringList languageCodes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(translationFolder()).entryInfoList({"keyloom_*.qm"}))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString systemLanguage() {
    const QStringList codes = languageCodes();
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const QString& code : codes) {
            if (QLocale(code).language() == wanted.language() && QLocale(code).script() == wanted.script())
                return code;
        }
    }
    return codes.front();
}

void useLanguage(const QString& code) {
    if (code.isEmpty() || code == "en")
        return;
    qputenv("KEYLOOM_LANGUAGE", code.toLatin1());
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", translationFolder() + "/keyloom_"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(path + code))
            QCoreApplication::installTranslator(translator);
    }
}

QString forcedLanguage() {
    return qEnvironmentVariable("KEYLOOM_LANGUAGE");
}

} // namespace keyloom
