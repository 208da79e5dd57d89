#include "core/bake/cubic_trace.h"
#include "core/bake/flatten.h"
#include "core/base/parallel.h"
#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"
#include "core/formats/fbx/write/lowering.h"
#include "core/pose/track_sampling.h"
#include "core/scene/properties.h"

#include <set>

namespace keyloom::fbx {

namespace {

// Of the tolerance, for merging layers and for all curves together.
constexpr double mergingShare = 0.2;
constexpr double curveShare = 0.5;

/// An FBX layer holds all the components of a property or none, and blends whole rotations only as XYZ.
bool blendsAlike(const Scene& scene, const Clip& clip, const Track& track) {
    const Layer& layer = *std::ranges::find(clip.layers, track.id.layer, &Layer::id);
    const Property property = propertyOf(track.id.channel);
    if (property == Property::Rotation) {
        const RotationForm form = scene.nodes[track.id.object].rotationForm;
        if (!isEuler(form) || (layer.rotationBlend == RotationBlend::ByLayer && form != RotationForm::EulerXYZ))
            return false;
    }
    // When the SDK converts a file to centimetres, it scales a top node's curves on the base layer alone. A layer
    // that came from an FBX goes back as it came.
    const bool isConverted =
        property == Property::Location ||
        (property == Property::Scale && (layer.mode != LayerMode::Additive || layer.addsScale));
    if (isConverted && layer.formatData.isEmpty() && scene.nodes[track.id.object].parent == NodeId::None &&
        std::abs(scene.metresPerUnit() - 0.01) > 1e-9)
        return false;
    const Components components = specOf(track.id.channel).components;
    const bool isVector = components >= Components::Xyz && components <= Components::Rgba;
    for (int component = 0; component < 3 && isVector && layer.mode != LayerMode::Additive; ++component) {
        const Channel channel = channelOf(property, component);
        const auto isKeyed = [&](const Track& each) { return each.id.channel == channel; };
        if (!clip.find(track.id.with(channel)) &&
            (layer.mode == LayerMode::Replace || std::ranges::any_of(clip.tracksOf(track.id.object), isKeyed)))
            return false;
    }
    return true;
}

std::span<const Track> rotationTracks(const Clip& clip, NodeId node) {
    const auto property = [](const Track& track) { return propertyOf(track.id.channel); };
    const std::span<const Track> tracks = clip.tracksOf(node);
    const auto first = std::ranges::find(tracks, Property::Rotation, property);
    return {first, std::find_if(first, tracks.end(),
                                [&](const Track& track) { return property(track) != Property::Rotation; })};
}

/// A node's rotation, followed by a fixed turn.
struct Turning {
    const Node& node;
    Mat3 after{1};

