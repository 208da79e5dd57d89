#pragma once

#include "core/formats/assimp/collada/document.h"
#include "core/io/format_plugin.h"

#include <assimp/scene.h>

/// From Assimp's scene to Keyloom's. This runs in the reader program only.
namespace keyloom::assimp {

/// The kinds of file that need care of their own.
enum class Family : std::uint8_t { Gltf, Collada, Wavefront, Other };

/// What the steps of one conversion share.
struct Conversion {
    const aiScene& source;
    const QString& path;
    const Options& options;
    Warnings& warnings;
    const collada::Document* collada = nullptr; ///< Only for such a file.
    Family family = Family::Other;

    Scene scene;
    std::vector<const aiNode*> sourceNodes; ///< By node index.
    QMultiHash<QString, NodeId> nodesByName;
    QList<DrawState> materialStates;
    QList<unsigned> materialUvSets;

    QStringList unknownNames;
    QStringList ambiguousNames;
    /// Assimp refers to nodes by name. Where several have it, repeated references are taken to mean each in turn,
    /// and `occurrence` counts them. None if no node has it; that, and a repeated name, are noted for a warning.
    NodeId nodeNamed(const aiString& name, int occurrence = 0);
};

/// `conversion` has only its members up to `collada` set.
Result<Scene> convert(Conversion conversion);

/// Sets the scene's units and axes. Returns true if they include the root's transform, which must then not be
/// applied again.
bool convertSpace(Conversion& conversion);
void convertMaterials(Conversion& conversion);
Status convertMeshes(Conversion& conversion);
Status convertClips(Conversion& conversion);

/// Assimp hands over names as the file's own bytes.
QString toText(QByteArrayView bytes);
QString toText(const aiString& text);
/// The bytes of `count` plain values, for Warnings::lose().
template <typename T>
QByteArrayView rawBytes(const T* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), values ? qsizetype(count * sizeof(T)) : 0};
}
Mat4 toMatrix(const aiMatrix4x4& matrix);

inline Vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace keyloom::assimp
