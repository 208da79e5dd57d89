#pragma once

#include "core/io/format_plugin.h"

#include <QImage>

namespace keyloom::obj8 {

/// Decides what a TEXTURE line says, and adds the image files that must lie beside the output.
class TextureFiles {
public:
    TextureFiles(const Scene& scene, QString path, Export& report)
        : m_scene(scene), m_path(std::move(path)), m_report(report) {}

    /// An image under its own name where it has one, so that liveries keep working: left where it is if the output
    /// can reach it, and copied otherwise. `pixels` are written if its own bytes will not do.
    QString reference(int imageIndex, const QImage& pixels, bool isTinted, const QString& suffix);
    /// Named after the output.
    QString addGenerated(const QString& suffix, const QByteArray& png);

private:
    QString addFile(const QString& wantedName, const QByteArray& bytes);

    const Scene& m_scene;
    QString m_path;
    Export& m_report;
    QHash<QString, QByteArray> m_written;
};

} // namespace keyloom::obj8
