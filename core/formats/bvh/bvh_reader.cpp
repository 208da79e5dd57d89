#include "core/formats/bvh/bvh_reader.h"

#include "core/formats/imported/bones.h"
#include "core/formats/imported/clips.h"
#include "core/formats/imported/space.h"
#include "core/io/source_facts.h"

#include <map>

namespace keyloom::bvh {
namespace {

/// Files round the frame time, as in 0.0333333. The rate that was meant is taken only where it moves no key.
double frameRateOf(const Capture& capture) {
    const double rate = 1 / capture.frameTime;
    const auto fits = [&](double usual) {
        return usual > 0 &&
               std::abs(usual / rate - 1) * double(std::max<std::size_t>(capture.frames, 1)) <= frameSnap;
    };
    const auto usual = std::ranges::find_if(imported::usualFrameRates, fits);
    if (usual != imported::usualFrameRates.end())
        return *usual;
    return fits(std::round(rate)) ? std::round(rate) : rate;
}

/// The axes of a joint's rotation channels, the one that turns first at the front.
QList<int> turningAxes(const CaptureJoint& joint) {
    QList<int> axes;
    for (const Channel channel : joint.channels) {
        if (propertyOf(channel) == Property::Rotation)
            axes.prepend(componentOf(channel));
    }
    return axes;
}

using Columns = std::map<Channel, std::vector<double>>;

/// The joint's values, with angles in radians.
Columns columnsOf(const Capture& capture, const CaptureJoint& joint) {
    Columns columns;
    for (qsizetype index = 0; index < joint.channels.size(); ++index) {
        const Channel channel = joint.channels[index];
        const double factor = propertyOf(channel) == Property::Rotation ? pi / 180 : 1;
        std::vector<double>& column = columns[channel];
        column.resize(capture.frames);
        for (std::size_t frame = 0; frame < capture.frames; ++frame)
            column[frame] =
                capture.values[frame * capture.columns + joint.firstColumn + std::size_t(index)] * factor;
    }
    return columns;
}

/// For an order such as ZXZ, which no node has.
void convertToXyz(Columns& columns, const Capture& capture, const CaptureJoint& joint) {
    Vec3 angles(0);
    for (std::size_t frame = 0; frame < capture.frames; ++frame) {
        const double* value = &capture.values[frame * capture.columns + joint.firstColumn];
        Mat3 rotation(1);
        for (const Channel channel : joint.channels) {
            if (propertyOf(channel) == Property::Rotation)
                rotation = rotation * rotationAbout(Mat3(1)[componentOf(channel)], glm::radians(*value));
            ++value;
        }
        angles = eulerAngles(rotation, RotationForm::EulerXYZ, angles);
        for (int axis = 0; axis < 3; ++axis) {
            std::vector<double>& column = columns[channelOf(Property::Rotation, axis)];
            column.resize(capture.frames);
            column[frame] = angles[axis];
        }
    }
}

/// Files wrap their angles into one turn, and flip at the poles. A line between two such frames would spin the
/// joint, so the later angles become the nearest that give the same pose. Returns whether any changed.
bool unwrapAngles(Columns& columns, RotationForm order, std::size_t frames) {
    std::vector<std::pair<int, double*>> angles;
    for (auto& [channel, column] : columns) {
        if (propertyOf(channel) == Property::Rotation)
            angles.emplace_back(componentOf(channel), column.data());
    }
    const int middle = eulerAxes(order)[1];
    bool hasChanged = false;
    for (std::size_t frame = 1; frame < frames; ++frame) {
        Vec3 plain(0);
        Vec3 flipped(0);
        double plainTravel = 0;
        double flippedTravel = 0;
        for (const auto& [axis, column] : angles) {
            const double value = column[frame];
            const double before = column[frame - 1];
            plain[axis] = std::abs(value - before) > pi + 1e-9 ? unwrapped(value, before) : value;
            flipped[axis] = unwrapped(axis == middle ? pi - value : value + pi, before);
            plainTravel += std::abs(plain[axis] - before);
            flippedTravel += std::abs(flipped[axis] - before);
        }
        const Vec3& nearest = angles.size() == 3 && flippedTravel < plainTravel / 2 ? flipped : plain;
        for (const auto& [axis, column] : angles)
            hasChanged = std::exchange(column[frame], nearest[axis]) != nearest[axis] || hasChanged;
    }
    return hasChanged;
}

} // namespace

Scene sceneOf(const Capture& capture, const Options& options, Warnings& warnings) {
    Scene scene{.source = {.description = "BVH", .facts = {{"importer", ownImporter()}, {"joint_axes", "world"}}}};
    imported::setSpace(scene, {}, options);
    if (!options.has("units"))
        warnings.note(Tr::tr(
            "this kind of file names no unit, so its numbers were taken as metres; set the units if they are not"));

    const double rate = frameRateOf(capture);
    Clip clip{.name = "Motion", .fps = options.number("fps").value_or(rate)};
    std::vector<double> inputs(capture.frames);
    for (std::size_t frame = 0; frame < capture.frames; ++frame)
        inputs[frame] = double(frame) * (clip.fps / rate);

    std::vector<bool> isBone;
    QStringList unwrappedJoints;
    for (const CaptureJoint& joint : capture.joints) {
        const std::optional<RotationForm> order = imported::eulerOrderOf(turningAxes(joint));
        const NodeId id =
            scene.nodes.add({.parent = joint.parent < 0 ? NodeId::None : scene.nodes.at(joint.parent).id,
                             .name = joint.name,
                             .rotationForm = order.value_or(RotationForm::EulerXYZ),
                             .rest = {.location = joint.offset},
                             .sourceLine = joint.line});
        isBone.push_back(!joint.isEndSite);
        Columns columns = columnsOf(capture, joint);
        if (!order)
            convertToXyz(columns, capture, joint);
        else if (unwrapAngles(columns, *order, capture.frames))
            unwrappedJoints.append(joint.name);
        for (auto& [channel, column] : columns)
            clip.setCurve({id, channel}, Curve::linear(inputs, std::move(column)), joint.line);
    }
    if (!unwrappedJoints.isEmpty())
        warnings.note(Tr::tr("the angles of %1 wrap round between frames, and were made continuous; every pose is "
                             "the same")
                          .arg(quotedList(unwrappedJoints)));
    imported::markBones(scene, isBone);
    if (!inputs.empty()) {
        clip.range = {0, inputs.back()};
        scene.clips.append(clip);
    }
    imported::finishClips(scene, options, warnings);
    return scene;
}

} // namespace keyloom::bvh
