#include "core/formats/fbx/write/joined_mesh.h"
#include "core/scene/properties.h"

namespace keyloom::fbx {

namespace {

/// The shape that the morph target of this index has at this weight, in every piece.
FileId addShape(Writing& writing, const JoinedMesh& joined, int index, double weight, const QString& name) {
    std::vector<std::array<ShapeShare, 2>> shares;
    for (const JoinedMesh::Piece& piece : joined.pieces)
        shares.push_back(index < piece.mesh->morphs.size() ? piece.mesh->morphs[index].sharesAt(weight)
                                                           : std::array<ShapeShare, 2>());
    std::vector<std::int32_t> points;
    std::vector<double> positions;
    std::vector<double> normals;
    for (std::size_t point = 0; point < joined.points.size(); ++point) {
        const auto [piece, vertex] = joined.points[point];
        Vec3 shift(0);
        Vec3 turn(0);
        for (const auto [shape, factor] : shares[piece]) {
            if (factor == 0)
                continue;
            const Morph& morph = joined.pieces[piece].mesh->morphs[index];
            shift += factor * Vec3(morph.positionsOf(shape)[vertex]);
            turn += morph.normalsOf(shape).empty() ? Vec3(0) : factor * Vec3(morph.normalsOf(shape)[vertex]);
        }
        // Importers drop a shape that has no points.
        if (shift == Vec3(0) && turn == Vec3(0) && !(points.empty() && point + 1 == joined.points.size()))
            continue;
        points.push_back(std::int32_t(point));
        positions.insert(positions.end(), {shift.x, shift.y, shift.z});
        normals.insert(normals.end(), {turn.x, turn.y, turn.z});
    }
    Entry& shape = writing.addObject("Geometry", name, "Geometry", "Shape");
    shape.add("Version", 100);
    shape.add("Indexes", arrayOf(points));
    shape.add("Vertices", arrayOf(positions));
    shape.add("Normals", arrayOf(normals));
    return idOf(shape);
}

void addChannel(Writing& writing, const Node& node, const JoinedMesh& joined, int index, const Morph& morph,
                const QString& prefix, FileId deformer) {
    const QString name = morph.name.isEmpty() ? QString("Morph %1").arg(index + 1) : morph.name;
    std::map<double, QString> shapes;
    for (const JoinedMesh::Piece& piece : joined.pieces) {
        for (const InBetween& shape :
             index < piece.mesh->morphs.size() ? piece.mesh->morphs[index].inBetweens : QList<InBetween>())
            shapes.emplace(shape.weight,
                           shape.name.isEmpty() ? name + '_' + QString::number(shape.weight) : shape.name);
    }
    if (shapes.empty() || !keptIn(morph.formatData, "derived").toBool())
        shapes.emplace(1, keptIn(morph.formatData, "shape").toString(name));

    Entry& channel = writing.addObject("Deformer", prefix + name, "SubDeformer", "BlendShapeChannel");
    writing.connect(idOf(channel), deformer);
    std::vector<double> percentages;
    for (const auto& [weight, shapeName] : shapes) {
        writing.connect(addShape(writing, joined, index, weight, shapeName), idOf(channel));
        percentages.push_back(100 * weight);
    }
    const PropertyBinding binding{"DeformPercent", "Number", channelOf(Property::Weight, index), 1, 0.01};
    const double percent = restValue(node, binding.first) * 100;
    PropertyMap properties;
    properties.set(binding.name, binding.type, percent);
    writing.bind(node.id, idOf(channel), properties, binding.name, binding);
    channel.add("Version", 100);
    addProperties(channel, properties);
    channel.add("DeformPercent", percent);
    channel.add("FullWeights", arrayOf(percentages));
}

struct Cluster {
    Joint joint;
    std::vector<std::int32_t> points;
    std::vector<double> weights;
};

/// The pieces' joints become one list.
std::vector<Cluster> clustersOf(const JoinedMesh& joined) {
    std::vector<Cluster> clusters;
    std::multimap<NodeId, std::size_t> byNode;
    std::vector<std::vector<std::size_t>> clusterOfJoint;
    for (const JoinedMesh::Piece& piece : joined.pieces) {
        clusterOfJoint.emplace_back();
        for (const Joint& joint : piece.part->skin->joints) {
            const auto [first, end] = byNode.equal_range(joint.node);
            auto known =
                std::find_if(first, end, [&](const auto& each) { return clusters[each.second].joint == joint; });
            if (known == end) {
                known = byNode.emplace(joint.node, clusters.size());
                clusters.push_back({joint});
            }
            clusterOfJoint.back().push_back(known->second);
        }
    }
    for (std::int32_t point = 0; point < std::ssize(joined.points); ++point) {
        const auto [piece, vertex] = joined.points[point];
        const Skin& skin = *joined.pieces[piece].part->skin;
        for (const Influence influence :
             skin.isEmpty() ? std::span<const Influence>() : skin.influencesOn(vertex)) {
            Cluster& cluster = clusters[clusterOfJoint[piece][influence.joint]];
            if (!cluster.points.empty() && cluster.points.back() == point) {
                cluster.weights.back() += influence.weight;
            } else if (influence.weight != 0) {
                cluster.points.push_back(point);
                cluster.weights.push_back(influence.weight);
            }
        }
    }
    return clusters;
}

void addSkinningType(Entry& skin, const JoinedMesh& joined) {
    std::vector<std::int32_t> points;
    std::vector<double> shares;
    for (const auto [piece, vertex] : joined.points) {
        const std::vector<float>& own = joined.pieces[piece].part->skin->dualQuaternionShares;
        points.push_back(std::int32_t(points.size()));
        shares.push_back(own.empty() ? 0 : own[vertex]);
    }
    const auto areAll = [&](double share) { return std::ranges::count(shares, share) == std::ssize(shares); };
    const QString type = areAll(0) ? "Linear" : (areAll(1) ? "DualQuaternion" : "Blend");
    skin.add("SkinningType", type);
    if (type == "Blend") {
        skin.add("Indexes", arrayOf(points));
        skin.add("BlendWeights", arrayOf(shares));
    }
}

/// Of the first node above the bone that is none. Blender misplaces the mesh if that is not at the origin and is
/// not given.
Mat4 skeletonSpace(const NodeTree& nodes, int bone, const std::vector<Mat4>& rest) {
    int above = nodes.parentIndex(bone);
    while (above >= 0 && nodes.at(above).isBone)
        above = nodes.parentIndex(above);
    return above < 0 ? Mat4(1) : rest[above];
}

/// `bound` has the mesh and the bones, by node index. Importers want their ancestors too.
void addBindPose(Writing& writing, const QString& name, std::map<int, Mat4> bound, const std::vector<Mat4>& rest) {
    for (auto entry = bound.rbegin(); entry != bound.rend(); ++entry) {
        if (const int parent = writing.scene.nodes.parentIndex(entry->first); parent >= 0)
            bound.emplace(parent, rest[parent]);
    }
    Entry& pose = writing.addObject("Pose", name, "Pose", "BindPose");
    pose.add("Type", QString("BindPose"));
    pose.add("Version", 100);
    pose.add("NbPoseNodes", int(bound.size()));
    for (const auto& [node, matrix] : bound) {
        Entry& entry = pose.add("PoseNode");
        entry.add("Node", writing.models[node]);
        entry.add("Matrix", arrayOf(numbersOf(matrix)));
    }
}

} // namespace

void writeBlendShapes(Writing& writing, const Node& node, const JoinedMesh& joined, FileId geometry) {
    const QList<Morph>& morphs = std::ranges::max_element(joined.pieces, {}, [](const JoinedMesh::Piece& piece) {
                                     return piece.mesh->morphs.size();
                                 })->mesh->morphs;
    QString current;
    FileId deformer = 0;
    for (int index = 0; index < morphs.size(); ++index) {
        const Morph& morph = morphs[index];
        const QString name = keptIn(morph.formatData, "deformer").toString(node.name);
        if (std::exchange(current, name) != name || deformer == 0) {
            Entry& entry = writing.addObject("Deformer", name, "Deformer", "BlendShape");
            entry.add("Version", 100);
            deformer = idOf(entry);
            writing.connect(deformer, geometry);
        }
        addChannel(writing, node, joined, index, morph,
                   keptIn(morph.formatData, "prefixed").toBool() ? name + '.' : QString(), deformer);
    }
}

void writeSkin(Writing& writing, const Node& node, const JoinedMesh& joined, FileId geometry,
               const std::vector<Mat4>& rest) {
    const auto skinned = std::ranges::find(
        joined.pieces, false, [](const JoinedMesh::Piece& piece) { return piece.part->skin->isEmpty(); });
    if (skinned == joined.pieces.end())
        return;
    const Part& part = *skinned->part;
    const NodeTree& nodes = writing.scene.nodes;
    const Mat4& atRest = rest[nodes.indexOf(node.id)];
    const Mat4 mesh =
        part.skin->nodeAtBinding.value_or(matrixOf(unpacked<double>(keptIn(part.formatData, "mesh_at_binding")))
                                              .value_or(isInvertible(atRest) ? atRest : Mat4(1)));

    const QString name = keptIn(part.formatData, "skin").toString(node.name);
    Entry& skin = writing.addObject("Deformer", name, "Deformer", "Skin");
    writing.connect(idOf(skin), geometry);
    skin.add("Version", 101);
    if (part.skin->nodeAtBinding) {
        PropertyMap properties;
        properties.set(followsMeshProperty, "bool", 1);
        addProperties(skin, properties);
    }
    skin.add("Link_DeformAcuracy", 50.0);
    addSkinningType(skin, joined);

    std::map<int, Mat4> bound{{nodes.indexOf(node.id), mesh}};
    for (const auto& [joint, points, weights] : clustersOf(joined)) {
        const int bone = nodes.indexOf(joint.node);
        const Mat4 link = isInvertible(joint.inverseBind) ? mesh * glm::inverse(joint.inverseBind) : rest[bone];
        bound.emplace(bone, link);
        Entry& cluster = writing.addObject("Deformer", nodes.at(bone).name, "SubDeformer", "Cluster");
        writing.connect(idOf(cluster), idOf(skin));
        writing.connect(writing.models[bone], idOf(cluster));
        cluster.add("Version", 100);
        cluster.add("UserData", QString(), QString());
        if (!points.empty()) {
            cluster.add("Indexes", arrayOf(points));
            cluster.add("Weights", arrayOf(weights));
        }
        cluster.add("Transform", arrayOf(numbersOf(joint.inverseBind)));
        cluster.add("TransformLink", arrayOf(numbersOf(link)));
        cluster.add("TransformAssociateModel", arrayOf(numbersOf(skeletonSpace(nodes, bone, rest))));
    }
    addBindPose(writing, name, std::move(bound), rest);
}

} // namespace keyloom::fbx
