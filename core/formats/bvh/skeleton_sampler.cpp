#include "core/formats/bvh/skeleton_sampler.h"

namespace keyloom::bvh {
namespace {

/// Metres: how far out from a joint its rotation is measured, as an export's check does.
constexpr double axisLength = 0.1;
constexpr double mostSurveyedFrames = 500;
/// Most files list Z, X and Y, so a joint takes another order only if this one comes near gimbal lock.
constexpr RotationForm usualOrder = RotationForm::EulerYXZ;
constexpr double safeMiddleSine = 0.9;

} // namespace

SkeletonSampler::SkeletonSampler(const Scene& scene, const std::vector<int>& nodes, int clip)
    : m_rig(scene), m_clip(clip), m_range(clip < 0 ? Range() : scene.clips[clip].range) {
    const Pose rest = m_rig.pose({});
    const bool needsRoot =
        std::ranges::count_if(nodes, [&](int node) { return scene.nodes.parentIndex(node) < 0; }) != 1;
    if (needsRoot)
        m_joints.emplace_back();
    std::vector<int> jointOf(std::size_t(scene.nodes.size()));
    const auto isAligned = [&](const Mat4& world) {
        return isNear(Mat4(decompose(world).rotation), Mat4(1), 1e-9);
    };
    for (const int index : nodes) {
        const Node& node = scene.nodes.at(index);
        const int parent = scene.nodes.parentIndex(index);
        const bool keepsAngles = isEuler(node.rotationForm) && isAligned(rest.world[index]) &&
                                 isAligned(parent < 0 ? scene.toWorld : rest.world[parent]);
        jointOf[index] = int(m_joints.size());
        m_joints.push_back(
            {.node = index,
             .parent = parent >= 0 ? jointOf[parent] : (needsRoot ? 0 : -1),
             .offset = originOf(rest.world[index]) - (parent < 0 ? Vec3(0) : originOf(rest.world[parent])),
             .fromRest = glm::transpose(decompose(rest.world[index]).rotation),
             .order = keepsAngles ? node.rotationForm : usualOrder,
             .keepsAngles = keepsAngles});
    }
    survey();
}

std::vector<Mat4> SkeletonSampler::worldsIn(const Pose& pose) const {
    std::vector<Mat4> worlds;
    worlds.reserve(m_joints.size());
    for (const SampledJoint& joint : m_joints)
        worlds.push_back(joint.node < 0 ? Mat4(1)
                                        : decompose(pose.world[joint.node]).rigid() * Mat4(joint.fromRest));
    return worlds;
}

Mat4 SkeletonSampler::localOf(const std::vector<Mat4>& worlds, std::size_t joint) const {
    const int parent = m_joints[joint].parent;
    if (parent < 0)
        return worlds[joint];
    const Mat3 back = glm::transpose(Mat3(worlds[parent]));
    Mat4 local(back * Mat3(worlds[joint]));
    local[3] = Vec4(back * (originOf(worlds[joint]) - originOf(worlds[parent])), 1);
    return local;
}

/// Chooses each joint's Euler order, and finds the scales that change.
void SkeletonSampler::survey() {
    constexpr int orderCount = 6;
    std::vector<std::array<double, orderCount>> middleSines(m_joints.size());
    std::vector<bool> stretches(m_joints.size());
    const Pose start = m_rig.pose({m_clip, m_range.first});
    const double steps = std::clamp(std::ceil(m_range.length()), 1.0, mostSurveyedFrames);
    for (int step = 0; step <= int(steps); ++step) {
        const Pose pose = m_rig.pose({m_clip, std::lerp(m_range.first, m_range.last, step / steps)});
        const std::vector<Mat4> worlds = worldsIn(pose);
        for (std::size_t joint = 0; joint < m_joints.size(); ++joint) {
            if (const int node = m_joints[joint].node; node >= 0 && !stretches[joint]) {
                const Mat4 first(decompose(start.world[node]).stretch);
                stretches[joint] =
                    !isNear(Mat4(decompose(pose.world[node]).stretch), first, 1e-3 * glm::length(first[0]));
            }
            const Mat4 local = localOf(worlds, joint);
            for (int order = 0; order < orderCount; ++order) {
                const std::array<int, 3> axes = eulerAxes(RotationForm(order));
                middleSines[joint][order] = std::max(middleSines[joint][order], std::abs(local[axes[0]][axes[2]]));
            }
        }
    }
    for (std::size_t index = 0; index < m_joints.size(); ++index) {
        SampledJoint& joint = m_joints[index];
        const std::array<double, orderCount>& sines = middleSines[index];
        if (!joint.keepsAngles && sines[std::size_t(usualOrder)] > safeMiddleSine)
            joint.order = RotationForm(std::ranges::min_element(sines) - sines.begin());
        if (stretches[index])
            m_scaling.append(m_rig.scene().nodes.at(joint.node).id);
    }
}

/// How far from the scene's pose at `frame` a reader gets, this far along from one row to the next.
double SkeletonSampler::strayBetween(const JointPose* from, const JointPose* to, double fraction,
                                     double frame) const {
    const std::vector<Mat4> wanted = worldsIn(m_rig.pose({m_clip, frame}));
    std::vector<Mat4> worlds(m_joints.size());
    double stray = 0;
    for (std::size_t index = 0; index < m_joints.size(); ++index) {
        const SampledJoint& joint = m_joints[index];
        const Transform mixed{glm::mix(from[index].position, to[index].position, fraction),
                              Vec4(glm::mix(from[index].angles, to[index].angles, fraction), 1)};
        worlds[index] =
            joint.parent < 0 ? mixed.matrix(joint.order) : worlds[joint.parent] * mixed.matrix(joint.order);
        const Mat4 difference = worlds[index] - wanted[index];
        const double turn =
            std::max({glm::length(difference[0]), glm::length(difference[1]), glm::length(difference[2])});
        stray = std::max(stray, glm::length(difference[3]) + axisLength * turn);
    }
    return stray;
}

std::optional<Samples> SkeletonSampler::sample(double perFrame, double limit, const Progress& progress) const {
    const std::size_t width = m_joints.size();
    Samples samples{perFrame, std::size_t(std::max(0.0, std::ceil((m_range.length() - frameSnap) * perFrame))) + 1};
    for (std::size_t row = 0; row < samples.rows; ++row) {
        const double frame = m_range.first + double(row) / perFrame;
        const std::vector<Mat4> worlds = worldsIn(m_rig.pose({m_clip, frame}));
        for (std::size_t index = 0; index < width; ++index) {
            const SampledJoint& joint = m_joints[index];
            const Mat4 local = localOf(worlds, index);
            Vec3 near = row == 0 ? Vec3(0) : samples.poses[(row - 1) * width + index].angles;
            if (joint.keepsAngles)
                near = m_rig.channels(joint.node, {m_clip, frame}).rotation;
            samples.poses.push_back({originOf(local), eulerAngles(Mat3(local), joint.order, near)});
        }
        for (const double fraction : {0.2, 0.5, 0.8}) {
            if (row > 0)
                samples.stray = std::max(samples.stray, strayBetween(&samples.poses[(row - 1) * width],
                                                                     &samples.poses[row * width], fraction,
                                                                     frame - (1 - fraction) / perFrame));
        }
        progress.report(double(row) / double(samples.rows));
        if (samples.stray > limit || progress.isCancelled())
            return std::nullopt;
    }
    return samples;
}

} // namespace keyloom::bvh
