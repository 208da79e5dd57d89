#include "core/base/number_text.h"
#include "core/formats/assimp/conversion.h"

namespace keyloom::assimp {
namespace {

struct Space {
    double metresPerUnit = 1;
    Mat3 axes{1}; ///< From the file's axes to the world's.
};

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

void applyOverrides(const Options& options, Space& space) {
    const QMap<QString, double> units{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}};
    if (options.has("units"))
        space.metresPerUnit = options.number("units").value_or(units.value(options.text("units")));
    if (const QString name = options.text("up-axis"); !name.isEmpty()) {
        const Vec3 up = Mat3(1)[name.back().toLatin1() - 'x'] * (name.startsWith('-') ? -1.0 : 1.0);
        const Vec3 right = up.x == 0 ? Vec3(1, 0, 0) : Vec3(0, -up.x, 0);
        space.axes = glm::transpose(Mat3(right, up, glm::cross(right, up)));
    }
}

QString upAxisName(const Mat3& axes) {
    for (int axis = 0; axis < 3; ++axis) {
        if (axes[axis].y != 0)
            return QString(axes[axis].y < 0 ? '-' : '+') + "XYZ"[axis];
    }
    return {};
}

} // namespace

bool convertSpace(Conversion& conversion) {
    std::optional<Space> onRoot;
    if (conversion.family != Family::Fbx && conversion.family != Family::Gltf)
        onRoot = spaceOnRoot(conversion.source);
    Space space = conversion.family == Family::Fbx ? fbxSpace(conversion.source, conversion.warnings)
                                                   : onRoot.value_or(Space());
    applyOverrides(conversion.options, space);

    conversion.scene.toWorld = Mat4(space.axes * space.metresPerUnit);
    conversion.scene.source.facts.insert("units", shortText(space.metresPerUnit, 7) + " m");
    conversion.scene.source.facts.insert("up_axis", upAxisName(space.axes));
    if (conversion.family == Family::Other && !conversion.options.has("units"))
        conversion.warnings.note(Tr::tr(
            "this kind of file names no unit, so its numbers were taken as metres; set the units if they are not"));
    return onRoot.has_value();
}

} // namespace keyloom::assimp
