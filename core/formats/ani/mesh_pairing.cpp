#include "core/formats/ani/mesh_pairing.h"

#include "core/base/number_text.h"
#include "core/pose/skinning.h"

#include <QRegularExpression>

#include <set>

namespace keyloom::ani {
namespace {

/// Finds the object that a mesh belongs to. Blender's exporters write NAME, or NAME_MESHDATA, with spaces as '_'.
class ObjectFinder {
public:
    explicit ObjectFinder(const NodeTree& nodes) {
        for (const Node& node : nodes)
            m_objects.insert(meshNameFor(node.name), node.id);
        for (const Node& node : nodes)
            m_objects.insert(node.name, node.id);
    }

    NodeId objectFor(QString meshName) const {
        while (!m_objects.contains(meshName) && meshName.contains('_'))
            meshName.truncate(meshName.lastIndexOf('_'));
        return m_objects.value(meshName, NodeId::None);
    }

private:
    QHash<QString, NodeId> m_objects;
};

Mat4 undoingPose(const Rig& rig, NodeId node, double frame, Warnings& warnings) {
    const Mat4 pose = rig.local(rig.scene().nodes.indexOf(node), {0, frame});
    if (isInvertible(pose))
        return glm::inverse(pose);
    warnings.warn(Tr::tr("'%1' is scaled to nothing on frame %2, so that pose cannot be undone; export the mesh on "
                         "another frame")
                      .arg(rig.scene().nodes[node].name, exactText(frame)));
    return Mat4(1);
}

} // namespace

QString meshNameFor(const QString& objectName) {
    static const QRegularExpression unwritable(R"([\s#\\])");
    return QString(objectName).replace(unwritable, "_");
}

void attachMeshes(Scene& scene, const Scene& meshes, std::optional<double> bakedFrame, Warnings& warnings) {
    const Rig animated(scene);
    const ObjectFinder finder(scene.nodes);
    const Pose meshPose = Rig(meshes).pose({});
    scene.materials = meshes.materials;
    scene.images = meshes.images;

    std::set<NodeId> paired;
    QMap<QString, NodeId> stillObjects;
    for (const Part& source : meshes.parts) {
        const QString& name = meshes.nodes[source.node].name;
        NodeId node = finder.objectFor(name);
        Mat4 toObject = glm::inverse(scene.toWorld);
        if (node == NodeId::None) {
            if (!stillObjects.contains(name))
                stillObjects.insert(name, scene.nodes.add({.name = name}));
            node = stillObjects.value(name);
        } else if (bakedFrame) {
            toObject = undoingPose(animated, node, *bakedFrame, warnings) * toObject;
        }
        paired.insert(node);
        scene.parts.append({.node = node,
                            .mesh = transformed(PosedPart(meshes, source, meshPose).mesh(), toObject),
                            .material = source.material,
                            .state = source.state});
    }

    QStringList bare;
    for (const Node& node : animated.scene().nodes) {
        if (!paired.contains(node.id))
            bare.append(node.name);
    }
    const QStringList still = stillObjects.keys();
    // Names left over on both sides suggest a renamed object; on one side they are just empties, or scenery.
    if (!bare.isEmpty() && !still.isEmpty())
        warnings.warn(Tr::tr("no mesh is named for %1, and no object for the meshes %2; check that the names agree")
                          .arg(quotedList(bare), quotedList(still)));
    else if (!bare.isEmpty())
        warnings.note(Tr::tr("no mesh is named for %1").arg(quotedList(bare)));
    else if (!still.isEmpty())
        warnings.note(Tr::tr("the meshes %1 have no tracks, and stand still").arg(quotedList(still)));
}

} // namespace keyloom::ani
