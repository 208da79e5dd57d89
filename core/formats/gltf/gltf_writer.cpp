#include "core/base/product.h"
#include "core/formats/gltf/writing.h"
#include "core/io/unique_names.h"

#include <algorithm>
#include <cmath>

namespace keyloom::gltf {
namespace {

void setTransform(QJsonObject& json, const Vec3& location, const Vec4& rotation, const Vec3& scale) {
    if (location != Vec3(0))
        json.insert("translation", arrayOf(location));
    if (rotation != Vec4(0, 0, 0, 1))
        json.insert("rotation", arrayOf(rotation));
    if (scale != Vec3(1))
        json.insert("scale", arrayOf(scale));
}

/// The rotation that, applied first, leaves a matrix with no shear. Its columns are turned in pairs until they are
/// at right angles.
Mat3 unshearingTurn(Mat3 axes) {
    Mat3 turn(1);
    for (int sweep = 0; sweep < 60; ++sweep) {
        const Vec3& a = axes[(sweep + 1) % 3];
        const Vec3& b = axes[(sweep + 2) % 3];
        const double angle = std::atan2(2 * glm::dot(a, b), glm::dot(a, a) - glm::dot(b, b)) / 2;
        const Mat3 step = rotationAbout(Mat3(1)[sweep % 3], std::remainder(angle, pi / 2));
        axes = axes * step;
        turn = turn * step;
    }
    return turn;
}

/// Nodes below `parent` that apply the matrix: none, one, or for a shear two. Returns the lowest.
int addMatrix(Writing& writing, int parent, const Mat4& matrix, const QString& name) {
    const auto add = [&](const Mat4& plain) {
        const Decomposition parts = decompose(plain);
        writing.nodes.push_back({{{"name", name}}, parent});
        setTransform(writing.nodes.back().json, parts.location, quaternionOf(parts.rotation), parts.scale());
        parent = int(writing.nodes.size()) - 1;
    };
    if (decompose(matrix).shear() > 1e-9) {
        const Mat4 turn(unshearingTurn(matrix));
        add(matrix * turn);
        add(glm::transpose(turn));
    } else if (matrix != Mat4(1)) {
        add(matrix);
    }
    return parent;
}

void writeNodes(Writing& writing) {
    const Scene& scene = writing.scene;
    writing.nodes.resize(scene.nodes.size());
    const int root = addMatrix(writing, -1, scene.toWorld, "Scene axes");
    if (root >= 0)
        writing.report.notes.append(
            Tr::tr("the node 'Scene axes' was added, to turn the scene's own axes and units into Y up and metres"));
    for (int index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes.at(index);
        OutputNode& written = writing.nodes[index];
        written.json.insert("name", node.name);
        if (const QCborValue extras = keptIn(node.formatData).value(QLatin1String("extras")); !extras.isUndefined())
            written.json.insert("extras", extras.toJsonValue());
        const bool isUnit =
            node.rotationForm >= RotationForm::Quaternion && std::abs(glm::length(node.rest.rotation) - 1) < 1e-6;
        setTransform(written.json, node.rest.location,
                     isUnit ? glm::clamp(node.rest.rotation, -1.0, 1.0)
                            : quaternionOf(rotationMatrix(node.rotationForm, node.rest.rotation)),
                     node.rest.scale);
        const int parent = scene.nodes.parentIndex(index);
        written.parent = addMatrix(writing, parent < 0 ? root : parent, node.offset, node.name + " offset");
    }
}

QJsonObject lightJson(const Light& light) {
    const QCborMap kept = keptIn(light.formatData);
    QJsonObject json{{"type", lightTypeNames[std::size_t(light.kind)]},
                     {"color", arrayOf(glm::clamp(light.colour, 0.0, 1.0))},
                     {"intensity", std::max(light.intensity, 0.0)}};
    if (const QString name = kept.value(QLatin1String("name")).toString(); !name.isEmpty())
        json.insert("name", name);
    if (const double range = kept.value(QLatin1String("range")).toDouble();
        range > 0 && light.kind != LightKind::Directional)
        json.insert("range", range);
    const double outer = std::clamp(light.coneAngle, 1e-4, 1.570796);
    const double inner = kept.value(QLatin1String("inner_cone")).toDouble();
    if (light.kind == LightKind::Spot)
        json.insert("spot", QJsonObject{{"innerConeAngle", inner > 0 && inner < outer ? inner : 0},
                                        {"outerConeAngle", outer}});
    return json;
}

void writeLights(Writing& writing) {
    for (const Light& light : writing.scene.lights) {
        int node = writing.scene.nodes.indexOf(light.node);
        const Vec3 back = light.kind == LightKind::Point || light.direction == Vec3(0)
                              ? Vec3(0, 0, 1)
                              : -unitOrZero(light.direction);
        if (light.position != Vec3(0) || back != Vec3(0, 0, 1) || writing.nodes[node].json.contains("extensions")) {
            node = writing.addChild(node, "light");
            const Vec3 side = unitOrZero(glm::cross(std::abs(back.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(1, 0, 0), back));
            setTransform(writing.nodes[node].json, light.position,
                         quaternionOf({side, glm::cross(back, side), back}), Vec3(1));
        }
        writing.output.useExtension("KHR_lights_punctual");
        const QJsonObject reference{{"light", writing.output.share("lights", lightJson(light))}};
        writing.nodes[node].json.insert("extensions", QJsonObject{{"KHR_lights_punctual", reference}});
    }
}

void writeCameras(Writing& writing) {
    for (const SceneCamera& camera : writing.scene.cameras) {
        const double height = std::max(std::abs(camera.height), 1e-6);
        const double nearest = std::max(camera.nearest, camera.isOrthographic ? 0 : 1e-6);
        QJsonObject lens{{"znear", nearest}};
        if (camera.furthest > nearest || camera.isOrthographic)
            lens.insert("zfar", camera.furthest > nearest ? camera.furthest : nearest + 1e6);
        lens.insert(camera.isOrthographic ? "ymag" : "yfov", camera.isOrthographic ? height / 2 : height);
        if (camera.isOrthographic)
            lens.insert("xmag", height / 2 * (camera.aspect > 0 ? camera.aspect : 1));
        else if (camera.aspect > 0)
            lens.insert("aspectRatio", camera.aspect);
        const QString type = camera.isOrthographic ? "orthographic" : "perspective";
        int node = writing.scene.nodes.indexOf(camera.node);
        if (writing.nodes[node].json.contains("camera"))
            node = writing.addChild(node, "camera");
        writing.nodes[node].json.insert(
            "camera", writing.output.add("cameras", {{"name", camera.name}, {"type", type}, {type, lens}}));
    }
}

void linkNodes(Writing& writing) {
    // By parent index plus one.
    std::vector<QJsonArray> children(writing.nodes.size() + 1);
    for (int index = 0; index < int(writing.nodes.size()); ++index)
        children[writing.nodes[index].parent + 1].append(index);
    for (std::size_t index = 0; index < writing.nodes.size(); ++index) {
        if (!children[index + 1].isEmpty())
            writing.nodes[index].json.insert("children", children[index + 1]);
        writing.output.add("nodes", writing.nodes[index].json);
    }
    writing.output.add("scenes",
                       children.front().isEmpty() ? QJsonObject() : QJsonObject{{"nodes", children.front()}});
}

} // namespace

int Writing::addChild(int parent, const QString& role) {
    nodes.push_back({{{"name", nodes[parent].json.value("name").toString() + ' ' + role}}, parent});
    return int(nodes.size()) - 1;
}

Vec4 quaternionOf(const Mat3& rotation) {
    return glm::clamp(glm::normalize(channelsOf(glm::quat_cast(rotation))), -1.0, 1.0);
}

Result<Export> exportScene(const Scene& scene, const WriteRequest& request) {
    Export report;
    const Result<Scene> plain = withTimeClipsOnly(scene, report);
    if (!plain)
        return failure(plain);
    Writing writing{*plain, request, report};
    writeNodes(writing);
    writeMeshes(writing);
    writeLights(writing);
    writeCameras(writing);
    if (const Status written = writeClips(writing); !written)
        return failure(written);
    linkNodes(writing);

    QJsonObject root = keptIn(scene.formatData).toJsonObject();
    QJsonObject asset = root.value("asset").toObject();
    asset.insert("version", "2.0");
    asset.insert("generator",
                 "Keyloom " + productVersion() + (request.marksMainFile ? QString(". ") + ownFileMark : QString()));
    root.insert("asset", asset);
    root.insert("scene", 0);
    const Result<QList<OutputFile>> files = writing.output.finish(root);
    if (!files)
        return failure(files);
    report.files = *files;
    report.reference = *plain;
    report.nodeNames = unrepeatedNames(plain->nodes);
    QSet<QString> addedNames;
    for (std::size_t added = plain->nodes.size(); added < writing.nodes.size(); ++added)
        addedNames.insert(writing.nodes[added].json.value("name").toString());
    report.nodeNames.removeIf(
        [&](QMap<NodeId, QString>::iterator entry) { return addedNames.contains(entry.value()); });
    return report;
}

} // namespace keyloom::gltf
