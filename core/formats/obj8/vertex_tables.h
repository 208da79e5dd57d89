#pragma once

#include "core/base/shared.h"
#include "core/io/text.h"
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
    void append(const Mesh& rows);
    /// Makes room for the counts claimed, so far as a file of this size could hold them.
    void expect(double vertices, double indices, qsizetype fileBytes);

    static Result<Run> readRun(TextScanner& scanner);
    /// Draws of the same run share one mesh.
    Result<Shared<Mesh>> meshOf(Primitive primitive, Run run, const TextScanner& scanner);
    Result<QList<Light>> lightsOf(Run run, const TextScanner& scanner) const;

    /// In the order of POINT_COUNTS.
    std::array<std::size_t, 4> sizes() const;

private:
    Mesh m_surface{.primitive = Primitive::Triangles};
    Mesh m_lines{.primitive = Primitive::Lines};
    QList<Light> m_lights;
    std::vector<std::uint32_t> m_indices;
    std::map<std::pair<Primitive, Run>, Shared<Mesh>> m_meshes;
};

} // namespace keyloom::obj8
