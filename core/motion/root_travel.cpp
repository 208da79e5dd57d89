#include "core/motion/root_travel.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/motion/rekey.h"
#include "core/scene/sprites.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Untranslated: it is found again by name, and engines are set up to look for it.
constexpr const char* carrierName = "Root Motion";

bool isFreeCarrier(const Scene& scene, int clip, NodeId id) {
    if (id == NodeId::None)
        return false;
    const Node& node = scene.nodes[id];
    return node.name == carrierName && scene.clips[clip].tracksOf(id).empty() &&
           node.matrix(node.rest) == node.offset &&
           std::count_if(scene.nodes.begin(), scene.nodes.end(),
                         [&](const Node& each) { return each.parent == id; }) == 1;
}

/// The node above `root` that is to travel for it. Another clip may have made it already.
NodeId carrierOf(Scene& scene, int clip, NodeId root) {
    const NodeId parent = scene.nodes[root].parent;
    if (isFreeCarrier(scene, clip, parent))
        return parent;
    const NodeId carrier = scene.nodes.add(newNode(scene, carrierName, parent));
    QList<Node> nodes(scene.nodes.begin(), scene.nodes.end());
    const int place = scene.nodes.indexOf(root);
    nodes[place].parent = carrier;
    nodes.move(nodes.size() - 1, place);
    scene.nodes.rearrange(nodes);
    refreshSprites(scene);
    return carrier;
}

} // namespace

NodeId travellingRoot(const Scene& scene, int clip) {
    std::vector<int> carried(scene.nodes.size(), 1);
    for (int node = scene.nodes.size(); node-- > 0;) {
        if (const int parent = scene.nodes.parentIndex(node); parent >= 0)
            carried[parent] += carried[node];
    }
    NodeId root = NodeId::None;
    int most = 0;
    for (qsizetype index = 0; clip >= 0 && index < std::ssize(scene.clips[clip].nodeTracks()); ++index) {
        const Track& track = scene.clips[clip].tracks[index];
        const int count = carried[scene.nodes.indexOf(track.id.object)];
        if (count <= most || track.isMuted || propertyOf(track.id.channel) != Property::Location)
            continue;
        if (const auto [low, high] = std::ranges::minmax(track.curve->values());
            (high - low) * scene.metresPerUnit() > 1e-4) {
            most = count;
            root = track.id.object;
        }
    }
    return root;
}

Mat3 groundProjection(const Rig& rig, int clip, NodeId node) {
    const Scene& scene = rig.scene();
    const Mat4 space =
        channelSpace(rig, scene.nodes.indexOf(node), momentAt(scene, clip, scene.clips[clip].range.first));
    return isInvertible(space) ? glm::inverse(Mat3(space)) * Mat3(1, 0, 0, 0, 0, 0, 0, 0, 1) * Mat3(space)
                               : Mat3(0);
}

Result<Edited> removeTravel(const Scene& scene, int clip, NodeId root, Travel travel, bool extracts) {
    if (root == NodeId::None)
        return fail(Tr::tr("nothing travels in this clip"));
    const Clip& source = scene.clips[clip];
    const Result<std::vector<double>> inputs = checkRekeyable(scene, clip, root, Property::Location).and_then([&] {
        return rekeyInputs(source, {root}, source.fullRange());
    });
    if (!inputs)
        return failure(inputs);
    const Rig rig(scene);
    const Mat3 toGround = groundProjection(rig, clip, root);
    const std::vector<Transform> ends =
        sampleChannels(rig, clip, root, std::array{source.range.first, source.range.last});
    const Vec3 advance = toGround * (ends[1].location - ends[0].location);
    const Mat3 space(channelSpace(rig, scene.nodes.indexOf(root), momentAt(scene, clip, source.range.first)));

    std::vector<Transform> samples = sampleChannels(rig, clip, root, *inputs);
    std::vector<Transform> carried;
    double furthest = 0;
    for (std::size_t index = 0; index < samples.size() && source.range.length() > 0; ++index) {
        const Vec3 moved = travel == Travel::All
                               ? toGround * (samples[index].location - ends[0].location)
                               : advance * (((*inputs)[index] - source.range.first) / source.range.length());
        samples[index].location -= moved;
        carried.push_back({.location = Mat3(scene.nodes[root].offset) * moved});
        furthest = std::max(furthest, glm::length(space * moved));
    }
    const QString& name = scene.nodes[root].name;
    if (furthest < 1e-5)
        return fail(Tr::tr("'%1' does not travel along the ground").arg(name));

    Edited edited{scene};
    const QList<Channel> location = channelsOf(RotationForm::EulerXYZ, Property::Location);
    rekey(edited.scene, clip, root, location, *inputs, samples);
    if (extracts)
        rekey(edited.scene, clip, carrierOf(edited.scene, clip, root), location, *inputs, carried);
    const double distance = glm::length(space * advance);
    edited.summary = (extracts ? Tr::tr("The travel of '%1' is now on 'Root Motion': %2 from start to end.")
                               : Tr::tr("'%1' now stays in place. It travelled %2 from start to end."))
                         .arg(name, lengthText(scene, distance));
    if (source.isTimed())
        edited.summary +=
            ' ' +
            Tr::tr("That is %1 a second.").arg(lengthText(scene, distance * source.fps / source.range.length()));
    return edited;
}

} // namespace keyloom
