#include "core/formats/obj8/texture_files.h"

#include "core/image/dds.h"
#include "core/image/image_codec.h"
#include "core/io/image_files.h"
#include "core/io/text.h"

#include <QDir>

namespace keyloom::obj8 {
namespace {

/// X-Plane ends a path at a space, and takes '#' for a comment.
QString safeStem(const QString& path) {
    return singleLine(QFileInfo(QString(path).replace('\\', '/')).completeBaseName())
        .replace(' ', '_')
        .replace('#', '_');
}

} // namespace

QString TextureFiles::addFile(const QString& wantedName, const QByteArray& bytes) {
    QString name = wantedName;
    for (int number = 2; m_written.value(name, bytes) != bytes; ++number)
        name = stemOf(wantedName) + QString("_%1.").arg(number) + QFileInfo(wantedName).suffix();
    if (!m_written.contains(name))
        m_report.files.append({m_path.contains('/') ? QFileInfo(m_path).dir().filePath(name) : name, bytes});
    m_written.insert(name, bytes);
    return name;
}

QString TextureFiles::addGenerated(const QString& suffix, const QByteArray& png) {
    return addFile(safeStem(m_path) + suffix + ".png", png);
}

QString TextureFiles::reference(int imageIndex, const QImage& pixels, bool isTinted, const QString& suffix) {
    const Image image = m_scene.images.value(imageIndex, {.isEmbedded = true});
    if (!image.isEmbedded && image.bytes.isEmpty())
        return singleLine(image.path).replace('\\', '/');
    if (image.isEmbedded || isTinted)
        return addGenerated(suffix, encodeMarkedPng(pixels));
    if (!isDds(image.bytes) && !image.bytes.startsWith("\x89PNG"))
        return addFile(safeStem(image.path) + ".png", encodeMarkedPng(pixels));

    const QDir folder = QFileInfo(m_path).absoluteDir();
    // A file that the user chose stays where it is, even if it has been painted on since, so long as it would ship
    // with the object.
    if (const QString chosen = folder.relativeFilePath(image.sourceFile);
        QFileInfo(image.sourceFile).isFile() && !chosen.startsWith("../../") && !chosen.contains(' ') &&
        singleLine(chosen) == chosen)
        return chosen;
    if (const QString found = locateReference(folder.path(), image.path).path;
        !found.isEmpty() && readFile(found) == image.bytes)
        return folder.relativeFilePath(QFileInfo(found).absoluteFilePath());
    return addFile(safeStem(image.path) + (isDds(image.bytes) ? ".dds" : ".png"), image.bytes);
}

} // namespace keyloom::obj8
