#include "core/motion/hierarchy_fit.h"

#include "core/bake/reach.h"
#include "core/base/parallel.h"
#include "core/curve/passages.h"
#include "core/curve/spline_fit.h"
#include "core/motion/landmark_errors.h"
#include "core/motion/landmarks.h"
#include "core/motion/rekey.h"
#include "core/scene/structure.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Of the tolerance, how much one curve may use up by itself in each round.
constexpr std::array shares{0.18, 0.45, 1.0};
/// Of the tolerance, what is kept back because a turning point does not move in a straight line.
constexpr double bendAllowance = 0.02;
/// Radians. However little a turn shows in the landmarks, a skin that is added later would show it.
constexpr double largestTurnError = 0.1;
constexpr std::size_t mostLandmarksPerBody = 24;
constexpr std::size_t blocksPerTurn = 64;
/// A long clip is fitted in stretches that each take about this much memory.
constexpr std::size_t bytesPerStretch = 400'000'000;
constexpr std::size_t shortestStretch = 64;

/// The product, spelt out so that it is inlined. `innerCorner` is 0 for a difference of matrices.
inline AffineMatrix chained(const AffineMatrix& outer, const AffineMatrix& inner, double innerCorner = 1) {
    const auto column = [&](const Vec3& v, double w) {
        return Vec3(outer[0].x * v.x + outer[1].x * v.y + outer[2].x * v.z + outer[3].x * w,
                    outer[0].y * v.x + outer[1].y * v.y + outer[2].y * v.z + outer[3].y * w,
                    outer[0].z * v.x + outer[1].z * v.y + outer[2].z * v.z + outer[3].z * w);
    };
    return {column(inner[0], 0), column(inner[1], 0), column(inner[2], 0), column(inner[3], innerCorner)};
}

/// A node's matrix, and how fast it changes with one channel.
struct LocalMotion {
    AffineMatrix matrix;
    AffineMatrix slope;
};

/// `axes` are those of an Euler form. Most of a fit's time would otherwise go on Transform::matrix().
LocalMotion eulerMotion(const Transform& channels, const std::array<int, 3>& axes, Channel channel) {
    const int place = int(channel);
    std::array rows{Vec3(channels.scale.x, 0, 0), Vec3(0, channels.scale.y, 0), Vec3(0, 0, channels.scale.z)};
    std::array slopes{Vec3(0), Vec3(0), Vec3(0)};
    if (const int scaled = place - int(Channel::ScaleX); scaled >= 0)
        slopes[scaled][scaled] = 1;
    for (const int axis : axes) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const double cosine = std::cos(channels.rotation[axis]);
        const double sine = std::sin(channels.rotation[axis]);
        for (std::array<Vec3, 3>* each : {&rows, &slopes}) {
            const Vec3 first = (*each)[u];
            (*each)[u] = first * cosine - (*each)[v] * sine;
            (*each)[v] = first * sine + (*each)[v] * cosine;
        }
        if (place == int(Channel::RotationX) + axis) {
            slopes[u] = -rows[v];
            slopes[v] = rows[u];
        }
    }
    const auto matrixOf = [](const std::array<Vec3, 3>& r, const Vec3& move) {
        return AffineMatrix({r[0].x, r[1].x, r[2].x}, {r[0].y, r[1].y, r[2].y}, {r[0].z, r[1].z, r[2].z}, move);
    };
    return {matrixOf(rows, channels.location), matrixOf(slopes, Vec3(place == 0, place == 1, place == 2))};
}

/// Without the node's offset. An inherit mode is left out, and the measure that follows the fit sees what that
/// costs.
AffineMatrix localMatrix(const Transform& channels, const Node& node) {
    return isEuler(node.rotationForm) && !node.pivots
               ? eulerMotion(channels, eulerAxes(node.rotationForm), Channel::LocationX).matrix
               : AffineMatrix(localFactors(channels, node.rotationForm, node.pivots).matrix());
}

LocalMotion localMotion(Transform channels, const Node& node, Channel channel) {
    if (isEuler(node.rotationForm) && !node.pivots)
        return eulerMotion(channels, eulerAxes(node.rotationForm), channel);
    constexpr double nudge = 1e-6;
    const AffineMatrix matrix = localMatrix(channels, node);
    channels[channel] += nudge;
    return {matrix, (localMatrix(channels, node) - matrix) * (1 / nudge)};
}

