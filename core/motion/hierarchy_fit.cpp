#include "core/motion/hierarchy_fit.h"

#include "core/base/parallel.h"
#include "core/curve/evaluate.h"
#include "core/curve/spline_fit.h"
#include "core/motion/landmarks.h"
#include "core/scene/structure.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Of the tolerance, how much one curve may use up by itself in each round.
constexpr std::array shares{0.12, 0.27, 0.5, 1.0};
/// Of the tolerance, what is kept back because a turning point does not move in a straight line.
constexpr double bendAllowance = 0.02;
/// Radians. However little a turn shows in the landmarks, a skin that is added later would show it.
constexpr double largestTurnError = 0.1;
constexpr std::size_t mostLandmarksPerBody = 24;
constexpr std::size_t gatesPerTurn = 256;
constexpr double mostBytes = 4e9;

/// As transformPoint(), without the fourth row, and spelt out so that it is inlined.
inline Vec3 moved(const Mat4& m, const Vec3& point) {
    return {m[0].x * point.x + m[1].x * point.y + m[2].x * point.z + m[3].x,
            m[0].y * point.x + m[1].y * point.y + m[2].y * point.z + m[3].y,
            m[0].z * point.x + m[1].z * point.y + m[2].z * point.z + m[3].z};
}

struct Fitted {
    TrackId id;
    std::size_t firstSample = 0;
    std::vector<double> original;
    SplineFit spline;
};

/// An animated node, with all that rides on it and does not move by itself.
struct Body {
    int node = 0;
    int parent = -1;
    Mat4 lead{1}; ///< From the space of its channels to its parent body's, or to the world.
    std::vector<Vec3> landmarks;
    std::size_t firstLandmark = 0; ///< Its own, and then those of the bodies below it, end at `endLandmark`.
    std::size_t endLandmark = 0;
    std::vector<Transform> channels; ///< By sample, as fitted so far.
    std::vector<Mat4> spaces;        ///< By sample: from the space of its channels to the world.
    std::vector<Fitted> curves;
};

/// Each list is a topmost animated node and those below it, depth first.
std::vector<std::vector<Body>> treesOf(const Rig& rig, int clip) {
    const Scene& scene = rig.scene();
    const Landmarks landmarks = landmarksOf(rig, clip);
    const Moment start = momentAt(scene, clip, scene.clips[clip].range.first);
    std::vector<std::vector<Body>> trees;
    std::vector<int> bodyOf(scene.nodes.size(), -1);
    std::vector<Mat4> toBody(scene.nodes.size(), Mat4(1));
    for (const int node : depthFirstOrder(scene.nodes)) {
        const int parent = scene.nodes.parentIndex(node);
        const int above = parent < 0 ? -1 : bodyOf[parent];
        const Mat4& lead = parent < 0 ? scene.toWorld : toBody[parent];
        if (scene.clips[clip].tracksOf(scene.nodes.at(node).id).empty()) {
            bodyOf[node] = above;
            toBody[node] = lead * rig.local(node, start);
        } else {
            if (above < 0)
                trees.emplace_back();
            bodyOf[node] = int(trees.back().size());
            trees.back().push_back({node, above, lead * scene.nodes.at(node).offset});
        }
        for (std::size_t index = 0; bodyOf[node] >= 0 && index < landmarks[node].size(); ++index)
            trees.back()[bodyOf[node]].landmarks.push_back(transformPoint(toBody[node], landmarks[node][index]));
    }
    return trees;
}

/// Numbers the landmarks, and returns how many there are.
std::size_t numberLandmarks(std::vector<Body>& bodies) {
    std::size_t count = 0;
    for (Body& body : bodies) {
        if (body.landmarks.size() > mostLandmarksPerBody) {
            Box box;
            for (const Vec3& point : std::exchange(body.landmarks, {}))
                box.add(point);
            for (int corner = 0; corner < 8; ++corner)
                body.landmarks.push_back(box.corner(corner));
        }
        body.firstLandmark = count;
        body.endLandmark = count += body.landmarks.size();
    }
    for (std::size_t index = bodies.size(); index-- > 1;) {
        std::size_t& end = bodies[bodies[index].parent].endLandmark;
        end = std::max(end, bodies[index].endLandmark);
    }
    return count;
}

class TreeFit {
public:
    TreeFit(const Rig& rig, const Scope& scope, std::span<const double> inputs, std::vector<Body>& bodies,
            std::size_t landmarkCount, double tolerance)
        : m_scene(rig.scene()),
          m_bodies(bodies),
          m_sampleCount(inputs.size()),
          m_landmarkCount(landmarkCount),
          m_tolerance(tolerance),
          m_points(inputs.size() * landmarkCount),
          m_targets(m_points.size()) {
        for (Body& body : m_bodies) {
            const NodeId node = m_scene.nodes.at(body.node).id;
            body.channels = sampleChannels(rig, scope.clip, node, inputs);
            for (const Track& track : m_scene.clips[scope.clip].tracksOf(node)) {
                if (scope.spans.contains(track.id))
                    body.curves.push_back(startFit(body, track, scope.spans[track.id], inputs));
            }
        }
        placeBodies(true);
    }

