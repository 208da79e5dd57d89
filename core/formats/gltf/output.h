#pragma once

#include "core/formats/gltf/gltf_words.h"
#include "core/io/format_plugin.h"

#include <QSet>

#include <map>

namespace keyloom::gltf {

/// The file as it grows: its lists, and its one buffer.
class Output {
public:
    enum class Use : std::uint8_t { Other, Bounded, Vertices, BoundedVertices, Indices };

    Output(QString path, bool compresses) : m_path(std::move(path)), m_compresses(compresses) {}

    bool isText() const { return m_path.endsWith(".gltf", Qt::CaseInsensitive); }

    /// Returns the item's index in the top-level list.
    int add(const QString& list, const QCborMap& item);
    /// The same, and share() finds it.
    int offer(const QString& list, const QCborMap& item);
    /// The same, unless an equal item was offered or shared before.
    int share(const QString& list, const QCborMap& item);
    /// Puts an item at an index that the list has not reached yet.
    void pin(const QString& list, int index, const QCborMap& item) { m_pinned[list][index] = item; }
    /// Fills the lists up to their last pinned items.
    void settlePins();
    std::map<QString, std::vector<QCborMap>>& lists() { return m_lists; }

    /// Stores the bytes, and returns `view` with where they lie.
    QCborMap storeView(QByteArrayView bytes, QCborMap view = {});
    /// Stores what an accessor mark holds, and returns the accessor.
    QCborMap storeKept(QCborMap accessor);

    /// `header` is what the accessor's source said. Its component type is used if the numbers fit it.
    int addFloats(std::span<const float> numbers, int width, Use use, const QCborMap& header = {});
    /// In 16 bits where they fit.
    int addIntegers(std::span<const std::uint32_t> numbers, int width, Use use, const QCborMap& header = {});

    /// The main file, and for a .gltf its buffer.
    Result<QList<OutputFile>> finish(QCborMap root);

private:
    template <typename Stored, typename Number>
    QCborMap store(std::span<const Number> numbers, QCborMap accessor, Use use);
    template <typename Stored, typename Number>
    QByteArray laidOut(std::span<const Number> numbers, std::pair<int, int> shape, std::size_t stride);
    QCborMap sparseOf(std::span<const float> numbers, int width);
    int addView(const QByteArray& bytes, std::size_t stride, std::size_t elementSize, Use use);
    QCborMap compressedView(const QByteArray& bytes, std::size_t stride, Use use);

    QString m_path;
    bool m_compresses;
    std::map<QString, std::vector<QCborMap>> m_lists;
    std::map<QString, std::map<int, QCborMap>> m_pinned;
    QHash<QByteArray, int> m_shared;
    /// Primitives often share their vertices. By the view's bytes, and its stride.
    QHash<std::pair<QByteArray, std::size_t>, int> m_vertexViews;
    QByteArray m_buffer;
    qsizetype m_uncompressedSize = 0; ///< Of the buffer that compressed views stand for.
    bool m_overflows = false;
};

} // namespace keyloom::gltf