struct Fitted {
    TrackId id;
    KeyRun place;
    std::size_t firstSample = 0;
    std::vector<double> original;
    SplineFit spline;
};

/// A body at one sample.
struct BodyPose {
    Transform channels;    ///< As fitted so far.
    AffineMatrix space;    ///< From the space of its channels to the world, when this round began.
    AffineMatrix local;    ///< Its channels' matrix then.
    AffineMatrix original; ///< Its world matrix before any fitting.
};

/// An animated node, with all that rides on it and does not move by itself.
struct Body {
    int node = 0;
    int parent = -1;
    Mat4 lead{1}; ///< From the space of its channels to its parent body's, or to the world.
    std::vector<Vec3> landmarks;
    std::size_t firstLandmark = 0; ///< Its own, and then those of the bodies below it, end at `endLandmark`.
    std::size_t endLandmark = 0;
    std::vector<BodyPose> poses; ///< By sample.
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
        if (rig.driversOf(node, clip).empty()) {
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

/// Its samples are the splines' control points: at a third, the pose is off by each curve's offset there.
class TreeFit {
public:
    TreeFit(const Rig& rig, const Scope& scope, std::span<const double> inputs, std::vector<Body>& bodies,
            std::size_t landmarkCount, double tolerance)
        : m_scene(rig.scene()),
          m_bodies(bodies),
          m_sampleCount(controlsPerInterval * (inputs.size() - 1) + 1),
          m_tolerance(tolerance),
          m_limit(tolerance * (1 - bendAllowance)),
          m_errors(m_sampleCount, landmarkCount) {
        const std::vector<double> samples = controlInputs(inputs);
        forEachInParallel(m_bodies.size(), [&](std::size_t index) {
            Body& body = m_bodies[index];
            const NodeId node = m_scene.nodes.at(body.node).id;
            body.poses.reserve(samples.size());
            for (const Transform& channels : sampleChannels(rig, scope.clip, node, samples))
                body.poses.push_back({channels, {}, localMatrix(channels, nodeOf(body))});
            for (const Track& track : m_scene.clips[scope.clip].tracksOf(node)) {
                const Range span = scope.spans.value(track.id, {infinity, -infinity});
                for (KeyRun& run : unbrokenRuns(*track.curve, std::max(span.first, inputs.front()),
                                                std::min(span.last, inputs.back())))
                    body.curves.push_back(startFit(body, track.id, std::move(run), inputs));
            }
        });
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
            placeBodies(round == 0);
            // From the leaves up, carrying the landmarks into each parent's space.
            for (std::size_t depth = levels.size(); depth-- > 0;) {
                progress.report((double(round) + 1 - double(depth + 1) / double(levels.size())) / shares.size());
                forEachInParallel(levels[depth].size(), [&](std::size_t index) {
                    Body& body = *levels[depth][index];
                    for (Fitted& curve : body.curves) {
                        if (!progress.isCancelled())
                            thin(body, curve, shares[round]);
                    }
                    liftLandmarks(body);
                });
            }
        }
        return !progress.isCancelled();
    }

private:
    static Fitted startFit(const Body& body, TrackId id, KeyRun run, std::span<const double> inputs) {
        const auto indexOf = [&](const Key& key) {
            return std::size_t(std::ranges::lower_bound(inputs, key.at.input) - inputs.begin());
        };
        const std::size_t first = indexOf(run.keys.front());
        const std::size_t last = indexOf(run.keys.back());
        std::vector<double> values;
        for (std::size_t sample = controlsPerInterval * first; sample <= controlsPerInterval * last; ++sample)
            values.push_back(body.poses[sample].channels[id.channel]);
        SplineFit spline(std::exchange(run.keys, {}), inputs.subspan(first, last - first + 1));
        return {id, std::move(run), controlsPerInterval * first, std::move(values), std::move(spline)};
    }

    const Node& nodeOf(const Body& body) const { return m_scene.nodes.at(body.node); }

    /// Calls `visit(block, first, end)` on each block that holds a sample from `first` up to `end`.
    template <typename Visit>
    void forEachBlock(std::size_t first, std::size_t end, Visit visit) const {
        const std::size_t firstBlock = first / laneCount;
        const std::size_t endBlock = (end + laneCount - 1) / laneCount;
        forEachInParallel((endBlock - firstBlock + blocksPerTurn - 1) / blocksPerTurn, [&](std::size_t turn) {
            const std::size_t start = firstBlock + turn * blocksPerTurn;
            for (std::size_t block = start; block < std::min(endBlock, start + blocksPerTurn); ++block)
                visit(block, std::max(first, block * laneCount), std::min(end, (block + 1) * laneCount));
        });
    }

    /// Finds each body's space, and puts its landmarks back into its own.
    void placeBodies(bool isFirstRound) {
        for (Body& body : m_bodies) {
            const AffineMatrix lead(body.lead);
            forEachBlock(0, m_sampleCount, [&](std::size_t block, std::size_t first, std::size_t end) {
                LandmarkErrors::Matrices drift;
                for (std::size_t sample = first; sample < end; ++sample) {
                    BodyPose& pose = body.poses[sample];
                    const BodyPose* above = body.parent < 0 ? nullptr : &m_bodies[body.parent].poses[sample];
                    pose.space = above ? chained(chained(above->space, above->local), lead) : lead;
                    const AffineMatrix world = chained(pose.space, pose.local);
                    pose.original = isFirstRound ? world : pose.original;
                    drift.set(sample % laneCount, (world - pose.original) * (1 / m_limit));
                }
                m_errors.place({block, body.firstLandmark, body.firstLandmark + body.landmarks.size()},
                               body.landmarks, drift);
            });
        }
    }

    /// What a body's channels have added, in this round, to the errors of the points in its space.
    AffineMatrix driftOf(const BodyPose& pose, const AffineMatrix& local) const {
        return chained(pose.space, local - pose.local, 0) * (1 / m_limit);
    }

    void liftLandmarks(Body& body) {
        const AffineMatrix lead(body.lead);
        forEachBlock(0, m_sampleCount, [&](std::size_t block, std::size_t first, std::size_t end) {
            LandmarkErrors::Matrices drift;
            LandmarkErrors::Matrices toParent;
            for (std::size_t sample = first; sample < end; ++sample) {
                BodyPose& pose = body.poses[sample];
                const AffineMatrix local =
                    body.curves.empty() ? pose.local : localMatrix(pose.channels, nodeOf(body));
                drift.set(sample % laneCount, driftOf(pose, local));
                toParent.set(sample % laneCount, chained(lead, local));
                pose.local = local;
            }
            m_errors.lift({block, body.firstLandmark, body.endLandmark}, drift, toParent);
        });
    }

    void thin(Body& body, Fitted& curve, double share) {
        if (curve.spline.keyCount() == 2)
            return;
        std::vector<Gate> gates(curve.original.size());
        forEachBlock(curve.firstSample, curve.firstSample + gates.size(),
                     [&](std::size_t block, std::size_t first, std::size_t end) {
                         findGates(body, curve, share, block, first,
                                   std::span(gates).subspan(first - curve.firstSample, end - first));
                     });
        curve.spline.thin(gates);
        const std::vector<double> offsets = curve.spline.offsets();
        for (std::size_t index = 0; index < offsets.size(); ++index)
            body.poses[curve.firstSample + index].channels[curve.id.channel] =
                curve.original[index] + offsets[index];
    }

    /// The offsets that one channel can have, all others staying as they are, with no landmark below straying.
    void findGates(const Body& body, const Fitted& curve, double share, std::size_t block, std::size_t first,
                   std::span<Gate> gates) const {
        const RotationForm form = nodeOf(body).rotationForm;
        const Channel channel = curve.id.channel;
        const bool turns = propertyOf(channel) == Property::Rotation;
        const bool turnsEvenly = isAngle(channel, form);
        LandmarkErrors::Matrices drift;
        LandmarkErrors::Matrices velocity;
        std::array<double, laneCount> scales{};
        for (std::size_t sample = first; sample < first + gates.size(); ++sample) {
            const BodyPose& pose = body.poses[sample];
            const LocalMotion motion = localMotion(pose.channels, nodeOf(body), channel);
            drift.set(sample % laneCount, driftOf(pose, motion.matrix));
            velocity.set(sample % laneCount, chained(pose.space, motion.slope, 0));
            if (turns && !turnsEvenly)
                scales[sample % laneCount] = largestStretch(Mat4(pose.original));
        }
        const LandmarkErrors::SampleBounds bounds =
            m_errors.boundsOf({block, body.firstLandmark, body.endLandmark}, drift, velocity);

        const double inUnits = m_tolerance / m_scene.metresPerUnit();
        for (std::size_t sample = first; sample < first + gates.size(); ++sample) {
            const std::size_t lane = sample % laneCount;
            const double original = curve.original[sample - curve.firstSample];
            const double lever = std::sqrt(std::max<double>(bounds.fastest[lane], 1e-24));
            double own = share * std::min(m_tolerance / lever, 1 + std::abs(original) + inUnits);
            Range step{bounds.low[lane] * m_limit, bounds.high[lane] * m_limit};
            if (turns) {
                own = std::min(own, share * largestTurnError * (turnsEvenly ? 1 : 0.5));
                const double bend = lever + 6 * scales[lane] * std::sqrt(bounds.furthest[lane]);
                const double straight = std::sqrt(2 * bendAllowance * m_tolerance / bend);
                step = {std::max(step.first, -straight), std::min(step.last, straight)};
            }
            const double offset = body.poses[sample].channels[channel] - original;
            const double low = std::max(offset + step.first, -own);
            const double high = std::min(offset + step.last, own);
            gates[sample - first] = low < high ? Gate{(low + high) / 2, (high - low) / 2} : Gate{offset, 0};
        }
    }

    static constexpr std::size_t laneCount = LandmarkErrors::laneCount;

    const Scene& m_scene;
    std::vector<Body>& m_bodies;
    std::size_t m_sampleCount;
    double m_tolerance;
    double m_limit;          ///< What is left of it for errors that are taken to be straight.
    LandmarkErrors m_errors; ///< Each landmark is in the space of the body that it has been lifted to.
};

using KeyRuns = QMap<TrackId, std::vector<KeyRun>>;

/// Neighbouring stretches share no key, so the segment that joins them stays as it is.
Status fitTree(const Rig& rig, const Scope& scope, std::vector<Body> tree, Range range, double tolerance,
               const Progress& progress, KeyRuns& runs) {
    QList<NodeId> nodes;
    for (const Body& body : tree)
        nodes.append(rig.scene().nodes.at(body.node).id);
    const Result<std::vector<double>> inputs = rekeyInputs(rig.scene().clips[scope.clip], nodes, range);
    if (!inputs)
        return failure(inputs);
    const std::size_t landmarks = numberLandmarks(tree);
    const std::size_t bytesPerSample =
        sizeof(Vec3) * landmarks + (sizeof(BodyPose) + 2 * sizeof(Transform)) * tree.size();
    const std::size_t stretch = std::max(bytesPerStretch / (controlsPerInterval * bytesPerSample), shortestStretch);
    for (std::size_t first = 0; first + 2 < inputs->size(); first += stretch) {
        const std::size_t count = std::min(stretch, inputs->size() - first);
        const auto total = double(inputs->size());
        std::vector<Body> bodies = tree;
        if (!TreeFit(rig, scope, std::span(*inputs).subspan(first, count), bodies, landmarks, tolerance)
                 .run(progress.part(double(first) / total, double(first + count) / total)))
            return cancelled();
        for (const Body& body : bodies) {
            for (const Fitted& curve : body.curves) {
                if (curve.spline.keyCount() < curve.place.end - curve.place.first)
                    runs[curve.id].push_back({curve.place.first, curve.place.end, curve.spline.keys()});
            }
        }
    }
    return {};
}

} // namespace

