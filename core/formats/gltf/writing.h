#pragma once

#include "core/formats/gltf/image_writer.h"
#include "core/formats/gltf/pointers.h"

#include <deque>
#include <set>

namespace keyloom::gltf {

struct OutputNode {
    QCborMap json;
    int parent = -1;
    QList<int> scenes; ///< Those that have it, if it is a root.
};

/// What the steps of writing one file share. What they add to the output may hold marks, which are resolved last.
struct Writing {
    const Scene& scene; ///< As withTimeClipsOnly() and withUnitsTakenIn() make it.
    const WriteRequest& request;
    Export& report;
    Output output{request.path, request.options.has("meshopt")};
    ImageWriter images{scene, request, output};

    /// The scene's nodes in the order of their ids, then those that the format needs besides.
    std::deque<OutputNode> nodes;
    /// By the scene's index; -1 for a node that became an instance.
    std::vector<int> nodeIndices;
    /// The nodes that go out as instances of their parent.
    std::map<NodeId, QList<NodeId>> instances;
    /// The change of axes, for the nodes whose own transforms take it.
    std::map<NodeId, Mat3> turns;
    /// For each node of the scene, those that carry its morph targets, and how many each has.
    std::map<NodeId, std::vector<std::pair<int, int>>> morphing;
    /// The file's indices of the cameras, lights and materials that have ids. A material can have several.
    std::multimap<ObjectId, int> indices;
    /// Of the meshes, skins, cameras and lights that no node has, by their list and their index in their source.
    std::map<std::pair<QString, qint64>, int> unusedIndices;
    std::set<std::pair<ObjectId, Channel>> keyed; ///< In any clip, on objects other than nodes.

    int indexOf(NodeId node) const { return nodeIndices[scene.nodes.indexOf(node)]; }
    /// A further node, named after its parent.
    int addChild(int parent, const QString& role);
    bool isKeyed(ObjectId object, const Pointer& pointer) const {
        const auto found = keyed.lower_bound({object, pointer.first});
        return found != keyed.end() && *found < std::pair(object, pointer.channel(pointer.width));
    }
};

template <glm::length_t Size>
QCborArray arrayOf(const glm::vec<Size, double>& vector) {
    QCborArray array;
    for (glm::length_t index = 0; index < Size; ++index)
        array.append(vector[index]);
    return array;
}

Vec4 quaternionOf(const Mat3& rotation);
/// Its length stays, so this serves for a quaternion's slope too.
Vec4 turned(const Mat3& turn, const Vec4& quaternion);
/// The node's rest transform with a unit quaternion.
Transform plainRestOf(const Node& node);

Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

/// The scene as the format can hold it: each control's motion is a clip, no clip wraps or starts before 0, no
/// variant shows, and each further level of detail is a scene.
Result<Scene> withTimeClipsOnly(const Scene& scene, Export& report);
/// With all lengths in metres, so that Scene::toWorld only turns. A scene for which that cannot be done stays as it
/// is.
Scene withUnitsTakenIn(Scene scene);
/// Whether the matrix only turns.
bool isTurn(const Mat4& matrix);

void findInstances(Writing& writing);
void writeInstances(Writing& writing);
void writeNodes(Writing& writing);
void writeLights(Writing& writing);
void writeCameras(Writing& writing);
void linkNodes(Writing& writing);
void writeMeshes(Writing& writing);
Status writeClips(Writing& writing);

/// What must keep its index. It comes before all else.
void writeNumbered(Writing& writing);
/// What nothing in the scene uses.
void writeUnused(Writing& writing);
/// Turns every mark in the output and in `root` into an index, lists the extensions, and reports what is in doubt.
void resolveMarks(Writing& writing, QCborMap& root);

/// Writes all the scene's materials in their order, and a further one for each further state that parts give one.
class MaterialWriter {
public:
    explicit MaterialWriter(Writing& writing);

    struct Written {
        int index = -1; ///< -1 for the default material.
        bool needsUvs = false;
    };
    Written use(int material, const DrawState& state);
    void report() const;

private:
    QCborMap jsonOf(Material material);
    void setTextures(Material& material, QCborMap& json);

    Writing& m_writing;
    std::map<std::tuple<int, AlphaMode, double, bool>, Written> m_written;
    QSet<int> m_lackingTangents; ///< Materials of a part that has none.
    QStringList m_nightGlows;
    QStringList m_withoutTangents;
};

} // namespace keyloom::gltf
