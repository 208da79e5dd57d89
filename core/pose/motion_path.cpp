#include "core/pose/motion_path.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// The node's tracks, or those of the nearest node above it that has any.
std::span<const Track> nearestTracks(const Scene& scene, const Clip& clip, NodeId node) {
    while (node != NodeId::None && clip.tracksOf(node).empty())
        node = scene.nodes[node].parent;
    return clip.tracksOf(node);
}

void sortUniquely(std::vector<double>& inputs) {
    std::ranges::sort(inputs);
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
}

/// Up to `count` keys of each track on one side of the playhead, nearest first.
std::vector<double> neighbouringKeys(const std::vector<const Track*>& tracks, double playhead, int side,
                                     int count) {
    std::vector<double> found;
    for (const Track* track : tracks) {
        const std::span<const double> inputs = track->curve->inputs();
        const auto next = std::ranges::upper_bound(inputs, playhead + side * frameSnap);
        if (side > 0)
            found.insert(found.end(), next, next + std::min<std::ptrdiff_t>(count, inputs.end() - next));
        else
            found.insert(found.end(), next - std::min<std::ptrdiff_t>(count, next - inputs.begin()), next);
    }
    sortUniquely(found);
    if (side < 0)
        std::ranges::reverse(found);
    found.resize(std::min(found.size(), std::size_t(count)));
    return found;
}

} // namespace

Moment momentAt(const Scene& scene, Moment moment, int clip, double input) {
    if (scene.clips[clip].isTimed())
        return {clip, input, moment.controls};
    moment.controls.insert(scene.clips[clip].control, input);
    return {moment.clip, moment.frame, moment.controls};
}

double inputStep(const Clip& clip) {
    const double length = clip.fullRange().length();
    return clip.isTimed() || length <= 0 ? 1 : length / 40;
}

std::vector<double> keyInputs(const Scene& scene, int clip, NodeId node, Range range) {
    std::vector<double> keys;
    for (const Track& track : nearestTracks(scene, scene.clips[clip], node)) {
        const std::span<const double> inputs = track.curve->inputs();
        keys.insert(keys.end(), std::ranges::lower_bound(inputs, range.first),
                    std::ranges::upper_bound(inputs, std::max(range.first, range.last)));
    }
    sortUniquely(keys);
    return keys;
}

std::vector<PathPoint> motionPath(const Rig& rig, const Moment& moment, int clip, NodeId node, const Vec3& point,
                                  Range range, int mostPoints) {
    const Scene& scene = rig.scene();
    if (!(range.length() >= 0))
        return {};
    const double unit = inputStep(scene.clips[clip]);
    const double step = unit * std::max(1.0, std::ceil(range.length() / unit / mostPoints));
    std::vector<double> keys = keyInputs(scene, clip, node, range);
    // Where nearly every frame is a key, marking them says nothing.
    if (keys.size() > std::size_t(mostPoints / 2))
        keys.clear();
    std::vector<double> inputs = keys;
    for (int index = 0; index <= mostPoints && index * step <= range.length() + frameSnap * unit; ++index)
        inputs.push_back(range.first + index * step);
    sortUniquely(inputs);

    std::vector<PathPoint> path;
    for (const double input : inputs) {
        const Mat4 world = rig.world(scene.nodes.indexOf(node), momentAt(scene, moment, clip, input));
        path.push_back({input, transformPoint(world, point), std::ranges::binary_search(keys, input)});
    }
    return path;
}

std::vector<OnionInput> onionInputs(const Scene& scene, int clip, const QList<NodeId>& nodes, double playhead,
                                    const OnionSkins& skins) {
    const Clip& playing = scene.clips[clip];
    std::vector<const Track*> tracks;
    for (const NodeId node : skins.keysOnly ? nodes : QList<NodeId>()) {
        for (const Track& track : nearestTracks(scene, playing, node))
            tracks.push_back(&track);
    }
    if (skins.keysOnly && tracks.empty()) {
        for (const Track& track : playing.tracks)
            tracks.push_back(&track);
    }

    const Range range = playing.isTimed() ? playing.range : playing.fullRange();
    std::vector<OnionInput> found;
    for (const auto& [side, count] : {std::pair(-1, skins.before), std::pair(1, skins.after)}) {
        std::vector<double> inputs = neighbouringKeys(tracks, playhead, side, count);
        for (int place = 1; place <= count && !skins.keysOnly; ++place)
            inputs.push_back(playhead + side * place * skins.step * inputStep(playing));
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            if (inputs[index] >= range.first && inputs[index] <= range.last)
                found.push_back({inputs[index], side * int(index + 1)});
        }
    }
    std::ranges::stable_sort(found, std::greater<>(), [](const OnionInput& each) { return std::abs(each.place); });
    return found;
}

} // namespace keyloom
