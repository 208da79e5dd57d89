#include "core/scene/mesh.h"

#include "core/scene/used_vertices.h"

#include <QVarLengthArray>

#include <algorithm>

namespace keyloom {

namespace {

void turnTangents(QList<VertexAttribute>& attributes, const Mat3& matrix) {
    const float handedness = glm::determinant(matrix) < 0 ? -1 : 1;
    for (VertexAttribute& attribute : attributes) {
        for (std::size_t first = 0; attribute.role == VertexAttribute::Role::Tangent && attribute.width >= 3 &&
                                    first < attribute.values.size();
             first += attribute.width) {
            float* numbers = &attribute.values[first];
            const Vec3 tangent(numbers[0], numbers[1], numbers[2]);
            const glm::vec3 turned = unitOrZero(matrix * tangent) * glm::length(tangent);
            std::copy_n(&turned.x, 3, numbers);
            if (attribute.width > 3)
                numbers[3] *= handedness;
        }
    }
}

void addScaled(std::vector<glm::vec3>& sums, const std::vector<glm::vec3>& shifts, float factor) {
    for (std::size_t vertex = 0; factor != 0 && vertex < std::min(sums.size(), shifts.size()); ++vertex)
        sums[vertex] += shifts[vertex] * factor;
}

void addWeighted(QList<VertexAttribute>& attributes, const VertexAttribute& shift, float weight) {
    const auto own = std::ranges::find(attributes, shift.name, &VertexAttribute::name);
    for (std::size_t vertex = 0; own != attributes.end() && vertex < shift.values.size() / shift.width; ++vertex) {
        for (int index = 0; index < std::min(shift.width, own->width); ++index)
            own->values[vertex * own->width + index] += shift.at(vertex)[index] * weight;
    }
}

} // namespace

std::array<ShapeShare, 2> Morph::sharesAt(double weight) const {
    if (inBetweens.isEmpty())
        return {{{-1, weight}}};
    constexpr int noShape = -2;
    QVarLengthArray<std::pair<double, int>, 8> knots{{0, noShape}, {1, -1}};
    for (int shape = 0; shape < inBetweens.size(); ++shape)
        knots.append({inBetweens[shape].weight, shape});
    std::ranges::sort(knots);
    const auto above = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, weight, {},
                                                [](const auto& knot) { return knot.first; });
    const auto below = above - 1;
    const double fraction = (weight - below->first) / (above->first - below->first);
    const auto share = [](int shape, double factor) {
        return shape == noShape ? ShapeShare() : ShapeShare{shape, factor};
    };
    return {share(below->second, 1 - fraction), share(above->second, fraction)};
}

Box boundsOf(const Mesh& mesh) {
    Box box;
    for (const glm::vec3& position : mesh.positions)
        box.add(Vec3(position));
    return box;
}

Mesh transformed(Mesh mesh, const Mat4& matrix) {
    if (matrix == Mat4(1))
        return mesh;
    for (glm::vec3& position : mesh.positions)
        position = transformPoint(matrix, position);
    const Mat3 forNormals = normalMatrix(matrix);
    const auto transformShape = [&](auto& shape) {
        for (glm::vec3& shift : shape.positions)
            shift = Mat3(matrix) * Vec3(shift);
        for (std::size_t vertex = 0; vertex < std::min(shape.normals.size(), mesh.normals.size()); ++vertex) {
            const Vec3 normal = mesh.normals[vertex];
            shape.normals[vertex] =
                unitOrZero(forNormals * (normal + Vec3(shape.normals[vertex]))) - unitOrZero(forNormals * normal);
        }
    };
    turnTangents(mesh.attributes, Mat3(matrix));
    for (Morph& morph : mesh.morphs) {
        turnTangents(morph.attributes, Mat3(matrix));
        transformShape(morph);
        std::ranges::for_each(morph.inBetweens, transformShape);
    }
    for (glm::vec3& normal : mesh.normals)
        normal = unitOrZero(forNormals * Vec3(normal));
    if (glm::determinant(Mat3(matrix)) < 0) {
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
            std::swap(mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]);
    }
    return mesh;
}

Mesh morphed(Mesh mesh, std::span<const double> weights) {
    const QList<Morph> morphs = std::exchange(mesh.morphs, {});
    for (std::size_t index = 0; index < std::min(weights.size(), std::size_t(morphs.size())); ++index) {
        const Morph& morph = morphs[qsizetype(index)];
        const auto weight = float(weights[index]);
        if (weight == 0)
            continue;
        for (const auto [shape, factor] : morph.sharesAt(weights[index])) {
            addScaled(mesh.positions, morph.positionsOf(shape), float(factor));
            addScaled(mesh.normals, morph.normalsOf(shape), float(factor));
        }
        for (const VertexAttribute& shift : morph.attributes)
            addWeighted(mesh.attributes, shift, weight);
    }
    for (std::size_t vertex = 0; vertex < mesh.normals.size() && !morphs.isEmpty(); ++vertex)
        mesh.normals[vertex] = unitOrZero(mesh.normals[vertex]);
    return mesh;
}

Mesh subMesh(const Mesh& mesh, std::span<const std::uint32_t> indices) {
    Mesh part{
        .primitive = mesh.primitive, .indices = {indices.begin(), indices.end()}, .formatData = mesh.formatData};
    const UsedVertices used = renumberVertices(part.indices);
    const auto cut = [&]<typename Array>(const Array& whole, std::size_t width = 1) {
        Array piece;
        if (whole.empty())
            return piece;
        piece.reserve(used.count * width);
        for (const auto& [first, end] : used.runs)
            piece.insert(piece.end(), whole.begin() + first * width, whole.begin() + end * width);
        return piece;
    };
    const auto cutAll = [&](const QList<VertexAttribute>& attributes) {
        QList<VertexAttribute> pieces;
        for (const VertexAttribute& each : attributes)
            pieces.append({each.name, each.role, each.width, cut(each.values, each.width), each.formatData});
        return pieces;
    };
    part.attributes = cutAll(mesh.attributes);

    part.positions = cut(mesh.positions);
    part.normals = cut(mesh.normals);
    part.uvs = cut(mesh.uvs);
    part.colours = cut(mesh.colours);
    for (const Morph& morph : mesh.morphs) {
        part.morphs.append(
            {morph.name, cut(morph.positions), cut(morph.normals), cutAll(morph.attributes), morph.formatData});
        for (const InBetween& shape : morph.inBetweens)
            part.morphs.back().inBetweens.append(
                {shape.name, shape.weight, cut(shape.positions), cut(shape.normals)});
    }
    return part;
}

} // namespace keyloom
