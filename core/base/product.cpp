#include "core/base/product.h"

#include <QCoreApplication>
#include <QDir>

namespace keyloom {

QString productVersion() {
    return KEYLOOM_VERSION;
}

QString pluginFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/keyloom/formats");
}

QString sampleFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/keyloom/samples");
}

QFileInfoList sampleFiles() {
    QFileInfoList files = QDir(sampleFolder()).entryInfoList(QDir::Files, QDir::Name);
    const auto sameName = [](const QFileInfo& a, const QFileInfo& b) { return a.baseName() == b.baseName(); };
    files.erase(std::unique(files.begin(), files.end(), sameName), files.end());
    return files;
}

} // namespace keyloom
