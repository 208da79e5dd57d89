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

} // namespace keyloom
