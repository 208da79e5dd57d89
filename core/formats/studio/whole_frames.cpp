#include "core/formats/studio/whole_frames.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/formats/studio/fewest_keys.h"
#include "core/formats/studio/studio_words.h"
#include "core/pose/rig.h"

#include <algorithm>
#include <cmath>

namespace keyloom::studio {
namespace {

constexpr double mostNodeFrames = 50e6;
/// A node with no picture counts as its origin and points this many pixels along its axes.
constexpr double axisLength = 10;
constexpr std::size_t mostPoints = 256;
/// Leaves room for the single precision of the file.
constexpr double usableShare = 0.99;

using Points = std::vector<Vec3>;

struct Fit {
    NodeId node;
    const TrackKind* kind;
    Range keys;
    bool runsOn = false;
    std::vector<Sample> samples; ///< From frame 0. A transform's slack is for an error of one pixel.
    int rivals = 1;              ///< The most fitted tracks that move any one point with it, itself included.
};

bool playsAsItIs(const Curve& curve, const TrackKind& kind, const Clip& clip) {
    const CurveRules& rules = curve.rules();
    if (rules.extrapolation != Extrapolation::Hold || rules.before.mode != CycleMode::None ||
        rules.after.mode != CycleMode::None || rules.loopPeriod != 0)
        return false;
    const bool isSwitch = kind.channel == Channel::Visible;
    const Range keys = keyRangeOf(curve);
    if (keys.first < 0 || keys.last > 2e9 ||
        (clip.wraps && keys.first > 0 && keys.last > clip.range.last + (isSwitch ? 0 : 1)))
        return false;
    const bool usesWrap = clip.wraps && keys.length() < clip.range.last;
    for (std::size_t key = 0; key < curve.size(); ++key) {
        const Point at = curve.point(key);
        const bool leadsOn = key + 1 < curve.size() || (usesWrap && key > 0);
        if (at.input != std::floor(at.input) || (key > 0 && at.input == curve.inputs()[key - 1]) ||
            (kind.channel == Channel::Sort && at.value != std::floor(at.value)) ||
            (kind.width() == 4 && (at.value < 0 || at.value > 1)) ||
            (leadsOn && curve.interpolation(key) != (isSwitch ? Interpolation::Constant : Interpolation::Linear)))
            return false;
    }
    return true;
}

Points ownPoints(const Node& node, const Mat4& world) {
    Points points{Vec3(0)};
    if (node.sprite && node.sprite->size != Vec2(0)) {
        for (const Vec2& corner : spriteCorners(*node.sprite))
            points.emplace_back(corner, 0);
        return points;
    }
    for (int axis = 0; axis < 2; ++axis)
        points.push_back(Mat3(1)[axis] * axisLength / std::max(glm::length(world[axis]), 1.0));
    return points;
}

/// How many pixels the furthest of the points moves for a change of 1 in the channel.
double leverOf(Channel channel, const Transform& local, const Mat3& parent, const Points& points) {
    const Mat3 turn = rotationMatrix(RotationForm::AxisAngle, local.rotation);
    const int axis = componentOf(channel);
    double lever = propertyOf(channel) == Property::Location ? glm::length(parent[axis]) : 0;
    for (const Vec3& point : points) {
        if (channel == flatRotation)
            lever = std::max(lever, glm::length(parent * glm::cross(Vec3(0, 0, 1), turn * (local.scale * point))));
        else if (propertyOf(channel) == Property::Scale)
            lever = std::max(lever, glm::length(parent * turn[axis] * point[axis]));
    }
    return lever;
}

void handUp(const Points& points, const Mat4& local, Points& parent) {
    for (const Vec3& point : points)
        parent.push_back(transformPoint(local, point));
    if (parent.size() <= mostPoints)
        return;
    Box box;
    for (const Vec3& point : parent)
        box.add(point);
    parent = {box.corner(0), box.corner(1), box.corner(2), box.corner(3)};
}

class Fitter {
public:
    Fitter(const Scene& scene, int clip, const FitRequest& request)
        : m_rig(inPixels(scene)),
          m_nodes(m_rig.scene().nodes),
          m_index(clip),
          m_clip(scene.clips[clip]),
          m_request(request) {}

