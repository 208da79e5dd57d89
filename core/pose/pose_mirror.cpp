#include "core/pose/pose_mirror.h"

#include "core/pose/channel_fit.h"

#include <QRegularExpression>

#include <algorithm>

namespace keyloom {
namespace {

QString inCaseOf(const QString& model, QString word) {
    if (model.back().isUpper())
        return word.toUpper();
    if (model.front().isUpper())
        word[0] = word[0].toUpper();
    return word;
}

/// By node index; a node with no opposite is its own.
std::vector<int> oppositesIn(const NodeTree& nodes) {
    QHash<QString, int> byName;
    for (int node = nodes.size() - 1; node >= 0; --node)
        byName.insert(nodes.at(node).name, node);
    std::vector<int> opposites(nodes.size());
    for (int node = 0; node < nodes.size(); ++node) {
        const QString name = oppositeName(nodes.at(node).name);
        opposites[node] = name == nodes.at(node).name ? node : byName.value(name, node);
    }
    return opposites;
}

Mat3 mirrorBetween(const NodeTree& nodes, const std::vector<int>& opposites, const std::vector<Mat4>& worlds,
                   bool isPlanar) {
    static const QRegularExpression inDepth("near|far|front|back", QRegularExpression::CaseInsensitiveOption);
    Vec3 spread(0);
    bool isSideView = false;
    for (int node = 0; node < nodes.size(); ++node) {
        spread += glm::abs(originOf(worlds[node]) - originOf(worlds[opposites[node]]));
        isSideView = isSideView || (opposites[node] != node && nodes.at(node).name.contains(inDepth));
    }
    // A flat figure seen from the side has its mirror in the plane of the picture: its limbs just change places.
    const int axis = (isPlanar ? isSideView : spread.z > spread.x) ? 2 : 0;
    Mat3 mirror(1);
    mirror[axis][axis] = -1;
    return mirror;
}

} // namespace

QString oppositeName(const QString& name) {
    // A word, set off by what is not a letter or by a change of case; or one letter, as in "arm.L" and "LHipJoint".
    static const QList<QRegularExpression> marks{
        QRegularExpression("(?:(?<![A-Za-z])(?:left|right)|Left|Right|LEFT|RIGHT)"),
        QRegularExpression("(?<![A-Za-z])[LRlr](?![A-Za-z])|(?<![A-Za-z])[LRlr](?=[A-Z][a-z])|(?<=[a-z])[LR]$"),
        QRegularExpression("(?:(?<![A-Za-z])(?:near|far|front|back)|Near|Far|Front|Back)(?![a-z])")};
    static const QHash<QString, QString> opposites{{"left", "right"}, {"right", "left"}, {"l", "r"},
                                                   {"r", "l"},        {"near", "far"},   {"far", "near"},
                                                   {"front", "back"}, {"back", "front"}};
    for (const QRegularExpression& mark : marks) {
        if (const QRegularExpressionMatch match = mark.match(name); match.hasMatch())
            return QString(name).replace(match.capturedStart(), match.capturedLength(),
                                         inCaseOf(match.captured(), opposites.value(match.captured().toLower())));
    }
    return name;
}

PoseValues mirroredPose(const Scene& scene, const PoseValues& pose) {
    const NodeTree& nodes = scene.nodes;
    const std::vector<int> opposites = oppositesIn(nodes);
    Scene still = scene;
    still.clips.clear();
    const std::vector<Mat4> worlds = Rig(still).pose({}).world;
    const Mat3 mirror = mirrorBetween(nodes, opposites, worlds, scene.axisCount() == 2);
    const auto spaceOf = [&](int node) {
        const int parent = nodes.parentIndex(node);
        return (parent < 0 ? scene.toWorld : worlds[parent]) * nodes.at(node).offset;
    };

    PoseValues mirrored;
    for (const auto& [id, values] : pose.asKeyValueRange()) {
        const int from = nodes.indexOf(id);
        const int to = opposites[from];
        const Node& source = nodes.at(from);
        const Node& target = nodes.at(to);
        if (!isInvertible(spaceOf(from)) || !isInvertible(spaceOf(to)))
            continue;
        // From the space that the source's channels are in, through the mirror, to the target's.
        const Mat3 across = glm::inverse(Mat3(spaceOf(to))) * mirror * Mat3(spaceOf(from));
        const Mat3 turn = rotationMatrix(source.rotationForm, values.rotation) *
                          glm::transpose(rotationMatrix(source.rotationForm, source.rest.rotation));
        const auto preOf = [](const Node& node) { return node.pivots ? node.pivots->preMatrix() : Mat3(1); };
        const Mat3 turnAcross = glm::transpose(preOf(target)) * across * preOf(source);
        const Mat3 rotation = decompose(Mat4(turnAcross * turn * glm::inverse(turnAcross))).rotation *
                              rotationMatrix(target.rotationForm, target.rest.rotation);
        Transform result = target.rest;
        result.location += across * (values.location - source.rest.location);
        result.rotation = rotationChannelsNear(rotation, target.rotationForm, target.rest.rotation);
        for (int axis = 0; axis < 3; ++axis)
            result.scale[axis] *= source.rest.scale[axis] == 0 ? 1 : values.scale[axis] / source.rest.scale[axis];
        mirrored.insert(target.id, result);
    }
    return mirrored;
}

} // namespace keyloom
