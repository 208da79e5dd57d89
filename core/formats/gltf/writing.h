#pragma once

#include "core/formats/gltf/gltf_words.h"
#include "core/io/format_plugin.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <deque>
#include <map>

namespace keyloom::gltf {

/// The file as it grows: its lists, and its one buffer.
class Output {
public:
    enum class Use : std::uint8_t { Other, Bounded, Vertices, BoundedVertices, Indices };

    explicit Output(QString path) : m_path(std::move(path)) {}

    /// Returns the item's index in the top-level list.
    int add(const QString& list, const QJsonObject& item);
    /// The same, unless an equal item was added this way before.
    int share(const QString& list, const QJsonObject& item);
    void useExtension(const QString& name) { m_extensions.insert(name); }

    int addView(QByteArrayView bytes, Use use = Use::Other);
    int addFloats(std::span<const float> numbers, int width, Use use);
    /// In 16 bits where they fit.
    int addIntegers(std::span<const std::uint32_t> numbers, int width, Use use);

    /// The main file, and for a .gltf its buffer.
    Result<QList<OutputFile>> finish(QJsonObject root);

private:
    int addAccessor(QByteArrayView bytes, ComponentType type, std::size_t numbers, int width, Use use,
                    QJsonObject json = {});

    bool isText() const { return m_path.endsWith(".gltf", Qt::CaseInsensitive); }

    QString m_path;
    std::map<QString, QJsonArray> m_lists;
    QHash<QByteArray, int> m_shared;
    QSet<QString> m_extensions;
    QByteArray m_buffer;
    bool m_overflows = false;
};

struct OutputNode {
    QJsonObject json;
    int parent = -1;
};

/// What the steps of writing one file share.
struct Writing {
    const Scene& scene; ///< As withTimeClipsOnly() makes it.
    const WriteRequest& request;
    Export& report;
    Output output{request.path};
    /// The scene's nodes at their own indices, then those that the format needs besides.
    std::deque<OutputNode> nodes;
    /// For each node of the scene, those that carry its morph targets, and how many each has.
    std::map<NodeId, std::vector<std::pair<int, int>>> morphing;

    /// A further node, named after its parent.
    int addChild(int parent, const QString& role);
};

template <glm::length_t Size>
QJsonArray arrayOf(const glm::vec<Size, double>& vector) {
    QJsonArray array;
    for (glm::length_t index = 0; index < Size; ++index)
        array.append(vector[index]);
    return array;
}

Vec4 quaternionOf(const Mat3& rotation);

Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

/// The scene as the format can hold it: each control's motion is a clip, and no clip wraps or starts before 0.
Result<Scene> withTimeClipsOnly(const Scene& scene, Export& report);
void writeMeshes(Writing& writing);
Status writeClips(Writing& writing);

/// Adds materials and their textures as parts come to need them.
class MaterialWriter {
public:
    explicit MaterialWriter(Writing& writing) : m_writing(writing) {}

    struct Written {
        int index = -1; ///< -1 for the default material.
        bool needsUvs = false;
    };
    Written use(const Part& part);
    void report() const;

private:
    QJsonObject jsonOf(const Material& material);
    QJsonObject restored(const QCborMap& kept);
    void setTexture(QJsonObject& owner, const QString& key, int image, const QCborMap& kept);
    int imageFor(int image);

    Writing& m_writing;
    std::map<std::tuple<int, AlphaMode, double, bool>, Written> m_written;
    QHash<int, int> m_images;
    QStringList m_lostImages;
    QStringList m_nightGlows;
    QStringList m_withoutTangents;
    bool m_needsUvs = false;
};

} // namespace keyloom::gltf
