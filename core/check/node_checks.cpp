#include "core/base/number_text.h"
#include "core/check/checks.h"
#include "core/pose/geometry.h"

#include <QSet>

#include <algorithm>

namespace keyloom {
namespace {

/// So many bones make a creature and not a mechanism.
constexpr int bonesOfCreature = 15;

void checkUnits(const Rig& rig, QList<Problem>& problems) {
    const Scene& scene = rig.scene();
    const Pose pose = rig.pose({});
    Box bones;
    int count = 0;
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (scene.nodes.at(node).isBone) {
            bones.add(originOf(pose.world[node]));
            ++count;
        }
    }
    const bool isCreature = count >= bonesOfCreature;
    const Box box = isCreature || scene.parts.isEmpty() ? bones : worldBounds(scene, pose);
    const Vec3 sides = box.isEmpty() ? Vec3(0) : box.max - box.min;
    const double size = std::max({sides.x, sides.y, sides.z});
    const Range likely = isCreature ? Range{0.05, 15} : Range{0.001, 10'000};
    if (scene.isFlat || size == 0 || (size >= likely.first && size <= likely.last))
        return;
    problems.append(
        {"scene.unit-scale", Severity::Note,
         (isCreature ? Tr::tr("the skeleton measures %1, so the file's unit may be wrong")
                     : Tr::tr("the scene measures %1, so the file's unit may be wrong"))
             .arg(distanceText(size)),
         Tr::tr(
             "It will arrive at the wrong size elsewhere, and every tolerance in metres will be off by as much.")});
}

/// Nothing if the scale is even and positive.
QString faultOf(const Mat3& matrix) {
    const Vec3 lengths(glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]));
    if (glm::determinant(matrix) < 0)
        return Tr::tr("'%1' has a negative scale, and the joint '%2' lies below it");
    const auto [low, high] = std::minmax({lengths.x, lengths.y, lengths.z});
    return high > 1.01 * low ? Tr::tr("'%1' is scaled unevenly, and the joint '%2' lies below it") : QString();
}

void checkScale(const Rig& rig, int index, const Node& joint, QList<Problem>& problems) {
    const Scene& scene = rig.scene();
    const Node& node = scene.nodes.at(index);
    const auto fires = [&](const Moment& moment) {
        const QString fault = faultOf(Mat3(rig.local(index, moment)));
        if (!fault.isEmpty())
            problems.append({.id = "scene.joint-scale",
                             .message = fault.arg(node.name, joint.name),
                             .why = Tr::tr("Engines that keep only a move, a turn and a scale for each joint will "
                                           "shear or flip the skin."),
                             .node = node.id,
                             .clip = moment.clip,
                             .input = moment.clip < 0 ? std::nullopt : std::optional(moment.frame),
                             .line = node.sourceLine});
        return !fault.isEmpty();
    };
    if (fires({}))
        return;
    for (const int clip : rig.clipsDriving(index)) {
        for (const Track& track : scene.clips[clip].tracksOf(node.id)) {
            if (propertyOf(track.id.channel) != Property::Scale || !scene.clips[clip].isTimed())
                continue;
            const std::span<const double> values = track.curve->values();
            for (const auto extreme : {std::ranges::min_element(values), std::ranges::max_element(values)}) {
                if (fires({clip, track.curve->inputs()[extreme - values.begin()]}))
                    return;
            }
        }
    }
}

void checkJointScales(const Rig& rig, QList<Problem>& problems) {
    const NodeTree& nodes = rig.scene().nodes;
    std::vector<int> jointBelow(nodes.size(), -1);
    for (int node = nodes.size(); node-- > 0;) {
        if (const int parent = nodes.parentIndex(node);
            parent >= 0 && (nodes.at(node).isBone || jointBelow[node] >= 0))
            jointBelow[parent] = nodes.at(node).isBone ? node : jointBelow[node];
    }
    // 2D formats multiply whole matrices, and mirroring is how a sprite faces the other way.
    for (int node = 0; node < nodes.size() && !rig.scene().isFlat; ++node) {
        if (jointBelow[node] >= 0)
            checkScale(rig, node, nodes.at(jointBelow[node]), problems);
    }
}

/// The nodes that other programs find by name: bones, and those that a time clip moves, unless they have a guid.
QSet<NodeId> addressedNodes(const Scene& scene) {
    QSet<NodeId> nodes;
    for (const Clip& clip : scene.clips) {
        for (qsizetype track = 0; clip.isTimed() && track < std::ssize(clip.nodeTracks()); ++track)
            nodes.insert(clip.tracks[track].id.object);
    }
    for (const Node& node : scene.nodes) {
        if (!node.guid.isEmpty())
            nodes.remove(node.id);
        else if (node.isBone)
            nodes.insert(node.id);
    }
    return nodes;
}

/// The first addressed node keeps the name.
void numberNamesakes(Scene& scene, const QString& name, NodeId keeper) {
    const NodeTree before = scene.nodes;
    QSet<QString> taken;
    for (const Node& node : before)
        taken.insert(node.name);
    int number = 1;
    for (Node node : before) {
        if (node.name != name || node.id == keeper)
            continue;
        while (taken.contains(node.name))
            node.name = QString("%1.%2").arg(name).arg(number++, 3, 10, QChar('0'));
        scene.nodes.update(node);
    }
}

void checkNames(const Scene& scene, QList<Problem>& problems) {
    const QSet<NodeId> addressed = addressedNodes(scene);
    QHash<QString, int> counts;
    for (const Node& node : scene.nodes)
        ++counts[node.name];
    for (const Node& node : scene.nodes) {
        if (!addressed.contains(node.id) || node.name.isEmpty() || counts.value(node.name) < 2)
            continue;
        problems.append(
            {.id = "scene.repeated-name",
             .message = Tr::tr("%2 nodes are named '%1'").arg(node.name, QString::number(counts.take(node.name))),
             .why = Tr::tr("Programs that match tracks and bones by name will move the wrong one."),
             .node = node.id,
             .line = node.sourceLine,
             .fixLabel = Tr::tr("Number the Others"),
             .fix = [name = node.name, id = node.id](Scene& edited) { numberNamesakes(edited, name, id); }});
    }
}

} // namespace

QList<Problem> checkNodes(const Scene& scene) {
    const Rig rig(scene);
    QList<Problem> problems;
    checkUnits(rig, problems);
    checkJointScales(rig, problems);
    checkNames(scene, problems);
    return problems;
}

} // namespace keyloom
