#include "core/formats/imported/space.h"

#include "core/formats/assimp/conversion.h"

namespace keyloom::assimp {
namespace {

using imported::Space;

/// Importers convert by putting a scale and a quarter turn on the root.
std::optional<Space> spaceOnRoot(const aiScene& source) {
    for (const aiAnimation* animation : std::span(source.mAnimations, source.mNumAnimations)) {
        for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
            if (channel->mNodeName == source.mRootNode->mName)
                return std::nullopt;
        }
    }
    const Mat4 root = toMatrix(source.mRootNode->mTransformation);
    Space space{glm::length(root[0])};
    if (!(space.metresPerUnit > 0))
        return std::nullopt;
    for (int axis = 0; axis < 3; ++axis)
        space.axes[axis] = glm::round(Vec3(root[axis]) / space.metresPerUnit);
    const bool isOnlyThat = isNear(Mat4(space.axes * space.metresPerUnit), root, 1e-6 * space.metresPerUnit) &&
                            glm::transpose(space.axes) * space.axes == Mat3(1);
    return isOnlyThat ? std::optional(space) : std::nullopt;
}

} // namespace

bool convertSpace(Conversion& conversion) {
    std::optional<Space> onRoot;
    if (conversion.family != Family::Gltf)
        onRoot = spaceOnRoot(conversion.source);
    imported::setSpace(conversion.scene, onRoot.value_or(Space()), conversion.options);
    if (conversion.family == Family::Other && !conversion.options.has("units"))
        conversion.warnings.note(Tr::tr(
            "this kind of file names no unit, so its numbers were taken as metres; set the units if they are not"));
    return onRoot.has_value();
}

} // namespace keyloom::assimp
