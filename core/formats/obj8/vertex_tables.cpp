#include "core/formats/obj8/vertex_tables.h"

#include "core/base/number_text.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/obj8/lights_and_emitters.h"
#include "core/scene/used_vertices.h"

#include <algorithm>

namespace keyloom::obj8 {
namespace {

Result<std::uint32_t> wholeNumber(TextScanner& scanner, const char* what) {
    return scanner.number(what).and_then([&](double number) -> Result<std::uint32_t> {
        if (number < 0 || number > 4e9 || number != std::floor(number))
            return scanner.error(
                Tr::tr("%1 is %2; it must be a whole number, 0 or more").arg(Tr::tr(what), shortText(number)));
        return std::uint32_t(number);
    });
}

Failure outsideTable(const TextScanner& scanner, Run run, std::size_t size) {
    return scanner.error(Tr::tr("the draw asks for %1 entries from %2 on, and its table has only %3")
                             .arg(run.count)
                             .arg(run.offset)
                             .arg(size));
}

} // namespace

bool VertexTables::isTableRecord(std::string_view keyword) {
    return keyword == "VT" || keyword == "IDX10" || keyword == "IDX" || keyword == "VLINE" || keyword == "VLIGHT";
}

Status VertexTables::readRecord(std::string_view keyword, TextScanner& scanner) {
    if (keyword.starts_with("IDX")) {
        for (int count = keyword == "IDX" ? 1 : 10; count > 0; --count) {
            const Result<std::uint32_t> index = wholeNumber(scanner, QT_TRANSLATE_NOOP("keyloom::Tr", "an index"));
            if (!index)
                return failure(index);
            m_indices.append(*index);
            m_highestIndex = std::max(m_highestIndex, *index);
        }
        return {};
    }
    std::array<double, 8> row{};
    for (double& number : std::span(row).first(keyword == "VT" ? 8 : 6)) {
        const Result<double> read = scanner.number(QT_TRANSLATE_NOOP("keyloom::Tr", "a number of the vertex"));
        if (!read)
            return failure(read);
        if (!std::isfinite(float(*read)))
            return scanner.error(Tr::tr("a number of the vertex is too large"));
        number = *read;
    }
    const Vec3 position(row[0], row[1], row[2]);
    const Vec3 second(row[3], row[4], row[5]);
    if (keyword == "VT") {
        m_surface.positions.append(glm::vec3(position));
        m_surface.normals.append(glm::vec3(second));
        m_surface.uvs.append(glm::vec2(row[6], row[7]));
    } else if (keyword == "VLINE") {
        m_lines.positions.append(glm::vec3(position));
        m_lines.colours.append(glm::vec4(second, 1));
    } else {
        m_lights.append(oldStyleLight(position, second));
    }
    return {};
}

void VertexTables::append(ParsedRows&& rows) {
    m_surface.positions.append(std::move(rows.table.positions));
    m_surface.normals.append(std::move(rows.table.normals));
    m_surface.uvs.append(std::move(rows.table.uvs));
    m_indices.append(std::move(rows.table.indices));
    m_highestIndex = std::max(m_highestIndex, rows.highestIndex);
}

Result<Run> VertexTables::readRun(TextScanner& scanner) {
    return wholeNumber(scanner, QT_TRANSLATE_NOOP("keyloom::Tr", "the draw's offset"))
        .and_then([&](std::uint32_t offset) {
            return wholeNumber(scanner, QT_TRANSLATE_NOOP("keyloom::Tr", "the draw's count"))
                .map([&](std::uint32_t count) {
                    return Run{offset, count};
                });
        });
}

std::vector<std::uint32_t> VertexTables::indicesOf(const Draw& draw) const {
    const auto& [primitive, run] = draw;
    std::vector<std::uint32_t> indices;
    indices.reserve(run.count);
    m_indices.copy(run.offset, run.offset + run.count - run.count % cornerCount(primitive), indices);
    return indices;
}

Result<std::size_t> VertexTables::noteDraw(Primitive primitive, Run run, const TextScanner& scanner) {
    const Draw draw{primitive, run};
    if (const auto known = m_placesOfDraws.find(draw); known != m_placesOfDraws.end())
        return known->second;
    if (run.offset + run.count > m_indices.size())
        return outsideTable(scanner, run, m_indices.size());
    if (const std::size_t vertices = tableFor(primitive).positions.size(); m_highestIndex >= vertices) {
        for (const std::uint32_t index : indicesOf(draw)) {
            if (index >= vertices)
                return scanner.error(
                    Tr::tr("the draw uses vertex %1, and its table has only %2").arg(index).arg(vertices));
        }
    }
    m_draws.push_back(draw);
    return m_placesOfDraws[draw] = m_draws.size() - 1;
}

Mesh VertexTables::meshOf(const Draw& draw) const {
    Mesh mesh{.primitive = draw.first, .indices = indicesOf(draw)};
    const UsedVertices used = renumberVertices(mesh.indices);
    const auto cut = [&](const auto& whole, auto& piece) {
        if (whole.size() == 0)
            return;
        piece.reserve(used.count);
        for (const auto& [first, end] : used.runs)
            whole.copy(first, end, piece);
    };
    const Vertices& table = tableFor(mesh.primitive);
    cut(table.positions, mesh.positions);
    cut(table.normals, mesh.normals);
    cut(table.uvs, mesh.uvs);
    cut(table.colours, mesh.colours);
    // X-Plane's front faces wind clockwise.
    for (std::size_t triangle = 0, count = mesh.triangleCount(); triangle < count; ++triangle)
        std::swap(mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]);
    return mesh;
}

Result<std::vector<Shared<Mesh>>> VertexTables::cutMeshes(const Progress& progress) const {
    std::vector<Shared<Mesh>> meshes(m_draws.size());
    forEachInParallel(meshes.size(), [&](std::size_t index) {
        if (!progress.isCancelled())
            meshes[index] = meshOf(m_draws[index]);
    });
    if (progress.isCancelled())
        return cancelled();
    return meshes;
}

Result<QList<Light>> VertexTables::lightsOf(Run run, const TextScanner& scanner) const {
    if (run.offset + run.count > std::size_t(m_lights.size()))
        return outsideTable(scanner, run, m_lights.size());
    return m_lights.mid(qsizetype(run.offset), qsizetype(run.count));
}

std::array<std::size_t, 4> VertexTables::sizes() const {
    return {m_surface.positions.size(), m_lines.positions.size(), std::size_t(m_lights.size()), m_indices.size()};
}

} // namespace keyloom::obj8
