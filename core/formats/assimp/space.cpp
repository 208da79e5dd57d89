#include "core/formats/imported/space.h"

#include "core/formats/assimp/conversion.h"

namespace keyloom::assimp {
namespace {

using imported::Space;

template <typename Stored>
std::optional<double> metadataAs(const aiScene& source, const char* key) {
    Stored value{};
    return source.mMetaData && source.mMetaData->Get(key, value) ? std::optional<double>(value) : std::nullopt;
}

/// Assimp leaves an FBX in the file's own units and axes, and says which they are.
Space fbxSpace(const aiScene& source, Warnings& warnings) {
    Space space;
    const double centimetres = metadataAs<float>(source, "UnitScaleFactor")
                                   .value_or(metadataAs<double>(source, "UnitScaleFactor").value_or(1));
    space.metresPerUnit = centimetres > 0 ? centimetres / 100 : 0.01;

    Mat3 axes(0);
    const std::array<std::string, 3> keys{"CoordAxis", "UpAxis", "FrontAxis"};
    for (int worldAxis = 0; worldAxis < 3; ++worldAxis) {
        const double fileAxis = metadataAs<std::int32_t>(source, keys[worldAxis].c_str()).value_or(worldAxis);
        const double sign = metadataAs<std::int32_t>(source, (keys[worldAxis] + "Sign").c_str()).value_or(1);
        if (fileAxis >= 0 && fileAxis <= 2)
            axes[int(fileAxis)][worldAxis] = sign < 0 ? -1 : 1;
    }
    if (glm::determinant(axes) != 0)
        space.axes = axes;
    else
        warnings.warn(
            Tr::tr("the file's axes contradict each other, so Y was taken to be up; set the up axis if it is not"));
    return space;
}

/// Other importers convert by putting a scale and a quarter turn on the root.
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
    if (conversion.family != Family::Fbx && conversion.family != Family::Gltf)
        onRoot = spaceOnRoot(conversion.source);
    const Space space = conversion.family == Family::Fbx ? fbxSpace(conversion.source, conversion.warnings)
                                                         : onRoot.value_or(Space());
    imported::setSpace(conversion.scene, space, conversion.options);
    if (conversion.family == Family::Other && !conversion.options.has("units"))
        conversion.warnings.note(Tr::tr(
            "this kind of file names no unit, so its numbers were taken as metres; set the units if they are not"));
    return onRoot.has_value();
}

} // namespace keyloom::assimp
