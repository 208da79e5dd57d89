#include "core/bake/plain_factors.h"
#include "core/curve/key_edits.h"
#include "core/formats/fbx/write/lowering.h"
#include "core/formats/imported/space.h"
#include "core/scene/properties.h"

#include <set>

namespace keyloom::fbx {

namespace {

/// Changes the world matrices at which the skins' meshes were bound.
void changeBindings(Scene& scene, const std::function<Mat4(const Mat4&)>& change) {
    for (Part& part : scene.parts) {
        if (const std::optional<Mat4> kept = matrixOf(unpacked<double>(keptIn(part.formatData, "mesh_at_binding"))))
            keep(part.formatData, "mesh_at_binding", packed(numbersOf(change(*kept))));
        if (!part.skin->nodeAtBinding)
            continue;
        Skin skin = *part.skin;
        skin.nodeAtBinding = change(*skin.nodeAtBinding);
        part.skin = std::move(skin);
    }
}

/// The matrix, rounded, if it only exchanges and reverses axes.
std::optional<Mat3> axisSwapOf(const Mat3& matrix) {
    const Mat3 whole(glm::round(matrix[0]) + 0.0, glm::round(matrix[1]) + 0.0, glm::round(matrix[2]) + 0.0);
    return isNear(Mat4(matrix), Mat4(whole), 1e-9) && glm::transpose(whole) * whole == Mat3(1)
               ? std::optional(whole)
               : std::nullopt;
}

class OffsetRemover {
public:
    explicit OffsetRemover(Scene& scene) : m_scene(scene), m_ids(scene.nodes) {}

    /// `outer` stands above the top nodes.
    void run(const Mat4& outer, Export& report) {
        for (const Node& node : m_scene.nodes) {
            if (node.inheritMode != InheritMode::Full)
                m_handsDownScale.insert(node.parent);
        }
        const bool needsRoot = std::ranges::any_of(m_scene.nodes, [&](const Node& node) {
            return node.parent == NodeId::None && outer != Mat4(1) && !canAbsorb(node, outer);
        });
        const NodeId root = needsRoot ? addHolders(NodeId::None, outer, "Scene axes") : NodeId::None;
        for (Node node : NodeTree(m_scene.nodes)) {
            const bool isTop = node.parent == NodeId::None;
            const Mat4 offset = (isTop && !needsRoot ? outer : Mat4(1)) * std::exchange(node.offset, Mat4(1));
            if (isTop && (needsRoot || offset != Mat4(1)))
                std::tie(node.parent, node.inheritMode) = std::pair(root, InheritMode::Full);
            if (offset != Mat4(1) && !absorb(node, offset) && !fold(node, offset))
                node.parent = addHolders(node.parent, offset, node.name + " offset");
            m_nodes.append(node);
        }
        m_scene.nodes.rearrange(m_nodes);
        if (!m_added.isEmpty())
            report.notes.append(Tr::tr("the nodes %1 were added, to hold what FBX has no other place for")
                                    .arg(quotedList(m_added)));
    }

private:
    bool hasTrack(NodeId node, bool (*counts)(Channel)) const {
        return std::ranges::any_of(m_scene.clips, [&](const Clip& clip) {
            return std::ranges::any_of(clip.tracksOf(node),
                                       [&](const Track& track) { return counts(track.id.channel); });
        });
    }

    bool canAbsorb(const Node& node, const Mat4& offset) const {
        return axisSwapOf(offset) && glm::determinant(offset) > 0 && !hasTrack(node.id, isPivot);
    }

    /// Quarter turns and a move go into the pre-rotation and the rotation offset, and every key stays.
    bool absorb(Node& node, const Mat4& offset) {
        if (!canAbsorb(node, offset))
            return false;
        const Mat3 swap = axisSwapOf(offset).value_or(Mat3(1));
        Pivots pivots = node.pivots.value_or(Pivots());
        pivots.rotationOffset = swap * (pivots.rotationOffset + pivots.rotationPivot) - pivots.rotationPivot;
        pivots.preRotation = swap == Mat3(1) ? pivots.preRotation : tidyAngles(swap * pivots.preMatrix());
        node.rest.location = swap * node.rest.location;
        (hasTrack(node.id, isTransform) ? pivots.rotationOffset : node.rest.location) += originOf(offset);
        node.pivots = pivots;
        for (qsizetype clip = 0; clip < m_scene.clips.size() && swap != Mat3(1); ++clip)
            swapLocations(m_scene.clips[clip], node.id, swap);
        return true;
    }