    bool run(const Progress& progress) {
        // Bodies at one depth have no landmark in common, so their order does not matter.
        std::vector<std::vector<Body*>> levels;
        std::vector<std::size_t> depths;
        for (Body& body : m_bodies) {
            depths.push_back(body.parent < 0 ? 0 : depths[body.parent] + 1);
            levels.resize(std::max(levels.size(), depths.back() + 1));
            levels[depths.back()].push_back(&body);
        }
        for (std::size_t round = 0; round < shares.size() && !progress.isCancelled(); ++round) {
            if (round > 0)
                placeBodies(false);
            // From the leaves up, carrying the landmarks into each parent's space.
            for (std::size_t depth = levels.size(); depth-- > 0;) {
                progress.report((double(round) + 1 - double(depth + 1) / double(levels.size())) / shares.size());
                forEachInParallel(levels[depth].size(), [&](std::size_t index) {
                    Body& body = *levels[depth][index];
                    for (Fitted& curve : body.curves) {
                        if (!progress.isCancelled())
                            thin(body, curve, shares[round]);
                    }
                    if (depth > 0)
                        liftLandmarks(body);
                });
            }
        }
        return !progress.isCancelled();
    }

private:
    static Fitted startFit(const Body& body, const Track& track, Range span, std::span<const double> inputs) {
        const auto first = std::size_t(std::ranges::lower_bound(inputs, span.first) - inputs.begin());
        const auto end = std::size_t(std::ranges::upper_bound(inputs, span.last) - inputs.begin());
        std::vector<double> values;
        for (std::size_t sample = first; sample < end; ++sample)
            values.push_back(body.channels[sample][track.id.channel]);
        SplineFit spline(inputs.subspan(first, end - first), values);
        if (const Curve& curve = *track.curve; curve.rules().extrapolation == Extrapolation::Extend) {
            const Range keys = keyRangeOf(curve);
            const std::vector<Key> start = spline.keys();
            const auto slopeOf = [](const Key& key) {
                return (key.right.at.value - key.at.value) / (key.right.at.input - key.at.input);
            };
            spline.fixEndSlopes(span.first == keys.first ? endSlope(curve, Side::Left) : slopeOf(start.front()),
                                span.last == keys.last ? endSlope(curve, Side::Right) : slopeOf(start.back()));
        }
        return {track.id, first, std::move(values), std::move(spline)};
    }

    RotationForm formOf(const Body& body) const { return m_scene.nodes.at(body.node).rotationForm; }

    /// Finds each body's space, and puts its landmarks back into its own.
    void placeBodies(bool setsTargets) {
        std::vector<Mat4> worlds(m_bodies.size());
        for (Body& body : m_bodies)
            body.spaces.resize(m_sampleCount);
        for (std::size_t sample = 0; sample < m_sampleCount; ++sample) {
            for (std::size_t index = 0; index < m_bodies.size(); ++index) {
                Body& body = m_bodies[index];
                body.spaces[sample] = body.parent < 0 ? body.lead : worlds[body.parent] * body.lead;
                worlds[index] = body.spaces[sample] * body.channels[sample].matrix(formOf(body));
                std::size_t place = sample * m_landmarkCount + body.firstLandmark;
                for (const Vec3& landmark : body.landmarks) {
                    if (setsTargets)
                        m_targets[place] = transformPoint(worlds[index], landmark);
                    m_points[place++] = landmark;
                }
            }
        }
    }

    void liftLandmarks(const Body& body) {
        for (std::size_t sample = 0; sample < m_sampleCount; ++sample) {
            const Mat4 toParent = body.lead * body.channels[sample].matrix(formOf(body));
            Vec3* points = &m_points[sample * m_landmarkCount];
            for (std::size_t landmark = body.firstLandmark; landmark < body.endLandmark; ++landmark)
                points[landmark] = moved(toParent, points[landmark]);
        }
    }

    void thin(Body& body, Fitted& curve, double share) {
        if (curve.spline.keyCount() == 2)
            return;
        std::vector<Gate> gates(curve.original.size());
        forEachInParallel((gates.size() + gatesPerTurn - 1) / gatesPerTurn, [&](std::size_t turn) {
            for (std::size_t index = turn * gatesPerTurn; index < std::min(gates.size(), (turn + 1) * gatesPerTurn);
                 ++index)
                gates[index] =
                    gateAt(body, curve.id.channel, curve.firstSample + index, curve.original[index], share);
        });
        curve.spline.thin(gates);
        const std::vector<double> values = curve.spline.values();
        for (std::size_t index = 0; index < values.size(); ++index)
            body.channels[curve.firstSample + index][curve.id.channel] = values[index];
    }

