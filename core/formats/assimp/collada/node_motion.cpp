#include "core/formats/assimp/collada/node_motion.h"

#include "core/bake/cubic_trace.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"
#include "core/curve/passages.h"
#include "core/formats/imported/space.h"

namespace keyloom::collada {
namespace {

/// In radians, in factors of scale, and in lengths relative to the node's furthest distance from its parent.
constexpr double tracingTolerance = 2e-6;
constexpr double largestShear = 1e-4;

/// A curve of one clip, and the number of the stack that it sets.
struct Drive {
    std::size_t step = 0;
    std::size_t number = 0;
    const Curve* curve = nullptr;
    int line = 0;
};

std::vector<Drive> drivesOf(const Stack& stack, const ClipKeys& clip) {
    std::vector<Drive> drives;
    for (std::size_t step = 0; step < stack.size(); ++step) {
        const auto keys = clip.elements.find(stack[step].element);
        if (keys == clip.elements.end())
            continue;
        for (const auto& [number, curve] : keys->second.curves) {
            if (number < stack[step].numbers.size())
                drives.push_back({step, number, curve.get(), keys->second.line});
        }
    }
    return drives;
}

Decomposition partsAt(Stack& stack, std::span<const Drive> drives, double frame) {
    for (const Drive& drive : drives)
        stack[drive.step].numbers[drive.number] = valueAt(*drive.curve, frame);
    return decompose(matrixOf(stack));
}

NodeMotion linkedMotion(std::span<const Link> links, const ClipKeys& clip) {
    NodeMotion motion;
    for (const Link& link : links) {
        const auto keys = clip.elements.find(link.element);
        if (keys != clip.elements.end() && keys->second.curves.contains(link.number))
            motion.tracks.push_back(
                {{.channel = link.channel},
                 withinClip(scaleValues(*keys->second.curves.at(link.number), link.factor, link.shift), clip),
                 keys->second.line});
    }
    return motion;
}

/// Whether they are whole matrices at shared times, with no tangents. No program blends the numbers of those:
/// each takes them apart, and turns evenly from one to the next.
bool areMatrixKeys(const Stack& stack, std::span<const Drive> drives) {
    return std::ranges::all_of(drives, [&](const Drive& drive) {
        const Curve& curve = *drive.curve;
        const Curve& leader = *drives.front().curve;
        return stack[drive.step].kind == Step::Kind::Matrix && curve.handles().empty() &&
               std::ranges::equal(curve.inputs(), leader.inputs()) &&
               std::ranges::equal(curve.styles(), leader.styles());
    });
}

NodeMotion decomposedMotion(Stack stack, std::span<const Drive> drives, const ClipKeys& clip) {
    const Curve& leader = *drives.front().curve;
    NodeMotion motion;
    std::vector<Transform> poses;
    for (std::size_t key = 0; key < leader.size(); ++key) {
        for (const Drive& drive : drives)
            stack[drive.step].numbers[drive.number] = drive.curve->values()[key];
        const Decomposition parts = decompose(matrixOf(stack));
        const Vec4 rotation = channelsOf(glm::quat_cast(parts.rotation));
        motion.losesShear = motion.losesShear || parts.shear() > largestShear;
        poses.push_back({parts.location,
                         key > 0 && glm::dot(rotation, poses.back().rotation) < 0 ? -rotation : rotation,
                         parts.scale()});
    }
    for (const Channel channel : channelsOf(RotationForm::Spherical)) {
        Curve::Arrays arrays = leader.toArrays();
        std::ranges::transform(poses, arrays.values.begin(), [&](const Transform& pose) { return pose[channel]; });
        arrays = withinClip({std::move(arrays), leader.rules()}, clip).toArrays();
        // A key that the clip's end has cut into a turn must lie on that turn.
        for (const std::size_t key : {std::size_t(0), arrays.inputs.size() - 1}) {
            const CurvePlace place = locate(leader, arrays.inputs[key]);
            if (propertyOf(channel) != Property::Rotation || place.kind != CurvePlace::Kind::InSegment ||
                leader.interpolation(place.key) != Interpolation::Linear)
                continue;
            const std::span<const double> ends = leader.inputs().subspan(place.key, 2);
            arrays.values[key] = sphericalMix(poses[place.key].rotation, poses[place.key + 1].rotation,
                                              (place.input - ends[0]) / (ends[1] - ends[0]))[componentOf(channel)];
        }
        motion.tracks.push_back(
            {{.channel = channel}, Curve(std::move(arrays), leader.rules()), drives.front().line});
    }
    return motion;
}

Result<NodeMotion> tracedMotion(Stack stack, std::span<const Drive> drives, const ClipKeys& clip) {
    std::vector<const Curve*> curves;
    Range range = clip.range.value_or(keyRangeOf(*drives.front().curve));
    for (const Drive& drive : drives) {
        curves.push_back(drive.curve);
        range = clip.isPassage && clip.range ? range : range.united(keyRangeOf(*drive.curve));
    }
    if (!(range.length() <= limits::frames))
        return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                        .arg(clip.name, exactText(limits::frames)),
                    {}, drives.front().line);
    const std::vector<double> seeds = seedInputs(range, curves, 1);
    NodeMotion motion{.isTraced = true};
    double reach = 1e-3;
    for (const double seed : seeds) {
        const Decomposition parts = partsAt(stack, drives, seed);
        reach = std::max(reach, glm::length(parts.location));
        motion.losesShear = motion.losesShear || parts.shear() > largestShear;
    }
    const auto valuesAt = [&](double frame, const Values* previous) {
        const Decomposition parts = partsAt(stack, drives, frame);
        const Vec3 near = previous ? Vec3((*previous)[3], (*previous)[4], (*previous)[5]) : Vec3(0);
        const Vec3 angles = eulerAngles(parts.rotation, RotationForm::EulerXYZ, near);
        const Vec3 scale = parts.scale();
        return Values{parts.location.x, parts.location.y, parts.location.z, angles.x, angles.y,
                      angles.z,         scale.x,          scale.y,          scale.z};
    };
    std::array<double, 9> slacks{};
    for (std::size_t index = 0; index < slacks.size(); ++index)
        slacks[index] = tracingTolerance * (index < 3 ? reach : 1);
    const auto distance = [&](const Values& a, const Values& b) {
        double largest = 0;
        for (std::size_t index = 0; index < a.size(); ++index)
            largest = std::max(largest, std::abs(a[index] - b[index]) / slacks[index]);
        return largest;
    };
    std::vector<Curve> traced = traceCurves({valuesAt, distance}, seeds, {.tolerance = 4}, slacks);
    for (std::size_t index = 0; index < traced.size(); ++index)
        motion.tracks.push_back({{.channel = channelsOf(RotationForm::EulerXYZ)[index]},
                                 std::move(traced[index]),
                                 drives.front().line});
    return motion;
}

/// Leaves in `stack` only what must go into the node's channels.
void setRest(Node& node, Stack& stack) {
    const auto firstKeyed = std::ranges::find_if(stack, [](const Step& step) { return step.keyed.any(); });
    node.rest = {};
    node.offset = Mat4(1);
    if (firstKeyed == stack.end())
        return imported::setMatrix(node, matrixOf(stack));
    // Whatever stands before the keys may shear what follows, unless it only moves it.
    if (const Mat4 prefix = matrixOf({stack.begin(), firstKeyed}); Mat3(prefix) != Mat3(1)) {
        node.offset = prefix;
        stack.erase(stack.begin(), firstKeyed);
    }
    const Decomposition parts = decompose(matrixOf(stack));
    node.rest = {parts.location, channelsOf(glm::quat_cast(parts.rotation)), parts.scale()};
    if (isEuler(node.rotationForm))
        node.rest.rotation = {eulerAngles(parts.rotation, node.rotationForm), 1};
}

} // namespace

