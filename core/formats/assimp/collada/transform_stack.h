#pragma once

#include "core/formats/assimp/collada/channels.h"

#include <bitset>

namespace keyloom::collada {

/// One of the transforms that a node lists. Their product, in the file's order, is its matrix.
struct Step {
    enum class Kind : std::uint8_t { Translate, Rotate, Scale, Matrix, LookAt, Skew };
    Kind kind = Kind::Translate;
    Element element;
    std::array<double, 16> numbers{};
    std::bitset<16> keyed; ///< The numbers that a clip changes.

    Mat4 matrix() const;
};
using Stack = std::vector<Step>;

Result<Stack> stackOf(Element node, const Document& document, const Animation& animation);
Mat4 matrixOf(std::span<const Step> steps);
/// Blender lists a decomposed transform with its scale first and its location last, which is not how it plays it.
/// Swaps the two in such a stack, and then returns true.
bool mendBlendersOrder(Stack& stack, const Document& document);

/// One of a step's numbers, which becomes a channel when it is multiplied by `factor` and `shift` is added.
struct Link {
    Element element;
    std::size_t number = 0;
    Channel channel = Channel::LocationX;
    double factor = 1;
    double shift = 0;
};

/// Gives `node` the same transform in channels, pivots and an offset, so that its curves can stay as they are.
/// Nothing, and no change, if the steps do not have that shape.
std::optional<std::vector<Link>> fitChannels(const Stack& stack, Node& node);

} // namespace keyloom::collada
