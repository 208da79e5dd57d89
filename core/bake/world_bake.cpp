#include "core/bake/world_bake.h"

#include "core/bake/cubic_trace.h"
#include "core/bake/exact_motion.h"
#include "core/base/limits.h"
#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Of the tolerance, what each of the nine curves may spend on dropping keys and decimals, and what they may all
/// stray by between traced keys.
constexpr double slackShare = 0.002;
constexpr double tracingShare = 0.02;
constexpr double smallestReach = 0.1;

Vec3 triple(const Values& values, std::size_t first) {
    return {values[first], values[first + 1], values[first + 2]};
}

Mat4 matrixOf(const Values& values) {
    return Transform{triple(values, 0), Vec4(triple(values, 3), 1), triple(values, 6)}.matrix(
        RotationForm::EulerXYZ);
}

Values valuesOf(const Mat4& matrix, const Values* previous) {
    const Decomposition parts = decompose(matrix);
    const Vec3 angles =
        eulerAngles(parts.rotation, RotationForm::EulerXYZ, previous ? triple(*previous, 3) : Vec3(0));
    const Vec3 scale = parts.scale();
    return {parts.location.x, parts.location.y, parts.location.z, angles.x, angles.y,
            angles.z,         scale.x,          scale.y,          scale.z};
}

double largestScale(const Decomposition& parts) {
    const Vec3 scale = glm::abs(parts.scale());
    return std::max({scale.x, scale.y, scale.z});
}

/// What a look at every seed says of the node's scale and shear.
struct StretchSurvey {
    Decomposition first;
    bool isSteady = true;
    bool shears = false;
    double largest = 0;
};

StretchSurvey surveyStretch(const std::function<Mat4(double)>& worldAt, std::span<const double> seeds) {
    StretchSurvey survey{.first = decompose(worldAt(seeds.front()))};
    for (const double seed : seeds) {
        const Decomposition parts = decompose(worldAt(seed));
        survey.isSteady =
            survey.isSteady && isNear(Mat4(parts.stretch), Mat4(survey.first.stretch), 1e-4 * largestScale(parts));
        survey.shears = survey.shears || parts.shear() > 1e-4;
        survey.largest = std::max(survey.largest, largestScale(parts));
    }
    return survey;
}

class WorldBaker {
public:
    WorldBaker(const Rig& rig, int node, const Box& extent, const BakeSettings& settings)
        : m_rig(rig),
          m_node(node),
          m_extent(extent),
          m_settings(settings),
          m_moving(rig.curvesMoving(node, settings.clip)) {}

    std::optional<WorldMotion> run(const std::function<bool(const Curve&)>& canKeep) {
        const bool isOrientationExact = takeOwnCurves() || findExactCurves();
        for (std::size_t index = 0; index < m_motion.curves.size(); ++index) {
            const Curve& curve = m_motion.curves[index];
            m_motion.isTraced[index] = curve.empty() || !canKeep(curve);
            m_motion.isCutShort =
                m_motion.isCutShort || (m_motion.isTraced[index] && !curve.empty() && runsOn(curve));
        }
        if (const bool isLocationExact = !m_motion.curves.front().empty(); !isLocationExact || !isOrientationExact)
            m_motion.isCutShort = m_motion.isCutShort || chainRunsOn(!isLocationExact);
        const bool traces = std::ranges::any_of(m_motion.isTraced, std::identity());
        if (traces && !m_moving.empty() && m_settings.range.length() > limits::frames)
            return std::nullopt;
        const std::vector<double> seeds = traces && !m_moving.empty() ? seedInputs(m_settings.range, m_moving, 1)
                                                                      : std::vector{m_settings.range.first};
        if (isOrientationExact)
            measureExactScale();
        else
            shareOutStretch(seeds);
        if (traces)
            trace(seeds, isOrientationExact);
        return m_motion;
    }

private:
    Mat4 worldAt(double frame) const {
        return m_settings.fromWorld * m_rig.world(m_node, {m_settings.clip, frame});
    }

