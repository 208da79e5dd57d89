#pragma once

#include "core/formats/gltf/output.h"

namespace keyloom::gltf {

/// Adds the scene's images to the file as they are asked for.
class ImageWriter {
public:
    ImageWriter(const Scene& scene, const WriteRequest& request, Output& output)
        : m_scene(scene), m_request(request), m_output(output) {}

    /// The scene's image that an image mark holds the key or the index of; -1 if it is gone.
    int find(const QCborValue& key) const;
    /// These return the file's index, or -1 for an image that is missing or damaged. A plain one is a PNG or a
    /// JPEG.
    int plain(int image);
    int asItIs(int image);
    /// Whether plain() can write it, or else KHR_texture_basisu.
    bool isUsable(int image) { return isKtx2(image) || plain(image) >= 0; }
    bool isKtx2(int image) const { return m_scene.images.value(image).bytes.startsWith("\xABKTX"); }
    /// A white pixel.
    int standIn();

    /// Adds the pictures that lie beside the file, and names those that were lost.
    void report(Export& report) const;

private:
    int add(int image, const QByteArray& bytes, const QString& mimeType);
    QString placeBeside(const Image& image);

    const Scene& m_scene;
    const WriteRequest& m_request;
    Output& m_output;
    QHash<int, int> m_unchanged;
    QHash<int, int> m_converted;
    QMap<QString, OutputFile> m_beside; ///< By name, in lower case.
    QStringList m_lost;
    int m_standIn = -1;
};

} // namespace keyloom::gltf
