#include "core/formats/bvh/bvh_export.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/formats/bvh/skeleton_sampler.h"
#include "core/formats/imported/space.h"
#include "core/io/text.h"
#include "core/scene/structure.h"

#include <QRegularExpression>

#include <ranges>

namespace keyloom::bvh {
namespace {

/// Joints times rows. Each has six values at most, and a reader takes 50,000,000.
constexpr double mostPoses = 8'000'000;
constexpr int mostRowsPerFrame = 16;
/// Of the tolerance, for what lies between the rows. The rest is for what sampling misses, and for rounding.
constexpr double betweenRowsShare = 0.85;
/// Of the tolerance, how far a joint may slide in its parent and still count as fixed there.
constexpr double slidingShare = 0.002;

/// All of them, but beside a skeleton not the branches that stand still outside it, such as a skinned mesh's node.
std::vector<int> nodesToWrite(const Scene& scene, int clip) {
    const NodeTree& nodes = scene.nodes;
    const Rig rig(scene);
    const bool hasBones = std::any_of(nodes.begin(), nodes.end(), [](const Node& node) { return node.isBone; });
    std::vector<bool> isWanted(std::size_t(nodes.size()));
    for (int index = nodes.size() - 1; index >= 0; --index) {
        const auto moves = [](const Track* track) {
            return movesNode(track->id.channel) && !track->curve->isConstant();
        };
        if (!hasBones || nodes.at(index).isBone ||
            (clip >= 0 && std::ranges::any_of(rig.driversOf(index, clip), moves)))
            isWanted[index] = true;
        if (const int parent = nodes.parentIndex(index); parent >= 0 && isWanted[index])
            isWanted[parent] = true;
    }
    std::vector<int> written;
    for (const int index : depthFirstOrder(nodes)) {
        const int parent = nodes.parentIndex(index);
        if (isWanted[index] || (parent >= 0 && isWanted[parent])) {
            isWanted[index] = true;
            written.push_back(index);
        }
    }
    return written;
}

class CaptureBuilder {
public:
    CaptureBuilder(const Scene& scene, const std::vector<SampledJoint>& joints, const Samples& samples,
                   double tolerance)
        : m_scene(scene),
          m_joints(joints),
          m_samples(samples),
          m_slack(slidingShare * tolerance),
          m_childCounts(joints.size()) {
        for (const SampledJoint& joint : joints | std::views::drop(1))
            ++m_childCounts[joint.parent];
    }

    /// Also names the nodes in `report`. `scale` takes metres to the file's unit.
    Capture build(double scale, Export& report) {
        Capture capture{.frames = m_samples.rows};
        std::vector<int> places;
        QStringList renamed;
        for (std::size_t index = 0; index < m_joints.size(); ++index) {
            const SampledJoint& source = m_joints[index];
            const Node node = source.node < 0 ? Node{.name = "Root"} : m_scene.nodes.at(source.node);
            CaptureJoint joint{.parent = source.parent < 0 ? -1 : places[source.parent],
                               .offset = source.offset * scale,
                               .isEndSite = isEndSite(index)};
            joint.name = joint.isEndSite ? endSitePrefix + capture.joints[joint.parent].name : wordFor(node.name);
            if (!joint.isEndSite)
                joint.channels = channelsFor(index);
            if (source.node >= 0)
                report.nodeNames.insert(node.id, joint.name);
            if (joint.name != node.name && !joint.isEndSite)
                renamed.append(node.name);
            capture.columns += std::size_t(joint.channels.size());
            places.push_back(int(capture.joints.size()));
            capture.joints.push_back(joint);
            if (m_childCounts[index] == 0 && !joint.isEndSite)
                capture.joints.push_back(
                    {.parent = places.back(), .offset = tailOf(source) * scale, .isEndSite = true});
        }
        if (!renamed.isEmpty())
            report.notes.append(Tr::tr("%1 were renamed, since a joint's name is one word that no other joint has")
                                    .arg(quotedList(renamed)));
        capture.values.reserve(capture.frames * capture.columns);
        for (std::size_t index = 0; index < m_samples.poses.size(); ++index) {
            const JointPose& pose = m_samples.poses[index];
            for (const Channel channel : std::as_const(capture.joints[places[index % m_joints.size()]].channels))
                capture.values.push_back(propertyOf(channel) == Property::Location
                                             ? pose.position[componentOf(channel)] * scale
                                             : glm::degrees(pose.angles[componentOf(channel)]));
        }
        return capture;
    }

private:
    template <typename Predicate>
    bool isEver(std::size_t joint, Predicate predicate) const {
        for (std::size_t row = 0; row < m_samples.rows; ++row) {
            if (predicate(m_samples.poses[row * m_joints.size() + joint]))
                return true;
        }
        return false;
    }

