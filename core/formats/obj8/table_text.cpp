#include "core/formats/obj8/table_text.h"

#include "core/base/large_pages.h"
#include "core/base/parallel.h"

#include <bit>
#include <charconv>
#include <cstring>

namespace keyloom::obj8 {
namespace {

constexpr std::size_t rowsPerPiece = 2048;

/// Records, written straight into their text.
class Rows {
public:
    explicit Rows(std::size_t expectedBytes)
        : m_text(qsizetype(expectedBytes) + longestRow, Qt::Uninitialized), m_end(m_text.data()) {}

    void begin(std::string_view keyword) {
        if (const qsizetype used = m_end - m_text.constData(); m_text.size() - used < longestRow) {
            m_text.resize(2 * m_text.size());
            m_end = m_text.data() + used;
        }
        m_end = std::ranges::copy(keyword, m_end).out;
    }

    void add(std::uint32_t index) {
        *m_end++ = ' ';
        m_end = std::to_chars(m_end, m_end + 10, index).ptr;
    }

    /// As the shortest plain decimal that reads back exactly. Zero has no sign.
    void add(float number) {
        *m_end++ = ' ';
        const auto bits = std::bit_cast<std::uint32_t>(number + 0.0F);
        Recent& recent = m_recent[(bits * 0x9e3779b1U) >> 22];
        if (recent.bits == bits && recent.length > 0 && recent.length <= usualNumber) {
            // A copy of a fixed length needs no call.
            std::memmove(m_end, m_text.constData() + recent.start, usualNumber);
            m_end += recent.length;
            return;
        }
        const char* start = m_end;
        m_end = std::to_chars(m_end, m_end + longestNumber, number + 0.0F, std::chars_format::fixed).ptr;
        recent = {bits, std::uint32_t(start - m_text.constData()), std::uint32_t(m_end - start)};
    }

    void end() { *m_end++ = '\n'; }

    QByteArray finish() {
        m_text.truncate(m_end - m_text.constData());
        return m_text;
    }

private:
    static constexpr std::size_t usualNumber = 16;
    static constexpr qsizetype longestNumber = 56;
    static constexpr qsizetype longestRow = 9 * longestNumber;

    /// Where a number was written lately. Neighbouring vertices share many of theirs.
    struct Recent {
        std::uint32_t bits = 0;
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };

    QByteArray m_text;
    char* m_end;
    std::array<Recent, 1024> m_recent;
};

QByteArray formatVertices(const Mesh& mesh, std::size_t first) {
    const bool isSurface = mesh.primitive == Primitive::Triangles;
    const std::size_t last = std::min(first + rowsPerPiece, mesh.positions.size());
    Rows rows((last - first) * 96);
    for (std::size_t vertex = first; vertex < last; ++vertex) {
        const glm::vec3& at = mesh.positions[vertex];
        const glm::vec3 second = isSurface
                                     ? mesh.normals[vertex]
                                     : (mesh.colours.empty() ? glm::vec3(1) : glm::vec3(mesh.colours[vertex]));
        rows.begin(isSurface ? "VT" : "VLINE");
        for (const float number : {at.x, at.y, at.z, second.x, second.y, second.z})
            rows.add(number);
        for (int axis = 0; axis < 2 && isSurface; ++axis)
            rows.add(mesh.uvs.empty() ? 0.0F : mesh.uvs[vertex][axis]);
        rows.end();
    }
    return rows.finish();
}

QByteArray formatIndices(std::span<const std::uint32_t> indices) {
    Rows rows(indices.size() * 9);
    while (!indices.empty()) {
        const std::size_t count = indices.size() >= 10 ? 10 : 1;
        rows.begin(count == 10 ? "IDX10" : "IDX");
        for (const std::uint32_t index : indices.first(count))
            rows.add(index);
        rows.end();
        indices = indices.subspan(count);
    }
    return rows.finish();
}

std::vector<std::uint32_t> allIndices(const std::vector<Shared<Mesh>>& meshes) {
    std::size_t count = 0;
    for (const Shared<Mesh>& mesh : meshes)
        count += mesh->indices.size();
    std::vector<std::uint32_t> indices;
    reserveInLargePages(indices, count);
    std::array<std::uint32_t, 2> rows{};
    for (const Shared<Mesh>& mesh : meshes) {
        std::uint32_t& firstRow = rows[mesh->primitive == Primitive::Triangles ? 0 : 1];
        const std::size_t start = indices.size();
        indices.insert(indices.end(), mesh->indices.begin(), mesh->indices.end());
        for (const std::uint32_t offset = firstRow; std::uint32_t & index : std::span(indices).subspan(start))
            index += offset;
        // X-Plane's front faces wind clockwise.
        for (std::size_t triangle = 0; triangle < mesh->triangleCount(); ++triangle)
            std::swap(indices[start + 3 * triangle + 1], indices[start + 3 * triangle + 2]);
        firstRow += std::uint32_t(mesh->positions.size());
    }
    return indices;
}

} // namespace

TableText formatTables(const std::vector<Shared<Mesh>>& meshes) {
    std::vector<std::function<QByteArray()>> pieces;
    for (const Primitive table : {Primitive::Triangles, Primitive::Lines}) {
        for (const Shared<Mesh>& mesh : meshes) {
            for (std::size_t first = 0; mesh->primitive == table && first < mesh->positions.size();
                 first += rowsPerPiece)
                pieces.emplace_back([&mesh, first] { return formatVertices(*mesh, first); });
        }
    }
    const qsizetype vertexPieces = std::ssize(pieces);
    const std::vector<std::uint32_t> indices = allIndices(meshes);
    for (std::size_t first = 0; first < indices.size(); first += 10 * rowsPerPiece)
        pieces.emplace_back([&indices, first] {
            return formatIndices(
                std::span(indices).subspan(first, std::min(10 * rowsPerPiece, indices.size() - first)));
        });
    QByteArrayList texts(std::ssize(pieces));
    forEachInParallel(pieces.size(),
                      [&, text = texts.data()](std::size_t index) { text[index] = pieces[index](); });
    return {texts.first(vertexPieces), texts.sliced(vertexPieces)};
}

QByteArray joinOnAllCores(const QByteArrayList& pieces) {
    std::vector<qsizetype> starts{0};
    for (const QByteArray& piece : pieces)
        starts.push_back(starts.back() + piece.size());
    QByteArray text;
    reserveInLargePages(text, starts.back());
    text.resize(starts.back());
    // In long stretches, so that two threads seldom wait for the same page.
    constexpr std::size_t stretches = 8;
    forEachInParallel(stretches, [&, start = text.data()](std::size_t stretch) {
        const auto count = std::size_t(pieces.size());
        // GCC 12's std::ranges::copy would go byte by byte.
        for (std::size_t index = count * stretch / stretches; index < count * (stretch + 1) / stretches; ++index)
            std::copy_n(pieces[qsizetype(index)].data(), pieces[qsizetype(index)].size(), start + starts[index]);
    });
    return text;
}

} // namespace keyloom::obj8
