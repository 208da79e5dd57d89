#include "core/scene/shapes.h"

#include <cmath>
#include <functional>

namespace keyloom {
namespace {

constexpr int sides = 32;

struct SurfacePoint {
    Vec3 position;
    Vec3 normal;
};

/// Adds a grid of quads over UVs from 0 to 1. Its front is the side from which U runs right and V up.
void addSurface(Mesh& mesh, int columns, int rows, const std::function<SurfacePoint(const Vec2&)>& pointAt) {
    const auto first = std::uint32_t(mesh.positions.size());
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const Vec2 uv(double(column) / columns, double(row) / rows);
            const SurfacePoint point = pointAt(uv);
            mesh.positions.emplace_back(point.position);
            mesh.normals.emplace_back(point.normal);
            mesh.uvs.emplace_back(uv);
        }
    }
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        // At a pole, one triangle of each quad has no area.
        const std::vector<glm::vec3>& at = mesh.positions;
        if (glm::length(glm::cross(at[b] - at[a], at[c] - at[a])) > 1e-7F)
            mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t low = first + row * (columns + 1) + column;
            const std::uint32_t high = low + columns + 1;
            addTriangle(low, low + 1, high + 1);
            addTriangle(low, high + 1, high);
        }
    }
}

void addSquare(Mesh& mesh, const Vec3& right, const Vec3& up, double distance) {
    const Vec3 normal = glm::cross(right, up);
    addSurface(mesh, 1, 1, [&](const Vec2& uv) {
        return SurfacePoint{right * (uv.x - 0.5) + up * (uv.y - 0.5) + normal * distance, normal};
    });
}

Vec3 outwards(double turns) {
    return {std::sin(2 * pi * turns), 0, std::cos(2 * pi * turns)};
}

} // namespace

Mesh shapeMesh(Shape shape) {
    const Vec3 up(0, 1, 0);
    Mesh mesh;
    switch (shape) {
    case Shape::Cube:
        for (const Vec3& right : {Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(-1, 0, 0), Vec3(0, 0, 1)})
            addSquare(mesh, right, up, 0.5);
        for (const double side : {1, -1})
            addSquare(mesh, {1, 0, 0}, {0, 0, side}, 0.5);
        break;
    case Shape::Sphere:
        addSurface(mesh, sides, sides / 2, [&](const Vec2& uv) {
            const Vec3 normal = outwards(uv.x) * std::sin(pi * uv.y) - up * std::cos(pi * uv.y);
            return SurfacePoint{normal / 2.0, normal};
        });
        break;
    case Shape::Cylinder:
        addSurface(mesh, sides, 1, [&](const Vec2& uv) {
            return SurfacePoint{outwards(uv.x) / 2.0 + up * (uv.y - 0.5), outwards(uv.x)};
        });
        for (const double side : {1, -1})
            addSurface(mesh, sides, 1, [&](const Vec2& uv) {
                return SurfacePoint{(outwards(uv.x) * (side > 0 ? 1 - uv.y : uv.y) + up * side) / 2.0, up * side};
            });
        break;
    case Shape::Plane: addSquare(mesh, {1, 0, 0}, {0, 0, -1}, 0); break;
    }
    return mesh;
}

} // namespace keyloom
