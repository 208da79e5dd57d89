#pragma once

#include "core/motion/scope.h"
#include "core/pose/skinning.h"

/// Dense motion for the tests of the motion tools and the checks.
namespace keyloom::test {

/// A linear key on each frame from 0 to `last`.
inline Curve denseCurve(int last, const std::function<double(double)>& valueAt) {
    std::vector<double> inputs;
    std::vector<double> values;
    for (int frame = 0; frame <= last; ++frame) {
        inputs.push_back(frame);
        values.push_back(valueAt(frame));
    }
    return Curve::linear(inputs, values);
}

/// Hips 0.9 m up that advance 2 cm a frame along Z, and a leg of two bones 0.5 m long that swings once in 30
/// frames.
inline Scene walkingLeg(int last = 90) {
    Scene scene{.clips = {{.name = "Walk", .fps = 30, .range = {0, double(last)}}}};
    const NodeId hips = scene.nodes.add({.name = "Hips", .rest = {.location = {0, 0.9, 0}}, .isBone = true});
    const NodeId thigh =
        scene.nodes.add({.parent = hips, .name = "Thigh", .rest = {.location = {0.1, 0, 0}}, .isBone = true});
    const NodeId shin =
        scene.nodes.add({.parent = thigh, .name = "Shin", .rest = {.location = {0, -0.5, 0}}, .isBone = true});
    scene.nodes.add({.parent = shin, .name = "Foot", .rest = {.location = {0, -0.5, 0}}, .isBone = true});
    const auto wave = [](double frame) { return std::sin(2 * pi * frame / 30); };
    Clip& clip = scene.clips.front();
    clip.setCurve({hips, Channel::LocationY},
                  denseCurve(last, [&](double frame) { return 0.9 + 0.02 * wave(frame); }));
    clip.setCurve({hips, Channel::LocationZ},
                  denseCurve(last, [&](double frame) { return 0.02 * frame + 0.01 * wave(frame); }));
    clip.setCurve({thigh, Channel::RotationX},
                  denseCurve(last, [&](double frame) { return -0.5 + 0.3 * wave(frame); }));
    clip.setCurve({shin, Channel::RotationX},
                  denseCurve(last, [&](double frame) { return 1.1 + 0.2 * wave(frame + 5); }));
    return scene;
}

/// The furthest that a node's origin or a vertex of `before` is from its place in `after`, at even steps of a clip.
inline double furthestApart(const Scene& before, const Scene& after, int clip = 0, double step = 1) {
    const Rig old(before);
    const Rig now(after);
    double furthest = 0;
    const Range range = before.clips[clip].range;
    for (int index = 0; index <= int(range.length() / step); ++index) {
        const Moment moment = momentAt(before, clip, range.first + index * step);
        const Pose a = old.pose(moment);
        const Pose b = now.pose(moment);
        for (int node = 0; node < before.nodes.size(); ++node)
            furthest =
                std::max(furthest, glm::distance(originOf(a.world[node]),
                                                 originOf(b.world[after.nodes.indexOf(before.nodes.at(node).id)])));
        for (const Part& part : before.parts) {
            const std::vector<Vec3> from = PosedPart(before, part, a).positions();
            const std::vector<Vec3> to = PosedPart(after, part, b).positions();
            for (std::size_t vertex = 0; vertex < from.size(); ++vertex)
                furthest = std::max(furthest, glm::distance(from[vertex], to[vertex]));
        }
    }
    return furthest;
}

inline void lockTrack(Scene& scene, const QString& node, Channel channel) {
    Track track = *scene.clips.front().find({scene.nodes.find(node), channel});
    track.isLocked = true;
    scene.clips.front().setTrack(track);
}

template <typename T>
QString refusal(const Result<T>& result) {
    return result ? QString("it was not refused") : result.error().message;
}

} // namespace keyloom::test
