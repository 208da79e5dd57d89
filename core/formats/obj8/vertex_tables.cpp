#include "core/formats/obj8/vertex_tables.h"

#include "core/base/large_pages.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/formats/obj8/placed_things.h"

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
            m_indices.push_back(*index);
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
        m_surface.positions.emplace_back(position);
        m_surface.normals.emplace_back(second);
        m_surface.uvs.emplace_back(row[6], row[7]);
    } else if (keyword == "VLINE") {
        m_lines.positions.emplace_back(position);
        m_lines.colours.emplace_back(second, 1);
    } else {
        m_lights.append(oldStyleLight(position, second));
    }
    return {};
}

void VertexTables::append(const Mesh& rows) {
    m_surface.positions.insert(m_surface.positions.end(), rows.positions.begin(), rows.positions.end());
    m_surface.normals.insert(m_surface.normals.end(), rows.normals.begin(), rows.normals.end());
    m_surface.uvs.insert(m_surface.uvs.end(), rows.uvs.begin(), rows.uvs.end());
    m_indices.insert(m_indices.end(), rows.indices.begin(), rows.indices.end());
}

void VertexTables::expect(double vertices, double indices, qsizetype fileBytes) {
    const auto room = [&](double claimed, double bytesEach) {
        return claimed > 0 ? std::size_t(std::min(claimed, double(fileBytes) / bytesEach)) : 0;
    };
    reserveInLargePages(m_surface.positions, room(vertices, 32));
    reserveInLargePages(m_surface.normals, room(vertices, 32));
    reserveInLargePages(m_surface.uvs, room(vertices, 32));
    reserveInLargePages(m_indices, room(indices, 4));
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

Result<Shared<Mesh>> VertexTables::meshOf(Primitive primitive, Run run, const TextScanner& scanner) {
    if (const auto known = m_meshes.find({primitive, run}); known != m_meshes.end())
        return known->second;
    if (run.offset + run.count > m_indices.size())
        return outsideTable(scanner, run, m_indices.size());
    const Mesh& table = primitive == Primitive::Triangles ? m_surface : m_lines;
    const auto indices = std::span(m_indices).subspan(run.offset, run.count - run.count % cornerCount(primitive));
    if (const auto stray =
            std::ranges::find_if(indices, [&](std::uint32_t index) { return index >= table.positions.size(); });
        stray != indices.end())
        return scanner.error(
            Tr::tr("the draw uses vertex %1, and its table has only %2").arg(*stray).arg(table.positions.size()));

    Mesh mesh = subMesh(table, indices);
    // X-Plane's front faces wind clockwise.
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        std::swap(mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]);
    return m_meshes[{primitive, run}] = std::move(mesh);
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