    /// The values that one channel can take, all others staying as they are, with no landmark below straying.
    Gate gateAt(const Body& body, Channel channel, std::size_t sample, double original, double share) const {
        constexpr double nudge = 1e-6;
        const RotationForm form = formOf(body);
        Transform channels = body.channels[sample];
        const double value = channels[channel];
        const Mat4 local = channels.matrix(form);
        channels[channel] += nudge;
        const Mat4 world = body.spaces[sample] * local;
        const Mat4 slope = body.spaces[sample] * ((channels.matrix(form) - local) * (1 / nudge));

        const bool turns = propertyOf(channel) == Property::Rotation;
        const bool turnsEvenly = isAngle(channel, form);
        const double limit = std::pow(m_tolerance * (1 - bendAllowance), 2);
        Range step{-1e30, 1e30};
        double fastest = 1e-24;
        double furthest = 0;
        // The far ones first, since they narrow the step most.
        for (std::size_t landmark = body.endLandmark; landmark-- > body.firstLandmark;) {
            const std::size_t place = sample * m_landmarkCount + landmark;
            const Vec3 position = moved(world, m_points[place]);
            const Vec3 error = position - m_targets[place];
            const Vec3 velocity = moved(slope, m_points[place]);
            // |error + velocity * step| = limit, solved only if it would narrow what is known.
            const double a = glm::dot(velocity, velocity);
            const double b = glm::dot(error, velocity);
            const double c = glm::dot(error, error) - limit;
            const auto strays = [&](double by) { return (a * by + 2 * b) * by + c > 0; };
            if (a > 1e-20 && (strays(step.first) || strays(step.last))) {
                const double root = std::sqrt(std::max(0.0, b * b - a * c));
                step = {std::max(step.first, (-b - root) / a), std::min(step.last, (-b + root) / a)};
            }
            fastest = std::max(fastest, a);
            if (turns && !turnsEvenly)
                furthest = std::max(furthest, glm::distance(position, originOf(world)));
        }

        const double lever = std::sqrt(fastest);
        double own =
            share * std::min(m_tolerance / lever, 1 + std::abs(original) + m_tolerance / m_scene.metresPerUnit());
        if (turns) {
            own = std::min(own, share * largestTurnError * (turnsEvenly ? 1 : 0.5));
            const double straight =
                std::sqrt(2 * bendAllowance * m_tolerance / (turnsEvenly ? lever : 6 * furthest + lever));
            step = {std::max(step.first, -straight), std::min(step.last, straight)};
        }
        const double low = std::max(value + step.first, original - own);
        const double high = std::min(value + step.last, original + own);
        return low < high ? Gate{(low + high) / 2, (high - low) / 2} : Gate{value, 0};
    }

    const Scene& m_scene;
    std::vector<Body>& m_bodies;
    std::size_t m_sampleCount;
    std::size_t m_landmarkCount;
    double m_tolerance;
    std::vector<Vec3> m_points; ///< By sample and landmark, in the space of the body that they have been lifted to.
    std::vector<Vec3> m_targets; ///< Likewise, in the world, where they were before any fitting.
};

} // namespace

Result<QMap<TrackId, std::vector<Key>>> fitHierarchy(const Rig& rig, const Scope& scope,
                                                     std::span<const double> inputs, double tolerance,
                                                     const Progress& progress) {
    QMap<TrackId, std::vector<Key>> fitted;
    std::vector<std::vector<Body>> trees = treesOf(rig, scope.clip);
    const QList<NodeId> wanted = scope.nodes();
    std::erase_if(trees, [&](const std::vector<Body>& bodies) {
        return std::ranges::none_of(bodies, [&](const Body& body) {
            return std::binary_search(wanted.begin(), wanted.end(), rig.scene().nodes.at(body.node).id);
        });
    });
    for (std::size_t index = 0; index < trees.size(); ++index) {
        std::vector<Body> bodies = std::move(trees[index]);
        const std::size_t landmarks = numberLandmarks(bodies);
        const std::size_t bytesPerSample =
            2 * sizeof(Vec3) * landmarks + (sizeof(Mat4) + 4 * sizeof(Transform)) * bodies.size();
        if (double(inputs.size()) * double(bytesPerSample) > mostBytes)
            return fail(Tr::tr("the clip is too large to reduce at once; trim it into shorter clips"));
        const double count = double(trees.size());
        if (!TreeFit(rig, scope, inputs, bodies, landmarks, tolerance)
                 .run(progress.part(double(index) / count, double(index + 1) / count)))
            return cancelled();
        for (const Body& body : bodies) {
            for (const Fitted& curve : body.curves)
                fitted.insert(curve.id, curve.spline.keys());
        }
    }
    return fitted;
}

} // namespace keyloom