    Result<FittedClip> run() {
        chooseTracks();
        if (m_fits.empty())
            return FittedClip{m_clip};
        if (const Status fits = checkBakeSize(m_rig.scene(), m_clip); !fits)
            return failure(fits);
        // A clip that plays once stops on the frame after its last.
        m_frames = int(m_clip.range.last) + (m_clip.wraps ? 1 : 2);
        for (int frame = 0; frame < m_frames && !m_request.progress.isCancelled(); ++frame) {
            m_request.progress.report(0.5 * frame / m_frames);
            sample(frame);
        }
        countRivals();
        // Errors seldom add up in full, so each track first gets the whole tolerance, and then less and less.
        const double tolerance = m_request.tolerance * usableShare;
        for (int round = 0; !m_request.progress.isCancelled(); ++round) {
            const double pixels = round < 12 ? tolerance * std::pow(0.7, std::max(round - 4, 0)) : 0;
            const Clip fitted = fit(pixels, std::min(round / 4.0, 1.0));
            if (pixels == 0 || staysWithin(fitted, tolerance))
                return FittedClip{fitted, int(m_fits.size())};
        }
        return cancelled();
    }

private:
    static Scene inPixels(Scene scene) {
        scene.toWorld = Mat4(1);
        return scene;
    }

    void chooseTracks() {
        for (const Node& node : m_nodes) {
            for (const TrackKind& kind : trackKinds) {
                std::vector<const Curve*> curves;
                for (int component = 0; component < kind.width(); ++component) {
                    if (const Track* track = m_clip.find({node.id, kind.channelAt(component)}))
                        curves.push_back(track->curve.get());
                }
                const auto isPlayable = [&](const Curve* curve) {
                    return playsAsItIs(*curve, kind, m_clip) &&
                           std::ranges::equal(curve->inputs(), curves[0]->inputs());
                };
                if (curves.empty() ||
                    (int(curves.size()) == kind.width() && std::ranges::all_of(curves, isPlayable) &&
                     !(m_request.thinsAll && isTransform(kind.channel))))
                    continue;
                Fit fit{node.id, &kind, keyRangeOf(*curves[0])};
                for (const Curve* curve : curves) {
                    fit.keys = fit.keys.united(keyRangeOf(*curve));
                    fit.runsOn = fit.runsOn || runsOn(*curve);
                }
                m_fits.push_back(fit);
            }
        }
    }

    Sample sampleOfLook(const Fit& fit, const Moment& moment) const {
        Vec4 value(0);
        for (int component = 0; component < fit.kind->width(); ++component)
            value[component] = m_rig.value({fit.node, fit.kind->channelAt(component)}, moment);
        if (fit.kind->width() == 4)
            return {glm::round(glm::clamp(value, 0.0, 1.0) * 255.0) / 255.0, 1.0 / 255};
        return {Vec4(fit.kind->channel == Channel::Sort ? std::trunc(value.x) : double(value.x >= 0.5))};
    }

    void sample(int frame) {
        const Moment moment{m_index, double(frame)};
        const Pose pose = m_rig.pose(moment);
        std::vector<Points> points(m_nodes.size());
        auto fit = m_fits.rbegin();
        for (int index = m_nodes.size() - 1; index >= 0; --index) {
            const Node& node = m_nodes.at(index);
            const int parent = m_nodes.parentIndex(index);
            const Transform local = m_rig.channels(index, moment);
            handUp(ownPoints(node, pose.world[index]), Mat4(1), points[index]);
            for (; fit != m_fits.rend() && fit->node == node.id; ++fit) {
                const Channel channel = fit->kind->channel;
                if (!isTransform(channel)) {
                    fit->samples.push_back(sampleOfLook(*fit, moment));
                    continue;
                }
                const double lever =
                    leverOf(channel, local, parent < 0 ? Mat3(1) : Mat3(pose.world[parent]), points[index]);
                fit->samples.push_back({Vec4(local[channel]), 1 / std::max(lever, 1e-3)});
            }
            if (parent >= 0)
                handUp(points[index], local.matrix(node.rotationForm), points[parent]);
            points[index] = {};
        }
    }

