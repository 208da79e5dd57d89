#include "core/io/image_files.h"

#include "core/base/tr.h"
#include "core/io/files.h"

#include <QFileInfo>

namespace keyloom {

QString findImageFile(const QString& folder, const QString& reference, const QStringList& otherExtensions) {
    QString path = findReferencedFile(folder, reference);
    const QString suffix = QFileInfo(reference).suffix();
    const QString stem = suffix.isEmpty() ? reference + '.' : reference.chopped(suffix.size());
    for (const QString& extension : otherExtensions) {
        if (path.isEmpty())
            path = findReferencedFile(folder, stem + extension);
    }
    return path;
}

Image loadImageFile(const QString& folder, const QString& reference, Warnings& warnings, int line,
                    const QStringList& otherExtensions) {
    const QString path = findImageFile(folder, reference, otherExtensions);
    if (path.isEmpty()) {
        warnings.warn(Tr::tr("texture '%1' was not found; put it beside the file to see it").arg(reference), line);
        return {reference};
    }
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        warnings.warn(Tr::tr("texture '%1': %2").arg(reference, bytes.error().message), line);
    return {reference, bytes.value_or(QByteArray())};
}

} // namespace keyloom