    Mat3 atRest() const { return rotationMatrix(node.rotationForm, node.rest.rotation) * after; }
    Mat3 at(const Clip& clip, std::span<const Track> tracks, double frame) const {
        Transform values = node.rest;
        sampleTransform(clip, tracks, {.frame = frame}, node.rotationForm, values);
        return rotationMatrix(node.rotationForm, values.rotation) * after;
    }
};

/// XYZ, which every importer knows best, unless that comes near gimbal lock and another order does less so.
RotationForm orderFor(const Scene& scene, const Turning& turning) {
    constexpr int samples = 100;
    std::array<double, rotationOrders.size()> sines{};
    for (const Clip& clip : scene.clips) {
        const std::span<const Track> tracks = rotationTracks(clip, turning.node.id);
        for (int sample = 0; sample <= samples && !tracks.empty(); ++sample) {
            const Range range = keyRangeOf(*tracks.front().curve);
            const Mat3 rotation = turning.at(clip, tracks, range.first + range.length() * sample / samples);
            for (std::size_t order = 0; order < sines.size(); ++order) {
                const std::array<int, 3> axes = eulerAxes(rotationOrders[order]);
                sines[order] = std::max(sines[order], std::abs(rotation[axes[0]][axes[2]]));
            }
        }
    }
    return rotationOrders[sines[0] < 0.95 ? 0 : std::ranges::min_element(sines) - sines.begin()];
}

std::vector<Curve> eulerCurves(const Scene& scene, int clip, const Turning& turning, const Node& euler,
                               const Slacks& slacks) {
    const Node& node = turning.node;
    const std::span<const Track> tracks = rotationTracks(scene.clips[clip], node.id);
    if (tracks.empty())
        return {};
    std::vector<const Curve*> curves;
    Range range = keyRangeOf(*tracks.front().curve);
    bool needsEveryFrame = node.rotationForm == RotationForm::AxisAngle;
    for (const Track& track : tracks) {
        const Curve& curve = *curves.emplace_back(track.curve.get());
        range = range.united(runsOn(curve) ? keyRangeOf(curve).united(scene.clips[clip].range) : keyRangeOf(curve));
        needsEveryFrame = needsEveryFrame || runsOn(curve);
    }
    const auto anglesAt = [&](double frame, const Values* previous) {
        const Vec3 near =
            previous ? Vec3((*previous)[0], (*previous)[1], (*previous)[2]) : Vec3(euler.rest.rotation);
        const Vec3 angles = eulerAngles(turning.at(scene.clips[clip], tracks, frame), euler.rotationForm, near);
        return Values{angles.x, angles.y, angles.z};
    };
    const auto gap = [](const Values& a, const Values& b) {
        return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
    };
    const double slack = slacks.of(clip, tracks.front());
    return traceCurves({anglesAt, gap}, seedInputs(range, curves, needsEveryFrame ? 1 : 0), {slack},
                       std::vector(3, slack / 4));
}

/// A turn about X, Y or Z is one Euler angle, with the same keys.
bool turnAboutOneAxis(Scene& scene, Node& node) {
    const auto changesAxis = [&](const Clip& clip) {
        const std::span<const Track> tracks = rotationTracks(clip, node.id);
        return !tracks.empty() && tracks.front().id.channel != Channel::RotationW;
    };
    const Vec3 axis = unitOrZero(Vec3(node.rest.rotation));
    const int along = axis.x != 0 ? 0 : (axis.y != 0 ? 1 : 2);
    if (node.rotationForm != RotationForm::AxisAngle || std::abs(axis[along]) != 1 ||
        std::ranges::any_of(scene.clips, changesAxis))
        return false;
    node.rotationForm = RotationForm::EulerXYZ;
    node.rest.rotation = {axis * node.rest.rotation.w, 1};
    for (Clip& clip : scene.clips) {
        if (const Track* track = clip.find({node.id, Channel::RotationW})) {
            const Curve angle = scaleValues(*track->curve, axis[along]);
            clip.setCurve({node.id, Channel::RotationW}, {});
            clip.setCurve({node.id, channelOf(Property::Rotation, along)}, angle);
        }
    }
    return true;
}

/// The nodes whose post-rotation only turns a camera or light from elsewhere to FBX's axes, and can go into their
/// rotation with no Euler key lost. Some importers, Blender among them, apply a post-rotation the wrong way round.
std::set<NodeId> findNeedlessTurns(const Scene& scene) {
    const std::vector<bool> isFree = findFreeToTurn(scene);
    std::set<NodeId> nodes;
    const auto add = [&](const auto& attribute) {
        const Node& node = scene.nodes[attribute.node];
        const auto isStill = [&](const Clip& clip) { return rotationTracks(clip, node.id).empty(); };
        if (keptIn(attribute.formatData).isEmpty() && node.pivots && isFree[scene.nodes.indexOf(node.id)] &&
            (!isEuler(node.rotationForm) || std::ranges::all_of(scene.clips, isStill)))
            nodes.insert(node.id);
    };
    std::ranges::for_each(scene.cameras, add);
    std::ranges::for_each(scene.lights, add);
    return nodes;
}

} // namespace

Slacks::Slacks(const Scene& scene, double tolerance) : m_nodes(scene.nodes) {
    const Rig rig(scene);
    std::vector<int> depths;
    for (int node = 0; node < scene.nodes.size(); ++node) {
        const int parent = scene.nodes.parentIndex(node);
        depths.push_back((parent < 0 ? 0 : depths[parent]) + (rig.clipsDriving(node).empty() ? 0 : 1));
    }
    depths.push_back(1);
    m_depth = std::ranges::max(depths);
    m_share = curveShare * tolerance / m_depth;
    const LeverFinder finder(rig);
    m_levers.resize(scene.clips.size());
    forEachInParallel(m_levers.size(), [&](std::size_t clip) { m_levers[clip] = finder.in(int(clip)); });
}

double Slacks::of(int clip, const Track& track) const {
    const Channel channel = track.id.channel;
    double lever = 0;
    if (m_nodes.contains(track.id.object)) {
        const Levers& levers = m_levers[clip][m_nodes.indexOf(track.id.object)];
        const Unit unit = specOf(channel).unit;
        if (movesNode(channel))
            lever = unit == Unit::Length ? levers.location : (unit == Unit::Angle ? levers.rotation : levers.scale);
        else if (propertyOf(channel) == Property::Weight)
            lever = levers.weight;
    }
    // No finer than the file's floats. What moves nothing is held to a share of its own size.
    const auto [low, high] = std::ranges::minmax(track.curve->values());
    const double size = std::max({-low, high, 1e-3});
    return lever > 0 ? std::max(m_share / lever, 1e-7 * size) : 1e-4 * size;
}

double Slacks::factorAmong(std::size_t tracks) const {
    // Rounding errors do not all point one way, and the export measures what they come to.
    return std::max(0.5, m_depth / curveShare / std::sqrt(double(tracks + 1)));
}

Status lowerLayers(Scene& scene, bool mustMerge, const WriteRequest& request, Export& report) {
    // The node that would hold an offset would also stand between its child and the scale that this inherits.
    const bool keepsPivots = std::ranges::none_of(scene.nodes, [](const Node& node) {
        return node.offset != Mat4(1) && node.inheritMode != InheritMode::Full && node.parent != NodeId::None;
    });
    bool keepsLayers = !mustMerge && keepsPivots;
    for (const Clip& clip : std::as_const(scene.clips)) {
        for (const Track& track : clip.tracks)
            keepsLayers = keepsLayers && (track.id.layer == ObjectId::None || blendsAlike(scene, clip, track));
    }
    if (keepsLayers)
        return {};
    Result<Flattened> plain =
        flattened(scene, {keepsPivots, false, mergingShare * request.tolerance, request.progress, false, true});
    if (!plain)
        return failure(plain);
    if (!plain->merged.isEmpty())
        report.losses.append(
            {false, Tr::tr("the layers of %1 were merged into one").arg(quotedList(plain->merged))});
    if (!plain->folded.isEmpty())
        report.notes.append(
            Tr::tr("the pivots, pre-rotations and inherit modes of %1 were baked into their transforms")
                .arg(quotedList(scene.nodes.namesOf(plain->folded))));
    scene = std::move(plain->scene);
    return {};
}

void turnCameras(Scene& scene) {
    for (const SceneCamera& camera : std::as_const(scene.cameras)) {
        if (Node node = scene.nodes[camera.node]; !isBareLens(scene, node)) {
            appendTurn(node, glm::transpose(rotationMatrix(RotationForm::EulerXYZ, Vec4(lensAngles, 1))));
            scene.nodes.update(node);
        }
    }
}

void lowerRotations(Scene& scene, const Slacks& slacks, const Progress& progress) {
    struct Job {
        Node node;
        std::vector<std::vector<Curve>> curves; ///< By clip.
    };
    std::vector<Job> jobs;
    const std::set<NodeId> folded = findNeedlessTurns(scene);
    for (Node node : NodeTree(scene.nodes)) {
        if (!folded.contains(node.id) && turnAboutOneAxis(scene, node))
            scene.nodes.update(node);
        else if (folded.contains(node.id) || !isEuler(node.rotationForm))
            jobs.push_back({node});
    }
    forEachInParallel(jobs.size(), [&, &source = std::as_const(scene)](std::size_t index) {
        auto& [euler, curves] = jobs[index];
        Turning turning{source.nodes[euler.id]};
        if (euler.pivots && folded.contains(euler.id)) {
            turning.after = euler.pivots->postMatrix();
            euler.pivots->postRotation = Vec3(0);
        }
        euler.rotationForm = orderFor(source, turning);
        euler.rest.rotation = {tidyAngles(turning.atRest(), euler.rotationForm), 1};
        for (int clip = 0; clip < source.clips.size() && !progress.isCancelled(); ++clip)
            curves.push_back(eulerCurves(source, clip, turning, euler, slacks));
    });
    for (Job& job : jobs) {
        scene.nodes.update(job.node);
        for (std::size_t clip = 0; clip < job.curves.size(); ++clip) {
            std::vector<Curve>& curves = job.curves[clip];
            for (std::size_t axis = 0; axis < 4 && !curves.empty(); ++axis)
                scene.clips[qsizetype(clip)].setCurve({job.node.id, channelOf(Property::Rotation, int(axis))},
                                                      axis < 3 ? std::move(curves[axis]) : Curve());
        }
    }
}

void bakeEveryFrame(Scene& scene) {
    for (Clip& clip : scene.clips) {
        const std::vector<double> frames = seedInputs(clip.fullRange(), {}, 1);
        Track* const tracks = clip.tracks.data();
        forEachInParallel(std::size_t(clip.tracks.size()), [&](std::size_t index) {
            Track& track = tracks[index];
            const Curve& curve = *track.curve;
            Curve::Arrays arrays{frames};
            for (std::size_t key = 0; key < frames.size(); ++key) {
                const CurvePlace after =
                    locate(curve, (frames[key] + frames[std::min(key + 1, frames.size() - 1)]) / 2);
                const Interpolation own = curve.interpolation(after.key);
                const bool steps = after.kind == CurvePlace::Kind::InSegment && isStep(own);
                arrays.values.push_back(valueAt(curve, frames[key]));
                arrays.styles.push_back({steps ? own : Interpolation::Linear});
            }
            track.curve = Curve(std::move(arrays), {});
        });
    }
}

} // namespace keyloom::fbx