    bool slides(std::size_t joint) const {
        return isEver(joint, [&](const JointPose& pose) {
            return glm::distance(pose.position, m_joints[joint].offset) > m_slack;
        });
    }

    /// Only what was read as one: any other node would lose its name.
    bool isEndSite(std::size_t index) const {
        const SampledJoint& joint = m_joints[index];
        return joint.parent >= 0 && m_childCounts[index] == 0 && m_childCounts[joint.parent] == 1 &&
               m_scene.nodes.at(joint.node).name.startsWith(endSitePrefix) && !slides(index) &&
               !isEver(index, [](const JointPose& pose) { return glm::length(pose.angles) > 1e-6; });
    }

    QList<Channel> channelsFor(std::size_t index) const {
        QList<Channel> channels;
        for (const int axis : eulerAxes(m_joints[index].order))
            channels.prepend(channelOf(Property::Rotation, axis));
        if (m_joints[index].parent < 0 || slides(index))
            channels = QList{Channel::LocationX, Channel::LocationY, Channel::LocationZ} + channels;
        return channels;
    }

    Vec3 tailOf(const SampledJoint& joint) const {
        return joint.node < 0 ? Vec3(0) : Mat3(m_rest.world[joint.node]) * m_scene.nodes.at(joint.node).boneTail;
    }

    QString wordFor(const QString& name) {
        static const QRegularExpression breaks(R"([\s{}])", QRegularExpression::UseUnicodePropertiesOption);
        const QString base = singleLine(name).isEmpty() ? "Node" : singleLine(name).replace(breaks, "_");
        QString word = base;
        while (m_uses.contains(word))
            word = base + '_' + QString::number(++m_uses[base]);
        m_uses.insert(word, 1);
        m_uses.insert(endSitePrefix + word, 1);
        return word;
    }

