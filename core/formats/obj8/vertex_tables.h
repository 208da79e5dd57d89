#pragma once

#include "core/base/progress.h"
#include "core/formats/obj8/chunked_array.h"
#include "core/formats/obj8/fast_vertex_parser.h"
#include "core/io/text.h"
#include "core/scene/light.h"
#include "core/scene/part.h"

#include <map>

namespace keyloom::obj8 {

/// A run of the index table, or of the light table.
struct Run {
    std::size_t offset = 0;
    std::size_t count = 0;
    auto operator<=>(const Run&) const = default;
};

/// The VT, VLINE, VLIGHT and index tables of a file being read. They grow by their lines, never by a count that the
/// file claims.
class VertexTables {
public:
    static bool isTableRecord(std::string_view keyword);
    Status readRecord(std::string_view keyword, TextScanner& scanner);
    void append(ParsedRows&& rows);

    static Result<Run> readRun(TextScanner& scanner);
    /// Checks a draw, and gives its mesh's place in cutMeshes(). Draws of the same run share one.
    Result<std::size_t> noteDraw(Primitive primitive, Run run, const TextScanner& scanner);
    /// On all cores.
    Result<std::vector<Shared<Mesh>>> cutMeshes(const Progress& progress) const;
    Result<QList<Light>> lightsOf(Run run, const TextScanner& scanner) const;

    /// In the order of POINT_COUNTS.
    std::array<std::size_t, 4> sizes() const;

private:
    struct Vertices {
        ChunkedArray<glm::vec3> positions;
        ChunkedArray<glm::vec3> normals;
        ChunkedArray<glm::vec2> uvs;
        ChunkedArray<glm::vec4> colours;
    };
    using Draw = std::pair<Primitive, Run>;

    const Vertices& tableFor(Primitive primitive) const {
        return primitive == Primitive::Triangles ? m_surface : m_lines;
    }
    std::vector<std::uint32_t> indicesOf(const Draw& draw) const;
    Mesh meshOf(const Draw& draw) const;

    Vertices m_surface;
    Vertices m_lines;
    QList<Light> m_lights;
    ChunkedArray<std::uint32_t> m_indices;
    std::uint32_t m_highestIndex = 0;
    std::vector<Draw> m_draws;
    std::map<Draw, std::size_t> m_placesOfDraws;
};

} // namespace keyloom::obj8