Curve withinClip(const Curve& curve, const ClipKeys& clip) {
    const bool isCut = clip.isPassage && clip.range && clip.range->united(keyRangeOf(curve)) != *clip.range;
    return isCut && curve.isWellFormed() && !runsOn(curve) ? cropped(curve, clip.range->first, clip.range->last)
                                                           : curve;
}

Result<std::vector<NodeMotion>> convertStack(const Stack& stack, const Animation& animation, Node& node) {
    std::vector<NodeMotion> motions;
    if (const std::optional<std::vector<Link>> links = fitChannels(stack, node)) {
        for (const ClipKeys& clip : animation.clips)
            motions.push_back(linkedMotion(*links, clip));
        return motions;
    }
    const bool isKeyed = std::ranges::any_of(stack, [](const Step& step) { return step.keyed.any(); });
    const bool isDecomposed = !isKeyed || std::ranges::all_of(animation.clips, [&](const ClipKeys& clip) {
        return areMatrixKeys(stack, drivesOf(stack, clip));
    });
    node.rotationForm = isDecomposed ? RotationForm::Spherical : RotationForm::EulerXYZ;
    Stack steps = stack;
    setRest(node, steps);
    for (const ClipKeys& clip : animation.clips) {
        const std::vector<Drive> drives = drivesOf(steps, clip);
        if (drives.empty() || (!isKeyed && (node.offset != Mat4(1) || !areMatrixKeys(steps, drives)))) {
            motions.emplace_back();
            continue;
        }
        Result<NodeMotion> motion =
            isDecomposed ? decomposedMotion(steps, drives, clip) : tracedMotion(steps, drives, clip);
        if (!motion)
            return failure(motion);
        motions.push_back(*std::move(motion));
    }
    return motions;
}

} // namespace keyloom::collada
