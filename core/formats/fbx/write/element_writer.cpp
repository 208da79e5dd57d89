#include "core/formats/fbx/write/joined_mesh.h"

namespace keyloom::fbx {

namespace {

using Role = VertexAttribute::Role;

/// One UV set, colour set or the like, for every vertex of a joined mesh.
struct Column {
    QString name;
    std::vector<glm::vec4> values;
};

std::vector<glm::vec3> normalsOf(const Mesh& mesh) {
    if (!mesh.normals.empty())
        return mesh.normals;
    std::vector<glm::vec3> normals(mesh.positions.size(), glm::vec3(0));
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const std::span corners(&mesh.indices[3 * triangle], 3);
        const glm::vec3 first = mesh.positions[corners[0]];
        for (const std::uint32_t corner : corners)
            normals[corner] += glm::cross(mesh.positions[corners[1]] - first, mesh.positions[corners[2]] - first);
    }
    std::ranges::transform(normals, normals.begin(), [](const glm::vec3& normal) { return unitOrZero(normal); });
    return normals;
}

class ElementWriter {
public:
    ElementWriter(Entry& geometry, const JoinedMesh& joined) : m_geometry(geometry), m_joined(joined) {}

    void run(const std::vector<std::int32_t>& slotOfPiece) {
        if (const QCborValue edges = m_joined.layout.value(QLatin1String("Edges")); !edges.toByteArray().isEmpty())
            m_geometry.add("Edges", arrayOf(unpacked<std::int32_t>(edges)));
        m_geometry.add("GeometryVersion", 124);
        addDirections();
        for (const Column& colours : columnsOf(Role::Colour))
            addIndexed("LayerElementColor", "Colors", "ColorIndex", colours, 4);
        for (const Column& uvs : columnsOf(Role::Uv))
            addIndexed("LayerElementUV", "UV", "UVIndex", uvs, 2);
        addKept();
        if (!slotOfPiece.empty())
            addMaterials(slotOfPiece);
        for (std::size_t index = 0; index < m_layers.size(); ++index) {
            Entry& layer = m_geometry.add("Layer", int(index));
            layer.add("Version", 100);
            for (const char* type : m_layers[index]) {
                Entry& element = layer.add("LayerElement");
                element.add("Type", QString(type));
                element.add("TypedIndex", int(index));
            }
        }
    }

private:
    Entry& addElement(const char* type, const QString& name, const QString& mapping, const char* reference,
                      int version = 101) {
        const std::size_t index = m_counts[type]++;
        m_layers.resize(std::max(m_layers.size(), index + 1));
        m_layers[index].push_back(type);
        Entry& element = m_geometry.add(type, int(index));
        element.add("Version", version);
        element.add("Name", name);
        element.add("MappingInformationType", mapping);
        element.add("ReferenceInformationType", QString(reference));
        return element;
    }

    std::vector<Column> columnsOf(Role role) const {
        std::vector<Column> columns;
        for (const JoinedMesh::Piece& piece : m_joined.pieces) {
            const Mesh& mesh = *piece.mesh;
            std::size_t set = 0;
            const auto add = [&](const QString& name, const float* numbers, int width) {
                const glm::vec4 plain = role == Role::Colour ? glm::vec4(1) : glm::vec4(0, 0, 0, 1);
                if (set == columns.size())
                    columns.push_back({name, std::vector(m_joined.pointOfVertex.size(), plain)});
                for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
                    std::copy_n(numbers + vertex * width, std::min(width, 4),
                                &columns[set].values[piece.firstVertex + vertex].x);
                ++set;
            };
            if (role == Role::Uv && !mesh.uvs.empty())
                add(keptIn(mesh.formatData, "uv_set").toString("map1"), &mesh.uvs[0].x, 2);
            if (role == Role::Colour && !mesh.colours.empty())
                add(keptIn(mesh.formatData, "colour_set").toString("colorSet1"), &mesh.colours[0].x, 4);
            for (const VertexAttribute& attribute : mesh.attributes) {
                if (attribute.role == role)
                    add(attribute.name, attribute.values.data(), attribute.width);
            }
        }
        return columns;
    }

    /// Three numbers for each corner, or for each point where that is one vertex.
    template <typename Direction>
    void addDirect(const char* type, const char* array, const QString& name, bool mayBeByPoint,
                   Direction directionAt) {
        const bool isByPoint = mayBeByPoint && m_joined.points.size() == m_joined.pointOfVertex.size();
        const std::size_t count = isByPoint ? m_joined.points.size() : m_joined.corners.size();
        std::vector<double> numbers(3 * count);
        for (std::size_t index = 0; index < count; ++index) {
            const glm::vec3 direction =
                directionAt(isByPoint ? m_joined.pieces[m_joined.points[index].piece].firstVertex +
                                            m_joined.points[index].vertex
                                      : m_joined.corners[index]);
            std::copy_n(&direction.x, 3, &numbers[3 * index]);
        }
        addElement(type, name, isByPoint ? "ByVertice" : "ByPolygonVertex", "Direct").add(array, arrayOf(numbers));
    }

