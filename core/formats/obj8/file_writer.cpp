#include "core/formats/obj8/file_writer.h"

#include "core/base/number_text.h"
#include "core/cockpit/derived_drags.h"
#include "core/formats/obj8/placed_things.h"
#include "core/formats/obj8/source_text.h"

namespace keyloom::obj8 {
namespace {

using Kind = Command::Kind;

/// Ten decimals, because an input far outside a table magnifies the rounding of its keys.
QByteArray precise(double number) {
    return ' ' + shortText(number, 10).toLatin1();
}

QByteArray precise(const Vec3& vector) {
    return precise(vector.x) + precise(vector.y) + precise(vector.z);
}

QByteArray single(double number) {
    QByteArray text(" ");
    appendNumber(text, float(number));
    return text;
}

QByteArray valueText(const Command& command, const TableKey& key) {
    return command.kind == Kind::Rotate ? precise(glm::degrees(key.value.x)) : precise(key.value);
}

void appendRow(QByteArray& table, const char* keyword, std::initializer_list<float> numbers) {
    table.append(keyword);
    for (const float number : numbers)
        appendNumber(table.append(' '), number);
    table.append('\n');
}

/// A mesh with no normals is shaded flat, which takes a vertex for each corner.
Mesh withFlatNormals(const Mesh& mesh) {
    Mesh flat;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const auto at = [&](std::size_t index) {
            return Vec3(mesh.positions[mesh.indices[corner - corner % 3 + index]]);
        };
        flat.positions.push_back(mesh.positions[mesh.indices[corner]]);
        flat.normals.emplace_back(unitOrZero(glm::cross(at(1) - at(0), at(2) - at(0))));
        flat.uvs.push_back(mesh.uvs.empty() ? glm::vec2() : mesh.uvs[mesh.indices[corner]]);
        flat.indices.push_back(std::uint32_t(corner));
    }
    return flat;
}

} // namespace

FileFigures& FileFigures::operator+=(const FileFigures& other) {
    commands += other.commands;
    draws += other.draws;
    keys += other.keys;
    return *this;
}

void FileWriter::line(const QByteArray& text) {
    m_text.append(m_indentation).append(text);
    if (!m_comment.isEmpty())
        m_text.append(' ').append(std::exchange(m_comment, {}));
    m_text.append('\n');
}

void FileWriter::placeTables() {
    placeCounts();
    m_tablesAt = m_tablesAt.value_or(m_text.size());
}

void FileWriter::beginBlock() {
    placeTables();
    line("ANIM_begin");
    m_blockStarts.push_back(m_inForce.size());
}

void FileWriter::endBlock() {
    line("ANIM_end");
    if (m_blockStarts.empty())
        return;
    m_inForce.resize(m_blockStarts.back());
    m_blockStarts.pop_back();
}

Part FileWriter::withDerivedManipulator(Part part) {
    if (!part.manipulator.followsMotion)
        return part;
    if (const Result<Manipulator> derived = derivedFrom(part.manipulator, m_inForce))
        part.manipulator = *derived;
    else
        m_underived.append({part.node, derived.error().message});
    return part;
}

void FileWriter::command(const Command& command, bool prefersTable) {
    placeTables();
    m_inForce.push_back(command);
    ++m_figures.commands;
    const std::vector<TableKey>& keys = command.keys;
    m_figures.keys += command.isRule() || command.isStatic() ? 0 : qint64(keys.size());
    const QByteArray dataref = ' ' + oneWord(command.control);
    const QByteArray keyword =
        std::array{"ANIM_trans", "ANIM_rotate", "ANIM_hide", "ANIM_show"}[std::size_t(command.kind)];
    const QByteArray axis = command.kind == Kind::Rotate ? precise(command.axis) : QByteArray();
    const QByteArray inputs = single(keys.front().input) + single(keys.back().input);

    if (command.isRule()) {
        line(keyword + inputs + dataref);
    } else if (command.control.isEmpty() || (keys.size() <= 2 && !prefersTable)) {
        line(keyword + axis + valueText(command, keys.front()) + valueText(command, keys.back()) + inputs +
             dataref);
    } else {
        line(keyword + "_begin" + axis + dataref);
        for (const TableKey& key : keys)
            line('\t' + keyword + "_key" + single(key.input) + valueText(command, key));
        line(keyword + "_end");
    }
    if (command.loopPeriod != 0)
        line("ANIM_keyframe_loop" + single(command.loopPeriod));
}

