#include "core/formats/gltf/geometry_writer.h"

#include <algorithm>
#include <functional>

namespace keyloom::gltf {
namespace {

using Use = Output::Use;

template <glm::length_t Size>
std::vector<float> flattened(const std::vector<glm::vec<Size, float>>& vectors, int width = Size) {
    std::vector<float> numbers;
    numbers.reserve(vectors.size() * width);
    for (const auto& vector : vectors)
        numbers.insert(numbers.end(), &vector.x, &vector.x + width);
    return numbers;
}

/// The first three numbers of each element. What is one already stays as it is.
void makeUnit(std::vector<float>& numbers, std::size_t width, const Vec3& otherwise) {
    for (std::size_t first = 0; first < numbers.size(); first += width) {
        const Vec3 vector(numbers[first], numbers[first + 1], numbers[first + 2]);
        const double length = glm::length(vector);
        const glm::vec3 unit = length == 0 ? otherwise : vector / (std::abs(length - 1) < 1e-5 ? 1 : length);
        std::copy_n(&unit.x, 3, &numbers[first]);
    }
}

VertexAttribute withWidth(const VertexAttribute& attribute, int width, float filler) {
    VertexAttribute wider{attribute.name, attribute.role, width};
    for (std::size_t vertex = 0; vertex < attribute.values.size() / attribute.width; ++vertex) {
        for (int part = 0; part < width; ++part)
            wider.values.push_back(part < attribute.width ? attribute.at(vertex)[part] : filler);
    }
    return wider;
}

/// Within what glTF allows for its role, and with V counted from the top.
VertexAttribute conformed(VertexAttribute attribute, bool isOfMorph) {
    if (attribute.role == Role::Uv) {
        attribute = attribute.width == 2 ? attribute : withWidth(attribute, 2, 0);
        for (std::size_t v = 1; v < attribute.values.size(); v += 2)
            attribute.values[v] = (isOfMorph ? 0.0F : 1.0F) - attribute.values[v];
    } else if (attribute.role == Role::Colour) {
        attribute = withWidth(attribute, std::clamp(attribute.width, 3, 4), 0);
        for (float& value : isOfMorph ? std::span<float>() : attribute.values)
            value = std::clamp(value, 0.0F, 1.0F);
    } else if (attribute.role == Role::Tangent) {
        attribute = withWidth(attribute, isOfMorph ? 3 : 4, 1);
        if (!isOfMorph)
            makeUnit(attribute.values, 4, {1, 0, 0});
        for (std::size_t w = 3; !isOfMorph && w < attribute.values.size(); w += 4)
            attribute.values[w] = attribute.values[w] < 0 ? -1 : 1;
    } else if (attribute.width > 4 && attribute.width != 9) {
        attribute = withWidth(attribute, 16, 0);
    }
    return attribute;
}

/// Each joint once, strongest first, and adding up to 1.
std::vector<Influence> influencesOn(const Skin& skin, std::size_t vertex) {
    std::vector<Influence> all;
    double total = 0;
    for (const Influence influence : skin.influencesOn(vertex)) {
        if (influence.weight <= 0)
            continue;
        const auto same = std::ranges::find(all, influence.joint, &Influence::joint);
        (same == all.end() ? all.emplace_back(Influence{influence.joint}) : *same).weight += influence.weight;
        total += influence.weight;
    }
    for (Influence& influence : all)
        influence.weight = float(influence.weight / total);
    std::erase_if(all, [](Influence each) { return each.weight == 0; });
    std::ranges::stable_sort(all, std::greater(), &Influence::weight);
    return all.empty() ? std::vector{Influence{std::uint32_t(skin.joints.size()), 1}} : all;
}

class GeometryWriter {
public:
    GeometryWriter(const Part& part, Output& output)
        : m_mesh(*part.mesh),
          m_skin(*part.skin),
          m_kept(keptIn(part.formatData)),
          m_headers(objectAt(m_kept, u"$accessors")),
          m_output(output) {}

