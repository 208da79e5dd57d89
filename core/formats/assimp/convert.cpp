#include "core/base/limits.h"
#include "core/formats/assimp/collada/scene.h"
#include "core/formats/assimp/conversion.h"
#include "core/formats/imported/bones.h"
#include "core/formats/imported/space.h"
#include "core/io/source_facts.h"
#include "core/io/text.h"

#include <assimp/commonMetaData.h>
#include <assimp/version.h>

#include <algorithm>

namespace keyloom::assimp {
namespace {

QString metadataText(const aiScene& source, const char* key) {
    aiString text;
    return source.mMetaData && source.mMetaData->Get(key, text) ? toText(text) : QString();
}

QCborMap toMap(const aiMetadata* metadata) {
    QCborMap map;
    for (unsigned index = 0; metadata && index < metadata->mNumProperties; ++index) {
        const QString key = toText(metadata->mKeys[index]);
        const void* data = metadata->mValues[index].mData;
        if (!data)
            continue;
        switch (metadata->mValues[index].mType) {
        case AI_BOOL: map.insert(key, *static_cast<const bool*>(data)); break;
        case AI_INT32: map.insert(key, *static_cast<const std::int32_t*>(data)); break;
        case AI_UINT64: map.insert(key, qint64(*static_cast<const std::uint64_t*>(data))); break;
        case AI_FLOAT: map.insert(key, *static_cast<const float*>(data)); break;
        case AI_DOUBLE: map.insert(key, *static_cast<const double*>(data)); break;
        case AI_AISTRING:
            if (const QString text = toText(*static_cast<const aiString*>(data)); !text.isEmpty())
                map.insert(key, text);
            break;
        default: break;
        }
    }
    return map;
}

void describeSource(Conversion& conversion) {
    const QString importer = metadataText(conversion.source, AI_METADATA_SOURCE_FORMAT);
    const std::array<std::pair<const char*, Family>, 3> families{
        {{"glTF", Family::Gltf}, {"COLLADA", Family::Collada}, {"Wavefront", Family::Wavefront}}};
    Source& source = conversion.scene.source;
    source.description = QString(importer).remove(" Importer");
    for (const auto& [name, family] : families) {
        if (importer.contains(name, Qt::CaseInsensitive)) {
            conversion.family = family;
            source.description = name;
        }
    }
    source.facts.insert("importer", QString("Assimp %1.%2").arg(aiGetVersionMajor()).arg(aiGetVersionMinor()));
    if (const QString exporter = metadataText(conversion.source, AI_METADATA_SOURCE_GENERATOR); !exporter.isEmpty())
        source.facts.insert("exporter", exporter);
    QCborMap metadata = toMap(conversion.source.mMetaData);
    metadata.remove(QLatin1String(AI_METADATA_SOURCE_FORMAT));
    metadata.remove(QLatin1String(AI_METADATA_SOURCE_GENERATOR));
    addMetadata(source, metadata);
}

/// Whether Assimp made the root up, to hold the file's top-level nodes.
bool isMadeUpRoot(const Conversion& conversion) {
    const aiNode& root = *conversion.source.mRootNode;
    const bool isGltfHolder = root.mNumChildren > 1 && toText(root.mName) == "ROOT";
    return root.mNumMeshes == 0 && conversion.family != Family::Other &&
           (conversion.family != Family::Gltf || isGltfHolder);
}

Node nodeFrom(const aiNode& source, const Mat4& matrix, NodeId parent) {
    Node node{.parent = parent, .name = toText(source.mName), .rotationForm = RotationForm::Spherical};
    imported::setMatrix(node, matrix);
    if (const QCborMap metadata = toMap(source.mMetaData); !metadata.isEmpty())
        node.formatData.insert(QLatin1String("assimp"), metadata);

    return node;
}

Status convertNodes(Conversion& conversion, bool rootIsInSpace) {
    const aiNode* root = conversion.source.mRootNode;
    std::vector<std::pair<const aiNode*, NodeId>> pending{{root, NodeId::None}};
    while (!pending.empty()) {
        const auto [source, parent] = pending.back();
        pending.pop_back();
        if (conversion.scene.nodes.size() >= limits::nodes)
            return fail(Tr::tr("there are more than %1 nodes").arg(limits::nodes));
        const Mat4 matrix = source == root && rootIsInSpace ? Mat4(1) : toMatrix(source->mTransformation);
        NodeId id = NodeId::None;
        if (source != root || matrix != Mat4(1) || !isMadeUpRoot(conversion)) {
            id = conversion.scene.nodes.add(nodeFrom(*source, matrix, parent));
            conversion.sourceNodes.push_back(source);
            conversion.nodesByName.insert(toText(source->mName), id);
        }
        for (unsigned child = source->mNumChildren; child-- > 0;)
            pending.emplace_back(source->mChildren[child], id);
    }
    return {};
}

void convertLights(Conversion& conversion) {
    for (const aiLight* source : std::span(conversion.source.mLights, conversion.source.mNumLights)) {
        if (source->mType == aiLightSource_AMBIENT) {
            conversion.warnings.lose(Topic::Loss,
                                     Tr::tr("the ambient light '%1' was dropped").arg(toText(source->mName)),
                                     rawBytes(&source->mColorAmbient));
            continue;
        }
        const Vec3 colour(source->mColorDiffuse.r, source->mColorDiffuse.g, source->mColorDiffuse.b);
        const double intensity = std::max({colour.r, colour.g, colour.b});
        // Each importer fills in the two cone angles its own way.
        const double coneAngle = conversion.family == Family::Gltf      ? source->mAngleOuterCone
                                 : conversion.family == Family::Collada ? source->mAngleInnerCone / 2
                                                                        : source->mAngleOuterCone / 2;
        const Light light{.node = conversion.nodeNamed(source->mName),
                          .kind = source->mType == aiLightSource_SPOT          ? LightKind::Spot
                                  : source->mType == aiLightSource_DIRECTIONAL ? LightKind::Directional
                                                                               : LightKind::Point,
                          .position = toVector(source->mPosition),
                          .direction = toVector(source->mDirection),
                          .colour = intensity > 0 ? colour / intensity : Vec3(1),
                          .intensity = intensity,
                          .coneAngle = std::clamp(coneAngle, 0.0, pi)};
        if (light.node != NodeId::None)
            conversion.scene.lights.append(light);
    }
}

void reportLeftovers(Conversion& conversion) {
    QStringList cameras;
    QByteArray lenses;
    for (const aiCamera* camera : std::span(conversion.source.mCameras, conversion.source.mNumCameras)) {
        const NodeId node = conversion.nodesByName.value(toText(camera->mName));
        cameras.append(conversion.scene.nodes.contains(node) ? conversion.scene.nodes[node].name
                                                             : toText(camera->mName));
        const std::array lens{camera->mHorizontalFOV, camera->mClipPlaneNear, camera->mClipPlaneFar,
                              camera->mAspect, camera->mOrthographicWidth};
        lenses.append(rawBytes(&lens));
    }
    if (!cameras.isEmpty())
        conversion.warnings.lose(
            Topic::Loss,
            Tr::tr("the lenses of the cameras %1 were dropped; their nodes were kept").arg(quotedList(cameras)),
            lenses);

    conversion.unknownNames.removeDuplicates();
    conversion.ambiguousNames.removeDuplicates();
    if (!conversion.unknownNames.isEmpty())
        conversion.warnings.lose(
            Topic::MotionLoss,
            Tr::tr("no node is named %1, so the motion, weights or lights meant for them were dropped")
                .arg(quotedList(conversion.unknownNames)));
    if (!conversion.ambiguousNames.isEmpty())
        conversion.warnings.lose(
            Topic::PossibleMotionLoss,
            Tr::tr("several nodes are named %1, and Assimp does not say which one a track or skin "
                   "means; they were taken in order, so check them, or give them different names")
                .arg(quotedList(conversion.ambiguousNames)));
}

} // namespace

NodeId Conversion::nodeNamed(const aiString& name, int occurrence) {
    QList<NodeId> found = nodesByName.values(toText(name));
    if (found.size() != 1)
        (found.isEmpty() ? unknownNames : ambiguousNames).append(toText(name));
    std::sort(found.begin(), found.end());
    return found.value(std::min<qsizetype>(occurrence, found.size() - 1), NodeId::None);
}

QString toText(const aiString& text) {
    return toText(QByteArrayView(text.data, qsizetype(qstrnlen(text.data, sizeof(text.data)))));
}

QString toText(QByteArrayView bytes) {
    return QString::fromUtf8(unifiedText(bytes.toByteArray()));
}

Mat4 toMatrix(const aiMatrix4x4& matrix) {
    Mat4 result(1);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column)
            result[column][row] = matrix[row][column];
    }
    return result;
}

Result<Scene> convert(Conversion conversion) {
    describeSource(conversion);
    convertMaterials(conversion);
    const Status status = convertNodes(conversion, convertSpace(conversion))
                              .and_then([&] { return convertMeshes(conversion); })
                              .map([&] { convertLights(conversion); })
                              .and_then([&] {
                                  return conversion.collada && conversion.family == Family::Collada
                                             ? collada::completeScene(conversion)
                                             : convertClips(conversion);
                              });
    if (!status)
        return failure(status);
    if (conversion.scene.nodes.isEmpty())
        return fail(Tr::tr("Assimp found nothing in this file: it is empty, damaged, or of another kind"));
    imported::markBones(conversion.scene);
    reportLeftovers(conversion);
    return conversion.scene;
}

} // namespace keyloom::assimp