    std::span<const Track> tracksOn(NodeId node) const {
        return m_settings.clip < 0 ? std::span<const Track>() : m_rig.scene().clips[m_settings.clip].tracksOf(node);
    }

    /// Whether a curve of the node or of an ancestor still changes beyond its keys.
    bool chainRunsOn(bool countsLocation) const {
        const auto counts = [&](const Track& track) {
            return isTransform(track.id.channel) && !track.isMuted && runsOn(*track.curve) &&
                   (countsLocation || propertyOf(track.id.channel) != Property::Location);
        };
        const NodeTree& nodes = m_rig.scene().nodes;
        for (int node = m_node; node >= 0; node = nodes.parentIndex(node)) {
            if (std::ranges::any_of(tracksOn(nodes.at(node).id), counts))
                return true;
        }
        return false;
    }

    bool takeOwnCurves() {
        const Scene& scene = m_rig.scene();
        const Node& node = scene.nodes.at(m_node);
        m_motion.isOwn =
            node.parent == NodeId::None && node.rotationForm == RotationForm::EulerXYZ &&
            isNear(m_settings.fromWorld * scene.toWorld * node.offset, Mat4(1), 1e-12) &&
            std::ranges::all_of(m_rig.clipsDriving(m_node), [&](int clip) { return scene.clips[clip].isTimed(); });
        const std::span<const Channel> channels = channelsOf(RotationForm::EulerXYZ);
        const std::span<const Track> tracks = tracksOn(node.id);
        for (std::size_t index = 0; index < channels.size() && m_motion.isOwn; ++index) {
            const auto track = std::ranges::find(tracks, TrackId{node.id, channels[index]}, &Track::id);
            m_motion.curves[index] = track != tracks.end() && !track->isMuted
                                         ? *track->curve
                                         : Curve::linear({0}, {node.rest[channels[index]]});
        }
        return m_motion.isOwn;
    }

    /// Leaves the others empty, and says whether the rotation and the scale are among them.
    bool findExactCurves() {
        const Mat3 start(worldAt(m_settings.range.first));
        double radius = smallestReach;
        for (int corner = 0; corner < 8 && !m_extent.isEmpty(); ++corner)
            radius = std::max(radius, glm::length(start * m_extent.corner(corner)));
        const double slack = m_settings.tolerance * slackShare;
        const ExactSettings exact{m_settings.clip, m_settings.fromWorld, slack,
                                  std::clamp(2 * slack / radius, 1e-12, 1e-6), m_settings.mayTurnMesh};
        if (const auto location = exactLocation(m_rig, m_node, exact))
            std::ranges::copy(*location, m_motion.curves.begin());
        const std::optional<ExactOrientation> orientation = exactOrientation(m_rig, m_node, exact);
        if (!orientation)
            return false;
        std::ranges::copy(orientation->angles, m_motion.curves.begin() + 3);
        std::ranges::copy(orientation->scales, m_motion.curves.begin() + 6);
        m_motion.meshMatrix = orientation->meshMatrix;
        return true;
    }

    void measureExactScale() {
        Range scales{infinity, 1e-9};
        for (const Curve& curve : std::span(m_motion.curves).last(3)) {
            const auto [low, high] = valueRange(curve);
            const double largest = std::max({-low, high, std::abs(valueAt(curve, m_settings.range.first)),
                                             std::abs(valueAt(curve, m_settings.range.last)), 1e-9});
            scales = scales.united({largest, largest});
        }
        setReach(scales.first, scales.last);
    }