    void countRivals() {
        std::vector<int> counts(m_nodes.size());
        for (const Fit& fit : m_fits)
            counts[m_nodes.indexOf(fit.node)] += isTransform(fit.kind->channel) ? 1 : 0;
        for (int index = 0; index < m_nodes.size(); ++index) {
            if (const int parent = m_nodes.parentIndex(index); parent >= 0)
                counts[index] += counts[parent];
        }
        for (int index = m_nodes.size() - 1; index >= 0; --index) {
            if (const int parent = m_nodes.parentIndex(index); parent >= 0)
                counts[parent] = std::max(counts[parent], counts[index]);
        }
        for (Fit& fit : m_fits)
            fit.rivals = std::max(counts[m_nodes.indexOf(fit.node)], 1);
    }

    std::vector<int> framesToKey(const Fit& fit, double share) const {
        std::vector<int> frames;
        if (fit.kind->channel == Channel::Visible) {
            for (int frame = 0; frame < m_frames; ++frame) {
                if (frame == 0 || fit.samples[frame].value != fit.samples[frame - 1].value)
                    frames.push_back(frame);
            }
            return frames;
        }
        std::vector<Sample> samples = fit.samples;
        for (Sample& each : samples)
            each.slack *= isTransform(fit.kind->channel) ? share : 1;
        const auto frameNear = [&](double input) { return int(std::clamp(input, 0.0, m_frames - 1.0)); };
        if (m_clip.wraps)
            return fewestLoopKeys(samples, frameNear(fit.keys.first));

        const int first = fit.runsOn ? 0 : frameNear(fit.keys.first);
        const int last = fit.runsOn ? m_frames - 1 : frameNear(std::ceil(fit.keys.last));
        for (const int key : fewestKeys(std::span(samples).subspan(first, last - first + 1)))
            frames.push_back(first + key);
        // The ends hold anyway.
        const auto isLevel = [&](std::size_t key) {
            return samples[frames[key]].value == samples[frames[key + 1]].value;
        };
        if (frames.size() > 1 && isLevel(frames.size() - 2))
            frames.pop_back();
        if (frames.size() > 1 && isLevel(0))
            frames.erase(frames.begin());
        return frames;
    }

    /// At a `caution` of 1, tracks that move the same point divide `pixels` among them; at 0 each takes it all.
    Clip fit(double pixels, double caution) const {
        Clip clip = m_clip;
        for (const Fit& each : m_fits) {
            const std::vector<int> frames = framesToKey(each, pixels / std::pow(each.rivals, caution));
            for (int component = 0; component < each.kind->width(); ++component) {
                std::vector<double> values;
                for (const int frame : frames)
                    values.push_back(each.samples[frame].value[component]);
                clip.setCurve({each.node, each.kind->channelAt(component)},
                              Curve::linear({frames.begin(), frames.end()}, std::move(values)));
            }
        }
        return clip;
    }

    bool staysWithin(const Clip& fitted, double tolerance) const {
        Scene scene = m_rig.scene();
        scene.clips = {fitted};
        const Rig rig(scene);
        for (int frame = 0; frame < m_frames; ++frame) {
            const Pose wanted = m_rig.pose({m_index, double(frame)});
            const Pose got = rig.pose({0, double(frame)});
            for (int index = 0; index < m_nodes.size(); ++index) {
                const Mat4 difference = got.world[index] - wanted.world[index];
                const auto strays = [&](const Vec3& point) {
                    return glm::length(transformPoint(difference, point)) > tolerance;
                };
                if (m_request.progress.isCancelled() ||
                    std::ranges::any_of(ownPoints(m_nodes.at(index), wanted.world[index]), strays))
                    return false;
            }
        }
        return true;
    }

    const Rig m_rig;
    const NodeTree& m_nodes;
    int m_index;
    Clip m_clip;
    const FitRequest& m_request;
    std::vector<Fit> m_fits; ///< In the order of the nodes.
    int m_frames = 0;
};

} // namespace

Result<FittedClip> onWholeFrames(const Scene& scene, int clip, const FitRequest& request) {
    return Fitter(scene, clip, request).run();
}

Status checkBakeSize(const Scene& scene, const Clip& clip) {
    const double most = std::min(limits::frames, std::floor(mostNodeFrames / std::max(scene.nodes.size(), 1)));
    if (clip.range.last <= most)
        return {};
    return fail(Tr::tr("clip '%1' must be baked, and its %2 frames are more than the limit of %3; shorten the clip")
                    .arg(clip.name, shortText(clip.range.last + 1, 0), exactText(most)));
}

} // namespace keyloom::studio
