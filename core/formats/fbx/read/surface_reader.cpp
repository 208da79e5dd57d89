#include "core/formats/fbx/read/geometry.h"
#include "core/formats/fbx/read/triangulation.h"

#include <numeric>

namespace keyloom::fbx {

namespace {

enum class ElementKind : std::uint8_t { Normal, Uv, Colour, Tangent, Binormal };

struct ElementSpec {
    std::string_view record;
    const char* data;
    const char* index;
    std::size_t width;
};
/// By ElementKind.
constexpr std::array elementSpecs{ElementSpec{"LayerElementNormal", "Normals", "NormalsIndex", 3},
                                  ElementSpec{"LayerElementUV", "UV", "UVIndex", 2},
                                  ElementSpec{"LayerElementColor", "Colors", "ColorIndex", 4},
                                  ElementSpec{"LayerElementTangent", "Tangents", "TangentsIndex", 3},
                                  ElementSpec{"LayerElementBinormal", "Binormals", "BinormalsIndex", 3}};

/// What picks a corner's slot in a layer element.
enum Mapping : std::uint8_t { ByCorner, ByPoint, ByPolygon, AllSame };
using CornerPlace = std::array<std::size_t, 4>;

std::optional<Mapping> mappingOf(const Record& element) {
    const std::string_view name = element["MappingInformationType"].value().bytes;
    if (name == "ByPolygonVertex")
        return ByCorner;
    if (name == "ByVertice" || name == "ByVertex" || name == "ByControlPoint")
        return ByPoint;
    if (name == "ByPolygon")
        return ByPolygon;
    return name == "AllSame" ? std::optional(AllSame) : std::nullopt;
}

struct Element {
    ElementKind kind;
    QString name;
    Mapping mapping;
    std::size_t width;
    std::vector<float> data;
    std::vector<std::int32_t> index;
    std::size_t offset = 0; ///< Among the numbers of a vertex.

    void copyTo(float* numbers, const CornerPlace& place) const {
        std::size_t slot = place[mapping];
        if (!index.empty())
            slot = slot < index.size() ? std::uint32_t(index[slot]) : data.size();
        if ((slot + 1) * width <= data.size())
            std::copy_n(&data[slot * width], width, numbers + offset);
        else
            std::fill_n(numbers + offset, width, kind == ElementKind::Colour ? 1.0F : 0.0F);
    }
};

class SurfaceReader {
public:
    SurfaceReader(Geometry& geometry, Allowance& allowance)
        : m_geometry(geometry), m_record(*geometry.object->record), m_allowance(allowance) {}

    void run() {
        m_points = finiteArray(m_record["Vertices"], m_geometry);
        m_geometry.pointCount = m_points.size() / 3;
        m_corners = m_record["PolygonVertexIndex"].array<std::int32_t>();
        if (m_corners.empty()) {
            for (std::size_t point = 0; point < m_geometry.pointCount; ++point)
                m_corners.push_back(~std::int32_t(point));
        } else if (m_corners.back() >= 0) {
            m_corners.back() = ~m_corners.back();
        }
        readElements();
        m_allowance.spend(double(m_corners.size()) * double(40 + 8 * m_width), m_record.place);
        m_newest.assign(m_geometry.pointCount, none);
        readPolygons();
        m_geometry.loosePoints = std::size_t(std::ranges::count(m_newest, none));
        for (auto& [key, group] : m_groups)
            m_geometry.surfaces.push_back(finish(group));
        if (!m_geometry.surfaces.empty())
            keepLayout(m_geometry.surfaces.front().mesh.formatData);
    }

private:
    static constexpr std::uint32_t none = ~0U;

    struct Group {
        Surface surface;
        std::vector<float> numbers;         ///< `m_width` for each vertex.
        std::vector<std::int32_t> corners;  ///< Vertices, in the form of PolygonVertexIndex.
        std::vector<std::int32_t> polygons; ///< Their numbers in the file.
    };
    /// One of the vertices that a control point was split into.
    struct Split {
        const Group* group;
        std::uint32_t vertex;
        std::uint32_t older;
    };