    /// Between the mesh, which takes what never changes, and the scale curves.
    void shareOutStretch(std::span<const double> seeds) {
        const StretchSurvey survey = surveyStretch([this](double frame) { return worldAt(frame); }, seeds);
        const Mat4 firstStretch(survey.first.stretch);
        const double scale = std::max(survey.largest, 1e-9);
        m_motion.losesShear = survey.shears && !survey.isSteady;
        if (!isInvertible(firstStretch)) {
            setReach(scale, scale);
        } else if (survey.isSteady) {
            m_motion.meshMatrix = firstStretch;
            m_unstretch = glm::inverse(firstStretch);
            setReach(1, 1);
        } else {
            m_motion.meshMatrix = glm::scale(Mat4(1), 1.0 / survey.first.scale()) * firstStretch;
            const Vec3 size = glm::abs(survey.first.scale());
            setReach(std::min({size.x, size.y, size.z}), scale);
        }
    }

    void setReach(double usualScale, double largestScale) {
        Box& reach = m_motion.reach = {Vec3(-smallestReach / usualScale), Vec3(smallestReach / usualScale)};
        for (int corner = 0; corner < 8 && !m_extent.isEmpty(); ++corner)
            reach.add(transformPoint(m_motion.meshMatrix, m_extent.corner(corner)));
        const double radius = glm::length(glm::max(-reach.min, reach.max));
        const std::array<double, 3> levers{1, radius * largestScale, radius};
        for (std::size_t index = 0; index < m_motion.slacks.size(); ++index)
            m_motion.slacks[index] = m_settings.tolerance * slackShare / levers[index / 3];
    }

    void trace(std::span<const double> seeds, bool isOrientationExact) {
        const auto valuesAt = [&](double frame, const Values* previous) {
            const Mat4 world = worldAt(frame) * m_unstretch;
            Values values =
                isOrientationExact ? Values{world[3].x, world[3].y, world[3].z} : valuesOf(world, previous);
            for (std::size_t index = 3; index < values.size() && isOrientationExact; ++index)
                values[index] = valueAt(m_motion.curves[index], frame);
            return values;
        };
        const double tolerance = m_settings.tolerance * tracingShare;
        const auto distance = [&](const Values& a, const Values& b) {
            // Most are settled by a bound that needs no matrices.
            double bound = 0;
            for (std::size_t index = 0; index < a.size(); ++index)
                bound += std::abs(a[index] - b[index]) * m_settings.tolerance * slackShare / m_motion.slacks[index];
            if (bound <= tolerance)
                return bound;
            const Mat4 difference = matrixOf(a) - matrixOf(b);
            double largest = 0;
            for (int corner = 0; corner < 8; ++corner)
                largest = std::max(largest, glm::length(transformPoint(difference, m_motion.reach.corner(corner))));
            return largest;
        };
        std::vector<Curve> curves = traceCurves({valuesAt, distance}, seeds, {tolerance}, m_motion.slacks);
        for (std::size_t index = 0; index < curves.size(); ++index) {
            if (m_motion.isTraced[index])
                m_motion.curves[index] = std::move(curves[index]);
        }
    }

    const Rig& m_rig;
    int m_node;
    Box m_extent;
    const BakeSettings& m_settings;
    std::vector<const Curve*> m_moving;
    WorldMotion m_motion;
    Mat4 m_unstretch{1}; ///< Takes out of the world matrix the steady stretch that the mesh has taken.
};

} // namespace

std::optional<WorldMotion> bakeToWorld(const Rig& rig, int node, const Box& extent, const BakeSettings& settings,
                                       const std::function<bool(const Curve&)>& canKeep) {
    return WorldBaker(rig, node, extent, settings).run(canKeep);
}

Curve bakeCurve(const Curve& curve, Range range, double slack) {
    const SampledMotion motion{[&](double input, const Values*) { return Values{valueAt(curve, input)}; },
                               [](const Values& a, const Values& b) { return std::abs(a[0] - b[0]); }};
    const std::array curves{&curve};
    const std::vector<PlainKey> keys =
        fitLinearKeys(motion, seedInputs(range, curves, 1), {.tolerance = slack, .prefersSeeds = true});
    return curveOf(keys, 0, slack * slackShare);
}

} // namespace keyloom