    static void swapLocations(Clip& clip, NodeId node, const Mat3& swap) {
        QList<Track> moved;
        for (const Track& track : clip.tracksOf(node)) {
            if (propertyOf(track.id.channel) == Property::Location)
                moved.append(track);
        }
        for (const Track& track : std::as_const(moved))
            clip.setCurve(track.id, {});
        for (const Track& track : std::as_const(moved)) {
            const Vec3& direction = swap[componentOf(track.id.channel)];
            const int axis = direction.x != 0 ? 0 : (direction.y != 0 ? 1 : 2);
            clip.setCurve(track.id.with(channelOf(Property::Location, axis)),
                          scaleValues(*track.curve, direction[axis]));
        }
    }

    /// A node that never moves takes the whole matrix as its rest values.
    bool fold(Node& node, const Mat4& offset) const {
        if (node.pivots || m_handsDownScale.contains(node.id) || hasTrack(node.id, movesNode))
            return false;
        const std::vector<Transform> factors = plainFactors(offset * node.matrix(node.rest));
        if (factors.size() > 1)
            return false;
        node.rotationForm = RotationForm::Quaternion;
        node.rest = factors.empty() ? Transform() : factors.front();
        return true;
    }

    /// Returns the lowest.
    NodeId addHolders(NodeId parent, const Mat4& matrix, const QString& name) {
        for (const Transform& factor : plainFactors(matrix)) {
            m_nodes.append({.id = m_ids.add({}),
                            .parent = parent,
                            .name = name,
                            .rotationForm = RotationForm::Quaternion,
                            .rest = factor});
            parent = m_nodes.back().id;
        }
        m_added.append(name);
        return parent;
    }

    Scene& m_scene;
    NodeTree m_ids; ///< Gives new ones.
    QList<Node> m_nodes;
    std::set<NodeId> m_handsDownScale;
    QStringList m_added;
};

} // namespace

void rescale(Scene& scene, double factor) {
    if (std::abs(factor - 1) < 1e-12)
        return;
    const auto moved = [&](Mat4 matrix) {
        matrix[3] *= Vec4(Vec3(factor), 1);
        return matrix;
    };
    const Mat4 scaling = glm::scale(Mat4(1), Vec3(factor));
    scene.toWorld *= glm::inverse(scaling);
    for (Node node : NodeTree(scene.nodes)) {
        for (Vec3* length : {&node.rest.location, &node.boneTail, &node.geometric.location})
            *length *= factor;
        for (const auto length :
             {&Pivots::rotationOffset, &Pivots::rotationPivot, &Pivots::scalingOffset, &Pivots::scalingPivot}) {
            if (node.pivots)
                (*node.pivots).*length *= factor;
        }
        node.offset = moved(node.offset);
        scene.nodes.update(node);
    }
    std::map<const Mesh*, Shared<Mesh>> meshes;
    const QList<Part> before = scene.parts; // Keeps the meshes that key the map.
    for (Part& part : scene.parts) {
        if (!meshes.contains(part.mesh.get()))
            meshes.emplace(part.mesh.get(), transformed(*part.mesh, scaling));
        part.mesh = meshes.at(part.mesh.get());
        Skin skin = *part.skin;
        for (Joint& joint : skin.joints)
            joint.inverseBind = moved(joint.inverseBind);
        part.skin = std::move(skin);
    }
    changeBindings(scene, moved);
    for (SceneCamera& camera : scene.cameras) {
        camera.nearest *= factor;
        camera.furthest *= factor;
        camera.height *= camera.isOrthographic ? factor : 1;
    }
    for (Clip& clip : scene.clips) {
        for (Track& track : clip.tracks)
            track.curve =
                specOf(track.id.channel).unit == Unit::Length ? scaleValues(*track.curve, factor) : track.curve;
    }
}

void lowerSpace(Scene& scene, const Options& options, Export& report) {
    const double unit = scene.metresPerUnit();
    Scene wanted;
    Options axis;
    if (options.has("output-up-axis"))
        axis.set("up-axis", options.text("output-up-axis"));
    // Engines know only Y up and Z up, so other axes stay only where they came from an FBX.
    const Mat3 own = axisSwapOf(Mat3(scene.toWorld) / unit).value_or(Mat3(1));
    const bool keepsAxes = own == axisSwapOf(zUpToWorld()) || !keptIn(scene.formatData).isEmpty();
    imported::setSpace(wanted, {unit, keepsAxes ? own : Mat3(1)}, axis);
    Mat4 outer = glm::inverse(wanted.toWorld) * std::exchange(scene.toWorld, wanted.toWorld);
    if (isNear(outer, Mat4(1), 1e-12))
        outer = Mat4(1);
    else
        changeBindings(scene, [&](const Mat4& world) { return outer * world; });
    OffsetRemover(scene).run(outer, report);
}

} // namespace keyloom::fbx
