#include "core/diff/findings/vertex_attributes.h"

namespace keyloom::diff {
namespace {

using Role = VertexAttribute::Role;

/// Above the rounding of 16 bits, or for a colour of 8.
float toleranceOf(Role role) {
    return role == Role::Colour ? 1.0F / 255 : (role == Role::Tangent ? 0.02F : 1e-4F);
}

const VertexAttribute* counterpartIn(const QList<VertexAttribute>& theirs, const QList<VertexAttribute>& ours,
                                     const VertexAttribute& own) {
    qsizetype before = std::ranges::count(ours.data(), &own, own.role, &VertexAttribute::role);
    const auto found = std::ranges::find_if(theirs, [&](const VertexAttribute& other) {
        return other.role == own.role && (own.role == Role::Other ? other.name == own.name : before-- == 0);
    });
    return found == theirs.end() ? nullptr : &*found;
}

struct Corner {
    const QList<VertexAttribute>& attributes;
    std::uint32_t vertex;
    const Mat3& world;

    /// A colour with no alpha is opaque.
    QVarLengthArray<float, 4> valuesOf(const VertexAttribute& attribute) const {
        const std::span<const float> given = attribute.at(vertex);
        QVarLengthArray<float, 4> values(given.begin(), given.end());
        if (attribute.role == Role::Colour && values.size() == 3)
            values.append(1);
        if (attribute.role == Role::Tangent && values.size() >= 3) {
            const Vec3 tangent(values[0], values[1], values[2]);
            const glm::vec3 turned = unitOrZero(world * tangent) * glm::length(tangent);
            std::copy_n(&turned.x, 3, values.begin());
            if (values.size() > 3 && glm::determinant(world) < 0)
                values[3] = -values[3];
        }
        return values;
    }
};

bool cornersAgree(const Corner& a, const Corner& b) {
    return a.attributes.size() == b.attributes.size() &&
           std::ranges::all_of(a.attributes, [&](const VertexAttribute& own) {
               const VertexAttribute* other = counterpartIn(b.attributes, a.attributes, own);
               return other && std::ranges::equal(a.valuesOf(own), b.valuesOf(*other), [&](float x, float y) {
                          return std::abs(x - y) <=
                                 toleranceOf(own.role) *
                                     std::max(1.0F, own.role == Role::Other ? std::abs(x) * 1e-2F : 0);
                      });
           });
}

} // namespace

bool attributesAgree(const Mesh& a, std::uint32_t inA, const Mesh& b, std::uint32_t inB, const Mat3& worldA,
                     const Mat3& worldB) {
    if (a.attributes.isEmpty() && b.attributes.isEmpty())
        return true;
    for (qsizetype morph = 0; a.morphs.size() == b.morphs.size() && morph < a.morphs.size(); ++morph) {
        if (!cornersAgree({a.morphs[morph].attributes, inA, worldA}, {b.morphs[morph].attributes, inB, worldB}))
            return false;
    }
    return cornersAgree({a.attributes, inA, worldA}, {b.attributes, inB, worldB});
}

} // namespace keyloom::diff