    void readElements() {
        for (const Record& child : m_record.children) {
            if (!child.name.starts_with("LayerElement") || child.name == "LayerElementMaterial" ||
                child.name.ends_with("Texture") || child.name.ends_with("Textures") ||
                std::ranges::count(keptElements, child.name, &KeptElement::record) > 0)
                continue;
            const auto* spec = std::ranges::find(elementSpecs, child.name, &ElementSpec::record);
            const auto kind = ElementKind(spec - elementSpecs.begin());
            const std::optional<Mapping> mapping = mappingOf(child);
            if (child["MappingInformationType"].value().bytes == "NoMappingInformation")
                continue;
            if (spec == elementSpecs.end() || !mapping || (kind == ElementKind::Normal && nth(kind, 0)) ||
                m_elements.size() >= 256) {
                m_geometry.unreadElements.append(decodeText(child.name));
                continue;
            }
            Element element{kind,
                            child["Name"].value().text(),
                            *mapping,
                            spec->width,
                            finiteArray(child[spec->data], m_geometry),
                            {},
                            m_width};
            if (child["ReferenceInformationType"].value().bytes.starts_with("Index"))
                element.index = child[spec->index].array<std::int32_t>();
            m_allowance.spend(4.0 * double(element.data.size() + element.index.size()), child.place);
            if (!element.data.empty())
                m_width += m_elements.emplace_back(std::move(element)).width;
        }
    }

    const Element* nth(ElementKind kind, int wanted) const {
        const auto found = std::ranges::find_if(
            m_elements, [&](const Element& each) { return each.kind == kind && wanted-- == 0; });
        return found == m_elements.end() ? nullptr : &*found;
    }

    void readPolygons() {
        const Record& materials = m_record["LayerElementMaterial"];
        std::vector<std::int32_t> slots = materials["Materials"].array<std::int32_t>();
        if (slots.empty() || mappingOf(materials) != ByPolygon)
            slots.resize(1);
        Triangulator triangulator;
        std::vector<std::uint32_t> vertices;
        std::vector<float> numbers(m_width);
        Group* group = nullptr;
        for (std::size_t corner = 0, polygon = 0; corner < m_corners.size(); ++polygon) {
            std::size_t end = corner;
            while (m_corners[end++] >= 0) {
            }
            const auto primitive = Primitive(3 - std::min<std::size_t>(end - corner, 3));
            const int slot = std::max(slots[std::min(polygon, slots.size() - 1)], 0);
            if (!group || group->surface.slot != slot || group->surface.mesh.primitive != primitive)
                group = &groupFor(slot, primitive);
            vertices.clear();
            for (; corner < end; ++corner) {
                const auto point = std::size_t(corner + 1 == end ? ~m_corners[corner] : m_corners[corner]);
                if (point >= m_geometry.pointCount)
                    m_record["PolygonVertexIndex"].place.reject(
                        Tr::tr("the file is damaged: a polygon uses point %1 of a mesh that has %2")
                            .arg(point)
                            .arg(m_geometry.pointCount));
                for (const Element& element : m_elements)
                    element.copyTo(numbers.data(), {corner, point, polygon, 0});
                vertices.push_back(vertexFor(*group, std::uint32_t(point), numbers));
                group->corners.push_back(std::int32_t(corner + 1 == end ? ~vertices.back() : vertices.back()));
            }
            group->polygons.push_back(std::int32_t(polygon));
            Mesh& mesh = group->surface.mesh;
            if (primitive == Primitive::Triangles)
                triangulator.add(vertices, mesh.positions, mesh.indices);
            else
                mesh.indices.insert(mesh.indices.end(), vertices.begin(), vertices.end());
        }
    }

    Group& groupFor(int slot, Primitive primitive) {
        const auto [entry, isNew] = m_groups.try_emplace({slot, primitive});
        if (isNew)
            m_allowance.spend(double(2000 + 200 * m_elements.size()), m_record.place);
        entry->second.surface.slot = slot;
        entry->second.surface.mesh.primitive = primitive;
        return entry->second;
    }

    std::uint32_t vertexFor(Group& group, std::uint32_t point, const std::vector<float>& numbers) {
        // The pole of a large fan has too many to search them all, and a repeated vertex does no harm.
        constexpr int mostTried = 32;
        std::uint32_t split = m_newest[point];
        for (int tried = 0; split != none && tried < mostTried; ++tried, split = m_splits[split].older) {
            const Split& known = m_splits[split];
            if (known.group == &group &&
                std::equal(numbers.begin(), numbers.end(), group.numbers.data() + known.vertex * m_width))
                return known.vertex;
        }
        const auto vertex = std::uint32_t(group.surface.points.size());
        m_splits.push_back({&group, vertex, std::exchange(m_newest[point], std::uint32_t(m_splits.size()))});
        group.numbers.insert(group.numbers.end(), numbers.begin(), numbers.end());
        group.surface.points.push_back(point);
        const float* position = &m_points[3 * std::size_t(point)];
        group.surface.mesh.positions.emplace_back(position[0], position[1], position[2]);
        return vertex;
    }

