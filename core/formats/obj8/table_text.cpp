#include "core/formats/obj8/table_text.h"

#include "core/base/large_pages.h"
#include "core/base/parallel.h"

#include <bit>
#include <charconv>

namespace keyloom::obj8 {
namespace {

constexpr std::size_t rowsPerPiece = 2048;

/// The digits of numbers that were written lately. Neighbouring vertices share many of theirs.
class RecentNumbers {
public:
    /// Writes the shortest plain decimal that reads back exactly, and may overwrite 56 bytes. Zero has no sign.
    char* write(float number, char* to) {
        const auto bits = std::bit_cast<std::uint32_t>(number + 0.0F);
        Entry& entry = m_entries[(bits * 0x9e3779b1U) >> 20];
        if (entry.bits == bits && entry.length > 0) {
            std::copy_n(entry.digits.data(), entry.digits.size(), to);
            return to + entry.length;
        }
        char* end = std::to_chars(to, to + longest, number + 0.0F, std::chars_format::fixed).ptr;
        if (end - to <= std::ssize(entry.digits)) {
            entry.bits = bits;
            entry.length = std::uint32_t(end - to);
            std::copy_n(to, entry.digits.size(), entry.digits.data());
        }
        return end;
    }

private:
    static constexpr std::size_t longest = 56;
    struct Entry {
        std::uint32_t bits = 0;
        std::uint32_t length = 0;
        std::array<char, 16> digits{};
    };
    std::array<Entry, 4096> m_entries;
};

/// One record, put together on the stack.
class Row {
public:
    explicit Row(std::string_view keyword) : m_end(std::ranges::copy(keyword, m_text.data()).out) {}

    void add(std::uint32_t index) {
        *m_end++ = ' ';
        m_end = std::to_chars(m_end, m_text.data() + m_text.size(), index).ptr;
    }

    void add(float number, RecentNumbers& recent) {
        *m_end++ = ' ';
        m_end = recent.write(number, m_end);
    }

    void appendTo(QByteArray& text) {
        *m_end++ = '\n';
        text.append(m_text.data(), m_end - m_text.data());
    }

private:
    std::array<char, 512> m_text; ///< Fits eight of the longest floats.
    char* m_end;
};

QByteArray formatVertices(const Mesh& mesh, std::size_t first) {
    const bool isSurface = mesh.primitive == Primitive::Triangles;
    const std::size_t last = std::min(first + rowsPerPiece, mesh.positions.size());
    QByteArray text;
    text.reserve(qsizetype(last - first) * 96);
    thread_local RecentNumbers kept;
    RecentNumbers& recent = kept; // Finding a plugin's thread-local takes a call.
    for (std::size_t vertex = first; vertex < last; ++vertex) {
        const glm::vec3& at = mesh.positions[vertex];
        const glm::vec3 second = isSurface
                                     ? mesh.normals[vertex]
                                     : (mesh.colours.empty() ? glm::vec3(1) : glm::vec3(mesh.colours[vertex]));
        Row row(isSurface ? "VT" : "VLINE");
        for (const float number : {at.x, at.y, at.z, second.x, second.y, second.z})
            row.add(number, recent);
        for (int axis = 0; axis < 2 && isSurface; ++axis)
            row.add(mesh.uvs.empty() ? 0.0F : mesh.uvs[vertex][axis], recent);
        row.appendTo(text);
    }
    return text;
}

QByteArray formatIndices(std::span<const std::uint32_t> indices) {
    QByteArray text;
    text.reserve(std::ssize(indices) * 9);
    while (!indices.empty()) {
        const std::size_t count = indices.size() >= 10 ? 10 : 1;
        Row row(count == 10 ? "IDX10" : "IDX");
        for (const std::uint32_t index : indices.first(count))
            row.add(index);
        row.appendTo(text);
        indices = indices.subspan(count);
    }
    return text;
}

std::vector<std::uint32_t> allIndices(const std::vector<Shared<Mesh>>& meshes) {
    std::size_t count = 0;
    for (const Shared<Mesh>& mesh : meshes)
        count += mesh->indices.size();
    std::vector<std::uint32_t> indices;
    indices.reserve(count);
    std::array<std::uint32_t, 2> rows{};
    for (const Shared<Mesh>& mesh : meshes) {
        std::uint32_t& firstRow = rows[mesh->primitive == Primitive::Triangles ? 0 : 1];
        const std::size_t start = indices.size();
        for (const std::uint32_t index : mesh->indices)
            indices.push_back(firstRow + index);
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