    void addDirections() {
        const std::vector<Column> tangents = columnsOf(Role::Tangent);
        const auto lacksNormals = [](const JoinedMesh::Piece& piece) { return piece.mesh->normals.empty(); };
        if (tangents.empty() && std::ranges::all_of(m_joined.pieces, lacksNormals))
            return;
        std::vector<glm::vec3> normals;
        for (const JoinedMesh::Piece& piece : m_joined.pieces)
            std::ranges::copy(normalsOf(*piece.mesh), std::back_inserter(normals));
        addDirect("LayerElementNormal", "Normals", {}, true, [&](std::uint32_t vertex) { return normals[vertex]; });
        for (const Column& set : tangents) {
            addDirect("LayerElementBinormal", "Binormals", set.name, false, [&](std::uint32_t vertex) {
                return glm::cross(normals[vertex], glm::vec3(set.values[vertex])) * set.values[vertex].w;
            });
            addDirect("LayerElementTangent", "Tangents", set.name, false,
                      [&](std::uint32_t vertex) { return glm::vec3(set.values[vertex]); });
        }
    }

    /// Corners of one point that agree share an entry, which is what joins polygons into UV shells.
    void addIndexed(const char* type, const char* array, const char* indexArray, const Column& column, int width) {
        constexpr int mostTried = 32;
        std::vector<std::int32_t> newest(m_joined.points.size(), -1);
        std::vector<std::pair<glm::vec4, std::int32_t>> entries; // With the older one of the same point.
        std::vector<std::int32_t> indices;
        std::vector<double> numbers;
        for (const std::uint32_t vertex : m_joined.corners) {
            const glm::vec4& value = column.values[vertex];
            std::int32_t& head = newest[m_joined.pointOfVertex[vertex]];
            std::int32_t entry = head;
            for (int tried = 1; entry >= 0 && entries[entry].first != value; ++tried)
                entry = tried < mostTried ? entries[entry].second : -1;
            if (entry < 0) {
                entry = std::int32_t(entries.size());
                entries.emplace_back(value, std::exchange(head, entry));
                numbers.insert(numbers.end(), &value.x, &value.x + width);
            }
            indices.push_back(entry);
        }
        Entry& element = addElement(type, column.name, "ByPolygonVertex", "IndexToDirect");
        element.add(array, arrayOf(numbers));
        element.add(indexArray, arrayOf(indices));
    }

    void addKept() {
        for (const KeptElement& spec : keptElements) {
            const QCborArray kept = m_joined.layout.value(QLatin1String(spec.record)).toArray();
            const std::vector<double> numbers = unpacked<double>(kept.at(1));
            if (numbers.empty())
                continue;
            std::vector<std::int32_t> wholes;
            for (const double number : numbers)
                wholes.push_back(std::abs(number) < 5e9 ? std::int32_t(std::int64_t(number)) : 0);
            addElement(spec.record, {}, kept.at(0).toString(), "Direct", &spec == keptElements.data() ? 102 : 101)
                .add(spec.array, spec.type == 'd' ? arrayOf(numbers)
                                 : spec.type == 'i'
                                     ? arrayOf(wholes)
                                     : arrayOf(std::vector<std::uint8_t>(wholes.begin(), wholes.end())));
        }
    }

    void addMaterials(const std::vector<std::int32_t>& slotOfPiece) {
        const bool isOne = std::ranges::count(slotOfPiece, slotOfPiece.front()) == std::ssize(slotOfPiece);
        std::vector<std::int32_t> slots;
        for (const std::int32_t piece :
             std::span(m_joined.pieceOfPolygon).first(isOne ? 1 : m_joined.pieceOfPolygon.size()))
            slots.push_back(slotOfPiece[piece]);
        addElement("LayerElementMaterial", {}, isOne ? "AllSame" : "ByPolygon", "IndexToDirect")
            .add("Materials", arrayOf(slots));
    }

    Entry& m_geometry;
    const JoinedMesh& m_joined;
    std::map<std::string_view, std::size_t> m_counts;
    std::vector<std::vector<const char*>> m_layers;
};

} // namespace

void addLayerElements(Entry& geometry, const JoinedMesh& joined, const std::vector<std::int32_t>& slotOfPiece) {
    ElementWriter(geometry, joined).run(slotOfPiece);
}

} // namespace keyloom::fbx