    QCborMap run(bool needsUvs) {
        m_attributes.insert(
            QLatin1String("POSITION"),
            m_output.addFloats(flattened(m_mesh.positions), 3, Use::BoundedVertices, headerOf("POSITION")));
        VertexAttribute normals{"NORMAL", Role::Other, 3, flattened(m_mesh.normals)};
        makeUnit(normals.values, 3, {0, 1, 0});
        add("NORMAL", normals);
        VertexAttribute uvs{"TEXCOORD_0", Role::Uv, 2, flattened(m_mesh.uvs)};
        const bool hasLaterUvs = std::ranges::count(m_mesh.attributes, Role::Uv, &VertexAttribute::role) > 0;
        uvs.values.resize(needsUvs || hasLaterUvs ? 2 * m_mesh.positions.size() : uvs.values.size());
        add(nameFor(uvs), uvs);
        const bool isOpaque =
            memberAt(headerOf("COLOR_0"), u"type") == "VEC3" &&
            std::ranges::all_of(m_mesh.colours, [](const glm::vec4& colour) { return colour.a == 1; });
        const VertexAttribute colours{"COLOR_0", Role::Colour, isOpaque ? 3 : 4,
                                      flattened(m_mesh.colours, isOpaque ? 3 : 4)};
        add(nameFor(colours), colours);
        if (!m_skin.isEmpty())
            addWeights();
        for (const VertexAttribute& attribute : m_mesh.attributes)
            add(nameFor(attribute), attribute);

        QCborMap primitive{{"attributes", m_attributes},
                           {"indices", m_output.addIntegers(m_mesh.indices, 1, Use::Indices, headerOf("indices"))},
                           {"mode", std::array{4, 1, 0}[std::size_t(m_mesh.primitive)]}};
        QCborArray targets;
        const QCborArray headers = arrayAt(m_kept, u"$targets");
        for (const Morph& morph : m_mesh.morphs)
            targets.append(targetOf(morph, headers.at(targets.size()).toMap()));
        putAny(primitive, u"targets", targets);
        return primitive;
    }

private:
    /// Whole numbers for UVs and colours are valid only if they are unsigned and normalised.
    QCborMap headerOf(const QString& name) const {
        QCborMap header = m_headers.value(name).toMap();
        const qint64 type = memberAt(header, u"componentType").toInteger();
        if ((name.startsWith("TEXCOORD_") || name.startsWith("COLOR_")) &&
            !((type == UnsignedByte || type == UnsignedShort) && memberAt(header, u"normalized").isTrue()))
            take(header, u"componentType");
        return header;
    }

    /// Sets are numbered in their order, and a name that glTF does not have starts with '_'.
    QString nameFor(const VertexAttribute& attribute) const {
        QString name = attribute.role == Role::Tangent ? "TANGENT" : attribute.name;
        if (attribute.role == Role::Uv || attribute.role == Role::Colour) {
            for (int set = 0; set == 0 || m_attributes.contains(name); ++set)
                name = (attribute.role == Role::Uv ? "TEXCOORD_" : "COLOR_") + QString::number(set);
        } else if (attribute.role == Role::Other && !m_headers.contains(name) && !name.startsWith('_')) {
            name.prepend('_');
        }
        while (m_attributes.contains(name))
            name.prepend('_');
        return name;
    }

    void add(const QString& name, const VertexAttribute& attribute) {
        if (attribute.values.empty())
            return;
        const VertexAttribute plain = conformed(attribute, false);
        m_names.insert(attribute.name, name);
        m_attributes.insert(name, m_output.addFloats(plain.values, plain.width, Use::Vertices, headerOf(name)));
    }

    void addWeights() {
        const std::size_t vertices = m_mesh.positions.size();
        std::vector<std::pair<std::vector<std::uint32_t>, std::vector<float>>> sets;
        const auto addSet = [&] {
            sets.emplace_back(std::vector<std::uint32_t>(4 * vertices), std::vector<float>(4 * vertices));
        };
        while (m_headers.contains(QString("JOINTS_%1").arg(sets.size())))
            addSet();
        for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
            const std::vector<Influence> influences = influencesOn(m_skin, vertex);
            for (std::size_t slot = 0; slot < influences.size(); ++slot) {
                if (slot / 4 == sets.size())
                    addSet();
                sets[slot / 4].first[4 * vertex + slot % 4] = influences[slot].joint;
                sets[slot / 4].second[4 * vertex + slot % 4] = influences[slot].weight;
            }
        }
        for (std::size_t set = 0; set < sets.size(); ++set) {
            const QString joints = QString("JOINTS_%1").arg(set);
            const QString weights = QString("WEIGHTS_%1").arg(set);
            m_attributes.insert(joints, m_output.addIntegers(sets[set].first, 4, Use::Vertices, headerOf(joints)));
            m_attributes.insert(weights, m_output.addFloats(sets[set].second, 4, Use::Vertices, headerOf(weights)));
        }
    }

    QCborMap targetOf(const Morph& morph, const QCborMap& headers) {
        QCborMap target;
        const auto addShift = [&](const QString& name, const VertexAttribute& shift, Use use) {
            if (m_attributes.contains(name) && !shift.values.empty())
                target.insert(name,
                              m_output.addFloats(shift.values, shift.width, use, headers.value(name).toMap()));
        };
        addShift("NORMAL", {{}, Role::Other, 3, flattened(morph.normals)}, Use::Vertices);
        for (const VertexAttribute& shift : morph.attributes)
            addShift(m_names.value(shift.name), conformed(shift, true), Use::Vertices);
        addShift("POSITION", {{}, Role::Other, 3, flattened(morph.positions)}, Use::BoundedVertices);
        return target;
    }

    const Mesh& m_mesh;
    const Skin& m_skin;
    QCborMap m_kept;
    QCborMap m_headers;
    Output& m_output;
    QCborMap m_attributes;
    QHash<QString, QString> m_names; ///< In the file, by the model's.
};

} // namespace

QCborMap writeGeometry(const Part& part, bool needsUvs, Output& output) {
    return GeometryWriter(part, output).run(needsUvs);
}

} // namespace keyloom::gltf