    template <typename Vector>
    std::vector<Vector> column(const Group& group, const Element* element) const {
        std::vector<Vector> vectors(element ? group.surface.points.size() : 0);
        for (std::size_t vertex = 0; vertex < vectors.size(); ++vertex)
            std::copy_n(&group.numbers[vertex * m_width + element->offset], element->width, &vectors[vertex].x);
        return vectors;
    }

    template <typename Vector>
    static VertexAttribute attributeOf(const Element& element, VertexAttribute::Role role,
                                       const std::vector<Vector>& vectors) {
        const auto* first = reinterpret_cast<const float*>(vectors.data());
        return {element.name, role, Vector::length(), {first, first + vectors.size() * Vector::length()}};
    }

    void addAttributes(const Group& group, Mesh& mesh) const {
        using Role = VertexAttribute::Role;
        mesh.normals = column<glm::vec3>(group, nth(ElementKind::Normal, 0));
        mesh.uvs = column<glm::vec2>(group, nth(ElementKind::Uv, 0));
        mesh.colours = column<glm::vec4>(group, nth(ElementKind::Colour, 0));
        for (int set = 1; const Element* element = nth(ElementKind::Uv, set); ++set)
            mesh.attributes.append(attributeOf(*element, Role::Uv, column<glm::vec2>(group, element)));
        for (int set = 1; const Element* element = nth(ElementKind::Colour, set); ++set)
            mesh.attributes.append(attributeOf(*element, Role::Colour, column<glm::vec4>(group, element)));
        for (int set = 0; const Element* element = nth(ElementKind::Tangent, set); ++set) {
            std::vector<glm::vec4> tangents = column<glm::vec4>(group, element);
            const std::vector<glm::vec3> binormals = column<glm::vec3>(group, nth(ElementKind::Binormal, set));
            for (std::size_t vertex = 0; vertex < tangents.size(); ++vertex) {
                const bool isLeftHanded =
                    !binormals.empty() && !mesh.normals.empty() &&
                    glm::dot(glm::cross(mesh.normals[vertex], glm::vec3(tangents[vertex])), binormals[vertex]) < 0;
                tangents[vertex].w = isLeftHanded ? -1 : 1;
            }
            mesh.attributes.append(attributeOf(*element, Role::Tangent, tangents));
        }
    }

    Surface finish(Group& group) const {
        Mesh& mesh = group.surface.mesh;
        addAttributes(group, mesh);
        for (const auto& [key, kind] :
             {std::pair("uv_set", ElementKind::Uv), {"colour_set", ElementKind::Colour}}) {
            if (const Element* element = nth(kind, 0))
                keep(mesh.formatData, key, element->name);
        }
        QCborMap topology{{"stamp", topologyStamp(mesh)}, {"points", packed(group.surface.points)}};
        if (group.corners.size() != mesh.indices.size())
            topology.insert(QLatin1String("corners"), packed(group.corners));
        if (m_groups.size() > 1)
            topology.insert(QLatin1String("polygons"), packed(group.polygons));
        keep(mesh.formatData, "topology", topology);
        return std::move(group.surface);
    }

    /// What counts in the whole geometry's points, edges and polygons.
    void keepLayout(FormatData& data) const {
        QCborMap layout{{"points", qint64(m_geometry.pointCount)},
                        {"corners", qint64(m_corners.size())},
                        {"Edges", packed(m_record["Edges"].array<std::int32_t>())}};
        for (const KeptElement& spec : keptElements) {
            const Record& element = m_record[spec.record];
            if (element)
                layout.insert(QLatin1String(spec.record),
                              QCborArray{element["MappingInformationType"].value().text(),
                                         packed(element[spec.array].array<double>())});
        }
        keep(data, "layout", layout);
    }

    Geometry& m_geometry;
    const Record& m_record;
    Allowance& m_allowance;
    std::vector<float> m_points;
    std::vector<std::int32_t> m_corners;
    std::vector<Element> m_elements;
    std::size_t m_width = 0; ///< Of all the elements together.
    std::map<std::pair<int, Primitive>, Group> m_groups;
    std::vector<Split> m_splits;
    std::vector<std::uint32_t> m_newest; ///< By control point, its last split.
};

} // namespace

std::vector<float> finiteArray(const Record& record, Geometry& geometry) {
    std::vector<float> numbers = record.array<float>();
    for (float& number : numbers) {
        if (!std::isfinite(number)) {
            number = 0;
            geometry.hasBadNumbers = true;
        }
    }
    return numbers;
}

void readSurfaces(Geometry& geometry, Allowance& allowance) {
    SurfaceReader(geometry, allowance).run();
}

} // namespace keyloom::fbx
