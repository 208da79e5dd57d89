// Taking a change of units into the data, so that the file needs no node for it.
#include "core/curve/key_edits.h"
#include "core/formats/gltf/extensions.h"
#include "core/formats/gltf/writing.h"

namespace keyloom::gltf {
namespace {

void scaleMove(Mat4& matrix, double factor) {
    matrix[3] = Vec4(originOf(matrix) * factor, 1);
}

/// What parts share stays shared.
void scaleParts(QList<Part>& parts, double factor) {
    const QList<Part> old = parts; // Keeps the addresses taken.
    std::map<const Mesh*, Shared<Mesh>> meshes;
    std::map<const Skin*, Shared<Skin>> skins;
    for (Part& part : parts) {
        const auto [mesh, isNewMesh] = meshes.try_emplace(part.mesh.get());
        if (isNewMesh)
            mesh->second = transformed(*part.mesh, glm::scale(Mat4(1), Vec3(factor)));
        part.mesh = mesh->second;
        const auto [skin, isNewSkin] = skins.try_emplace(part.skin.get());
        if (isNewSkin) {
            Skin scaled = *part.skin;
            for (Joint& joint : scaled.joints)
                scaleMove(joint.inverseBind, factor);
            skin->second = std::move(scaled);
        }
        part.skin = skin->second;
    }
}

/// Data that Keyloom only carries may have lengths of its own.
bool hasForeignLengths(const Scene& scene) {
    const QCborMap root = keptIn(scene.formatData);
    const QCborArray used = arrayAt(root, u"extensionsUsed");
    return has(root, u"$unused/meshes") || has(root, u"$unused/skins") ||
           std::any_of(used.begin(), used.end(), [](const auto& name) {
               return !isImplemented(name.toString()) || name.toString() == "KHR_materials_volume";
           });
}

} // namespace

bool isTurn(const Mat4& matrix) {
    return isNear(Mat4(glm::transpose(Mat3(matrix)) * Mat3(matrix)), Mat4(1), 1e-9) &&
           originOf(matrix) == Vec3(0) && glm::determinant(Mat3(matrix)) > 0;
}

Scene withUnitsTakenIn(Scene scene) {
    const double factor = scene.metresPerUnit();
    const Mat4 turn = scene.toWorld * glm::scale(Mat4(1), Vec3(1 / factor));
    if (isTurn(scene.toWorld) || !isTurn(turn) || hasForeignLengths(scene))
        return scene;
    scene.toWorld = isNear(turn, Mat4(1), 1e-12) ? Mat4(1) : turn;
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        node.rest.location *= factor;
        node.boneTail *= factor;
        scaleMove(node.offset, factor);
        scene.nodes.update(node);
    }
    scaleParts(scene.parts, factor);
    for (Light& light : scene.lights)
        light.position *= factor;
    for (SceneCamera& camera : scene.cameras) {
        camera.nearest *= factor;
        camera.furthest *= factor;
        camera.height *= camera.isOrthographic ? factor : 1;
    }
    for (Clip& clip : scene.clips) {
        for (Track& track : clip.tracks) {
            if (specOf(track.id.channel).unit == Unit::Length)
                track.curve = scaleValues(*track.curve, factor);
        }
    }
    return scene;
}

} // namespace keyloom::gltf