    const Scene& m_scene;
    const std::vector<SampledJoint>& m_joints;
    const Samples& m_samples;
    const Pose m_rest = Rig(m_scene).pose({});
    double m_slack;
    std::vector<int> m_childCounts;
    QHash<QString, int> m_uses;
};

/// At the clip's own rate, or else at the lowest multiple that keeps the tolerance between rows. If none does, the
/// highest is taken only where it helps, as it does not with a jump.
Result<Samples> sampleWithin(const SkeletonSampler& sampler, const Clip& clip, const WriteRequest& request) {
    const auto fits = [&](double perFrame) {
        const double rows = clip.range.length() * perFrame + 1;
        return rows <= limits::frames && rows * double(sampler.joints().size()) <= mostPoses;
    };
    const std::optional<double> rate = request.options.number("sample-rate");
    const double plain = rate.value_or(clip.fps) / clip.fps;
    if (!fits(plain))
        return fail(
            Tr::tr("clip '%1' has too many frames for a BVH of this many joints; shorten it").arg(clip.name));
    std::optional<Samples> samples = sampler.sample(plain, infinity, request.progress);
    const double allowed = betweenRowsShare * request.tolerance;
    for (int perFrame = 2;
         !rate && samples && samples->stray > allowed && perFrame <= mostRowsPerFrame && fits(perFrame);
         perFrame *= 2) {
        const bool isHighest = perFrame == mostRowsPerFrame || !fits(2 * perFrame);
        if (std::optional<Samples> finer = sampler.sample(
                perFrame, isHighest ? std::max(allowed, samples->stray / 2) : allowed, request.progress))
            samples = std::move(finer);
    }
    if (!samples || request.progress.isCancelled())
        return cancelled();
    return *std::move(samples);
}

/// The scene as the file must play it: the clip's range and no more, from time 0.
Scene startingAtZero(Scene scene, int index, Export& report) {
    Clip& clip = scene.clips[index];
    const Range range = clip.range;
    if (range.first != 0)
        report.losses.append(
            {false,
             Tr::tr("clip '%1' now starts at frame 0 instead of %2").arg(clip.name, shortText(range.first))});
    bool isCut = false;
    for (Track& track : clip.tracks) {
        const Range keys = keyRangeOf(*track.curve);
        if (range.united(keys) != range && !runsOn(*track.curve)) {
            isCut = isCut || !cropped(*track.curve, std::min(keys.first, range.first), range.first).isConstant() ||
                    !cropped(*track.curve, range.last, std::max(keys.last, range.last)).isConstant();
            track.curve = cropped(*track.curve, range.first, range.last);
        }
        if (range.first != 0)
            track.curve = retimed(*track.curve, 1, -range.first);
    }
    clip.range = {0, range.length()};
    if (isCut)
        report.losses.append(
            {true, Tr::tr("the keys outside the range of clip '%1' were left out").arg(clip.name)});
    return scene;
}

/// Makes a bone of every joint in the reference, and tells of the nodes that are no joints.
void settleNodes(Export& report) {
    NodeTree& nodes = report.reference->nodes;
    QStringList leftOut;
    for (int index = 0; index < nodes.size(); ++index) {
        Node node = nodes.at(index);
        if (!report.nodeNames.contains(node.id)) {
            leftOut.append(node.name);
            continue;
        }
        node.isBone = node.isBone || !report.nodeNames.value(node.id).startsWith(endSitePrefix);
        nodes.update(node);
    }
    if (!leftOut.isEmpty())
        report.losses.append(
            {false, Tr::tr("%1 stand still outside the skeleton, and were left out").arg(quotedList(leftOut))});
}

} // namespace

Result<Export> exportScene(const Scene& scene, const WriteRequest& request) {
    if (scene.nodes.isEmpty())
        return fail(Tr::tr("a BVH file needs a joint, and the scene has no nodes"));
    const int index = request.clip >= 0 ? request.clip : scene.firstTimedClip();
    const Clip clip = scene.clips.value(index);
    const std::vector<int> nodes = nodesToWrite(scene, index);
    const SkeletonSampler sampler(scene, nodes, index);
    const Result<Samples> samples = sampleWithin(sampler, clip, request);
    if (!samples)
        return failure(samples);

    Export report{.writesMeshes = false};
    const QString unit = request.options.has("output-units") ? request.options.text("output-units") : "m";
    report.readBackOptions.set("units", unit);
    Scene ofUnit;
    imported::setSpace(ofUnit, {}, report.readBackOptions);
    Capture capture = CaptureBuilder(scene, sampler.joints(), *samples, request.tolerance)
                          .build(1 / ofUnit.metresPerUnit(), report);
    capture.frameTime = 1 / (clip.fps * samples->perFrame);
    const int decimals = std::clamp(3 + int(std::ceil(-std::log10(request.tolerance))), 6, 15);
    report.files.append({request.path, textOf(capture, decimals)});

    report.reference = index < 0 ? scene : startingAtZero(scene, index, report);
    if (index >= 0)
        report.clips.append(index);
    settleNodes(report);
    if (samples->perFrame != 1 && !request.options.has("sample-rate"))
        report.notes.append(Tr::tr("it has %1 frames a second instead of %2, to follow the motion between them")
                                .arg(shortText(1 / capture.frameTime), shortText(clip.fps)));
    if (sampler.joints().front().node < 0)
        report.notes.append(Tr::tr("a root joint was added, since most programs read only one"));
    if (const QList<NodeId>& scaling = sampler.scalingNodes(); !scaling.isEmpty())
        report.losses.append(
            {true,
             Tr::tr("%1 change in scale or shear, which was left out; every joint is still in its place")
                 .arg(quotedList(scene.nodes.namesOf(scaling))),
             scaling});
    return report;
}

} // namespace keyloom::bvh
