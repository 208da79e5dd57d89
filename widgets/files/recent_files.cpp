#include "widgets/files/recent_files.h"

#include "core/base/product.h"

#include <QFileInfo>
#include <QSettings>

namespace keyloom {
namespace {

constexpr QLatin1String setting("files/recent");
constexpr qsizetype most = 12;

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(setting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentFile(const QString& path) {
    QStringList paths = QSettings().value(setting).toStringList();
    if (path.isEmpty() || path.startsWith(sampleFolder()) || paths.value(0) == path)
        return;
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(setting, paths.mid(0, most));
}

} // namespace keyloom