void FileWriter::level(Range distances) {
    placeTables();
    if (std::exchange(m_hasLevel, true))
        m_inForce.clear();
    line("ATTR_LOD" + precise(distances.first) + precise(distances.last));
}

Run FileWriter::add(const Mesh& mesh) {
    const bool isSurface = mesh.primitive == Primitive::Triangles;
    if (isSurface && mesh.normals.empty() && !mesh.indices.empty())
        return add(withFlatNormals(mesh));
    const std::size_t table = isSurface ? 0 : 1;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3& at = mesh.positions[vertex];
        if (isSurface) {
            const glm::vec3 normal = mesh.normals.empty() ? glm::vec3() : mesh.normals[vertex];
            const glm::vec2 uv = mesh.uvs.empty() ? glm::vec2() : mesh.uvs[vertex];
            appendRow(m_tables[table], "VT", {at.x, at.y, at.z, normal.x, normal.y, normal.z, uv.x, uv.y});
        } else {
            const glm::vec4 colour = mesh.colours.empty() ? glm::vec4(1) : mesh.colours[vertex];
            appendRow(m_tables[table], "VLINE", {at.x, at.y, at.z, colour.r, colour.g, colour.b});
        }
    }
    const Run run{m_indices.size(), mesh.indices.size()};
    for (const std::uint32_t index : mesh.indices)
        m_indices.push_back(m_rows[table] + index);
    // X-Plane's front faces wind clockwise.
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        std::swap(m_indices[run.offset + 3 * triangle + 1], m_indices[run.offset + 3 * triangle + 2]);
    m_rows[table] += mesh.positions.size();
    return run;
}

void FileWriter::draw(Primitive primitive, Run run) {
    placeTables();
    ++m_figures.draws;
    line((primitive == Primitive::Triangles ? "TRIS" : "LINES") + precise(double(run.offset)) +
         precise(double(run.count)));
}

void FileWriter::place(std::span<const Light> lights, const Mat4& bake) {
    placeTables();
    const std::size_t first = m_rows[2];
    for (const Light& light : lights) {
        if (const std::optional<Vec3> colour = oldStyleColour(light)) {
            m_tables[2] += "VLIGHT" + precise(transformPoint(bake, light.position)) + precise(*colour) + '\n';
            ++m_rows[2];
        } else {
            line(recordOf(light, bake));
        }
    }
    if (m_rows[2] > first) {
        ++m_figures.draws;
        line("LIGHTS" + precise(double(first)) + precise(double(m_rows[2] - first)));
    }
}

QByteArray FileWriter::finish() {
    placeTables();
    QByteArray tables = m_tables[0] + m_tables[1] + m_tables[2];
    const std::size_t inTens = m_indices.size() - m_indices.size() % 10;
    for (std::size_t index = 0; index < m_indices.size(); ++index) {
        tables.append(index >= inTens ? "IDX " : (index % 10 == 0 ? "IDX10 " : " "));
        appendNumber(tables, double(m_indices[index]));
        if (index >= inTens || index % 10 == 9)
            tables.append('\n');
    }
    const QByteArray counts =
        "POINT_COUNTS" + precise(Vec3(m_rows[0], m_rows[1], m_rows[2])) + precise(double(m_indices.size())) + '\n';
    return "I\n800\nOBJ\n\n" +
           QByteArray(m_text).insert(m_tablesAt.value_or(0), tables).insert(m_countsAt.value_or(0), counts);
}

} // namespace keyloom::obj8
