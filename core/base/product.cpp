#include "core/base/product.h"

#include <QCoreApplication>
#include <QDir>

namespace keyloom {
namespace {

/// The programs stand in bin, and a plugin's helper program beside its plugin.
QString installed(const char* path) {
    const QString own = QCoreApplication::applicationDirPath();
    return QDir::cleanPath(own + (own.endsWith("/lib/keyloom/formats") ? "/../../../" : "/../") + path);
}

} // namespace

QString productVersion() {
    return KEYLOOM_VERSION;
}

QString pluginFolder() {
    return installed("lib/keyloom/formats");
}

QString sampleFolder() {
    return installed("share/keyloom/samples");
}

QString translationFolder() {
    return installed("share/keyloom/translations");
}

QFileInfoList sampleFiles() {
    QFileInfoList files = QDir(sampleFolder()).entryInfoList(QDir::Files, QDir::Name);
    const auto sameName = [](const QFileInfo& a, const QFileInfo& b) { return a.baseName() == b.baseName(); };
    files.erase(std::unique(files.begin(), files.end(), sameName), files.end());
    return files;
}

} // namespace keyloom