Result<QMap<TrackId, Curve>> fitHierarchy(const Rig& rig, const Scope& scope, double tolerance,
                                          const Progress& progress) {
    if (scope.spans.isEmpty())
        return {};
    const Clip& clip = rig.scene().clips[scope.clip];
    std::vector<std::vector<Body>> trees = treesOf(rig, scope.clip);
    const QList<NodeId> wanted = scope.nodes();
    std::erase_if(trees, [&](const std::vector<Body>& bodies) {
        return std::ranges::none_of(bodies, [&](const Body& body) {
            return std::binary_search(wanted.begin(), wanted.end(), rig.scene().nodes.at(body.node).id);
        });
    });
    const Range range = clip.keyRange().value_or(Range());
    KeyRuns runs;
    for (std::size_t index = 0; index < trees.size(); ++index) {
        const auto count = double(trees.size());
        if (const Status done = fitTree(rig, scope, std::move(trees[index]), range, tolerance,
                                        progress.part(double(index) / count, double(index + 1) / count), runs);
            !done)
            return failure(done);
    }
    QMap<TrackId, Curve> fitted;
    for (const auto& [id, own] : runs.asKeyValueRange())
        fitted.insert(id, withKeyRuns(*clip.find(id)->curve, own));
    return fitted;
}

} // namespace keyloom
