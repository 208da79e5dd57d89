#include "core/io/image_files.h"

#include "core/base/tr.h"
#include "core/image/image_codec.h"
#include "core/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QMimeDatabase>

namespace keyloom {

bool isImageFile(const QByteArray& bytes, const QString& name) {
    if (imageSize(bytes).isValid() || bytes.startsWith("\xABKTX") ||
        QMimeDatabase().mimeTypeForData(bytes).name().startsWith("image/"))
        return true;
    // Most TGA files have no signature, only a colour map's type and an image type in their second and third bytes.
    return name.endsWith(".tga", Qt::CaseInsensitive) && bytes.size() > 18 && uchar(bytes[1]) <= 1 &&
           QByteArrayView("\x01\x02\x03\x09\x0a\x0b").contains(bytes[2]);
}

Image loadImageFile(const QString& folder, const QString& reference, Warnings& warnings, int line,
                    const QStringList& otherExtensions) {
    const Reference found = locateReference(folder, reference, otherExtensions);
    Image image{reference};
    if (isAbsoluteReference(reference)) {
        const QString nearby =
            QDir(QDir(folder).absolutePath()).relativeFilePath(QFileInfo(found.path).absoluteFilePath());
        image.path = found.path.isEmpty() || nearby.startsWith("../../") ? fileNameIn(reference) : nearby;
    }
    if (!reportReference(found, folder, reference, warnings, line) && found.path.isEmpty())
        warnings.warn(Tr::tr("texture '%1' was not found; put it beside the file to see it").arg(image.path), line);
    if (found.path.isEmpty())
        return image;

    const Result<QByteArray> bytes = readFile(found.path);
    if (!bytes)
        warnings.warn(Tr::tr("texture '%1': %2").arg(image.path, bytes.error().message), line);
    else if (!isImageFile(*bytes, found.path))
        warnings.warn(Tr::tr("texture '%1' is not an image, and was left out").arg(image.path), line);
    else
        image.bytes = *bytes;
    return image;
}

} // namespace keyloom
