#include "core/formats/studio/flatten.h"

#include "core/base/number_text.h"
#include "core/curve/passages.h"
#include "core/formats/studio/whole_frames.h"
#include "core/pose/rig.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace keyloom::studio {
namespace {

constexpr std::array flatChannels{Channel::LocationX, Channel::LocationY, flatRotation, Channel::ScaleX,
                                  Channel::ScaleY};
/// Relative to a unit axis; below it, a tilt or a shear is the noise of single precision.
constexpr double noise = 1e-4;

bool isPlainFlat(const Scene& scene) {
    const auto isPlainNode = [](const Node& node) {
        return node.rotationForm == RotationForm::AxisAngle && Vec3(node.rest.rotation) == Vec3(0, 0, -1) &&
               node.offset == Mat4(1) && node.rest.location.z == 0;
    };
    const auto isPlainTrack = [](const Track& track) {
        return !isTransform(track.id.channel) || std::ranges::count(flatChannels, track.id.channel) > 0;
    };
    const auto isPlainClip = [&](const Clip& clip) {
        return clip.isTimed() && std::all_of(clip.tracks.begin(), clip.tracks.end(), isPlainTrack);
    };
    return scene.isFlat && std::all_of(scene.nodes.begin(), scene.nodes.end(), isPlainNode) &&
           std::all_of(scene.clips.begin(), scene.clips.end(), isPlainClip);
}

Status retime(Clip& clip, Export& report) {
    if (clip.range.first < 0 || (clip.wraps && clip.range.first != 0)) {
        report.losses.append(
            {false,
             Tr::tr("clip '%1' now starts at frame 0 instead of %2").arg(clip.name, shortText(clip.range.first))});
        for (Track& track : clip.tracks)
            track.curve = retimed(*track.curve, 1, -clip.range.first);
        clip.range.last -= clip.range.first;
    }
    if (clip.range.last > 2e9 || clip.fps > 2e9)
        return fail(Tr::tr("clip '%1' has more frames than Studio can count; shorten it").arg(clip.name));
    clip.setTiming({0, std::ceil(clip.range.last - frameSnap) + 0.0}, clip.wraps);
    if (const double rate = std::max(std::round(clip.fps), 1.0); rate != clip.fps) {
        report.losses.append(
            {true, Tr::tr("clip '%1' now plays at %2 frames a second instead of %3, since rates are whole")
                       .arg(clip.name, exactText(rate), shortText(clip.fps))});
        clip.fps = rate;
    }
    return {};
}

/// Puts each node's origin where it is seen from the front. A node that stays parallel to the picture keeps its
/// turn and scale; any other keeps only its turn as seen.
class Projector {
public:
    Projector(const Scene& scene, double pixelsPerMetre, double tolerance)
        : m_rig(scene),
          m_nodes(m_rig.scene().nodes),
          m_toPixels(glm::inverse(flatToWorld(pixelsPerMetre))),
          m_unit(scene.metresPerUnit() * pixelsPerMetre),
          m_slack(tolerance * pixelsPerMetre),
          m_restPose(m_rig.pose({})) {
        for (int node = 0; node < m_nodes.size(); ++node)
            m_planes.push_back(planeOf(m_toPixels * m_restPose.world[node]));
    }

    Result<Scene> run(const Progress& progress, Export& report) {
        Scene flat = m_rig.scene();
        std::vector<Transform> rest(m_nodes.size(), newFlatNode({}).rest);
        project({}, rest);
        for (int index = 0; index < m_nodes.size(); ++index) {
            Node node = m_nodes.at(index);
            node.rotationForm = RotationForm::AxisAngle;
            node.offset = Mat4(1);
            node.rest = rest[index];
            flat.nodes.update(node);
        }
        for (int clip = 0; clip < flat.clips.size(); ++clip) {
            if (!flat.clips[clip].isTimed())
                continue;
            if (const Status baked = bake(clip, rest, progress, flat.clips[clip]); !baked)
                return failure(baked);
        }
        const auto lose = [&](bool changesMotion, const std::set<NodeId>& ids, const QString& message) {
            if (!ids.empty())
                report.losses.append(
                    {changesMotion, message.arg(quotedList(m_nodes.namesOf({ids.begin(), ids.end()})))});
        };
        lose(true, m_leaving,
             Tr::tr("%1 move or turn out of the XY plane; only what is seen from the front was kept"));
        lose(true, m_sheared, Tr::tr("the shear of %1 was left out"));
        lose(false, m_deep, Tr::tr("the depth of %1 was left out"));
        return flat;
    }

private:
    /// A node's two axes that lie nearest to the picture at rest, as its X and Y.
    Mat3 planeOf(const Mat3& world) const {
        if (m_rig.scene().isFlat)
            return Mat3(1);
        int depth = 2;
        for (int axis = 0; axis < 2; ++axis)
            depth = std::abs(unitOrZero(world[axis]).z) > std::abs(unitOrZero(world[depth]).z) ? axis : depth;
        const Vec3 x = Mat3(1)[depth == 0 ? 1 : 0];
        const Vec3 y = Mat3(1)[depth == 2 ? 1 : 2];
        return Mat3(x, glm::cross(world * x, world * y).z < 0 ? -y : y, Vec3(0)) / m_unit;
    }

    static Mat3 axesAsSeen(const Mat3& axes) {
        const Vec3 x = unitOrZero(axes[0]);
        const Vec3 y = unitOrZero(axes[1]);
        if (std::abs(x.z) < noise && std::abs(y.z) < noise)
            return {Vec3(Vec2(axes[0]), 0), Vec3(Vec2(axes[1]), 0), Vec3(0, 0, 1)};
        return rotationAbout({0, 0, 1}, std::atan2(x.y - y.x, x.x + y.y));
    }

    /// `local` holds the values just before, which decide among angles a turn apart and among mirrors.
    void split(const Mat4& matrix, NodeId node, Transform& local) {
        const Vec2 x(matrix[0]);
        const Vec2 y(matrix[1]);
        double& angle = local[flatRotation];
        if (glm::length(x) + glm::length(y) > 0) {
            const double seen = glm::length(x) > 0 ? std::atan2(-x.y, x.x) : std::atan2(y.x, y.y);
            const double plain = unwrapped(seen, angle);
            const double mirrored = unwrapped(seen + pi, angle);
            const bool mayMirror = x.x * y.y < x.y * y.x || local.scale.x < 0;
            angle = mayMirror && std::abs(mirrored - angle) < std::abs(plain - angle) ? mirrored : plain;
        }
        const Vec2 along(std::cos(angle), -std::sin(angle));
        local.location = {Vec2(matrix[3]), 0};
        local.scale = {glm::dot(x, along), glm::dot(y, Vec2(-along.y, along.x)), 1};
        if (std::abs(glm::dot(y, along)) > noise * glm::length(y))
            m_sheared.insert(node);
    }

    void project(const Moment& moment, std::vector<Transform>& locals) {
        const Pose pose = m_rig.pose(moment);
        std::vector<Mat4> flatWorld(m_nodes.size());
        for (int index = 0; index < m_nodes.size(); ++index) {
            const NodeId id = m_nodes.at(index).id;
            const Mat4 world = m_toPixels * pose.world[index];
            const Mat4 atRest = m_toPixels * m_restPose.world[index];
            const auto tilts = [&](int axis) {
                return std::abs(unitOrZero(world[axis]).z - unitOrZero(atRest[axis]).z) > noise &&
                       world[axis] != Vec4(0);
            };
            if (std::abs(world[3].z - atRest[3].z) > m_slack || tilts(0) || tilts(1) || tilts(2))
                m_leaving.insert(id);
            if (std::abs(atRest[3].z) > m_slack)
                m_deep.insert(id);

            const int parent = m_nodes.parentIndex(index);
            const Mat4 above = parent < 0 ? Mat4(1) : flatWorld[parent];
            if (std::abs(glm::determinant(above)) > 1e-18)
                split(glm::inverse(above) * translation({Vec2(world[3]), 0}) *
                          Mat4(axesAsSeen(Mat3(world) * m_planes[index])),
                      id, locals[index]);
            flatWorld[index] = above * locals[index].matrix(RotationForm::AxisAngle);
        }
    }

    Status bake(int index, const std::vector<Transform>& rest, const Progress& progress, Clip& clip) {
        if (Status fits = checkBakeSize(m_rig.scene(), clip); !fits)
            return fits;
        std::vector<double> frames;
        std::vector<std::vector<double>> values(m_nodes.size() * flatChannels.size());
        std::vector<Transform> locals = rest;
        for (int frame = 0; frame <= clip.range.last; ++frame) {
            if (progress.isCancelled())
                return cancelled();
            frames.push_back(frame);
            project({index, double(frame)}, locals);
            for (std::size_t each = 0; each < values.size(); ++each)
                values[each].push_back(
                    locals[each / flatChannels.size()][flatChannels[each % flatChannels.size()]]);
        }
        clip.tracks.removeIf([](const Track& track) { return isTransform(track.id.channel); });
        for (std::size_t each = 0; each < values.size(); ++each) {
            const int node = int(each / flatChannels.size());
            const Channel channel = flatChannels[each % flatChannels.size()];
            const double still = propertyOf(channel) == Property::Location ? m_slack / 1000 : 1e-6;
            if (std::ranges::any_of(values[each],
                                    [&](double value) { return std::abs(value - rest[node][channel]) > still; }))
                clip.setCurve({m_nodes.at(node).id, channel}, Curve::linear(frames, std::move(values[each])));
        }
        return {};
    }

    const Rig m_rig;
    const NodeTree& m_nodes;
    Mat4 m_toPixels;
    double m_unit;  ///< The pixels in one of the scene's units.
    double m_slack; ///< Pixels.
    Pose m_restPose;
    std::vector<Mat3> m_planes;
    std::set<NodeId> m_leaving;
    std::set<NodeId> m_sheared;
    std::set<NodeId> m_deep;
};

} // namespace

Result<FlatScene> flattened(const Scene& scene, const WriteRequest& request, Export& report) {
    FlatScene flat{scene,
                   scene.isFlat ? 1 / scene.metresPerUnit()
                                : request.options.number("pixels-per-metre").value_or(defaultPixelsPerMetre),
                   !isPlainFlat(scene)};
    for (Clip& clip : flat.scene.clips) {
        if (const Status made = clip.isTimed() ? retime(clip, report) : Status(); !made)
            return failure(made);
    }
    if (flat.wasProjected) {
        const Result<Scene> projected =
            Projector(flat.scene, flat.pixelsPerMetre, request.tolerance).run(request.progress, report);
        if (!projected)
            return failure(projected);
        flat.scene = *projected;
    }
    Scene plain = newFlatScene();
    plain.nodes = flat.scene.nodes;
    plain.clips = flat.scene.clips;
    plain.clips.removeIf([](const Clip& clip) { return !clip.isTimed(); });
    plain.atlases = scene.atlases;
    plain.formatData = scene.formatData;
    const bool hasSprites = std::any_of(plain.nodes.begin(), plain.nodes.end(),
                                        [](const Node& node) { return node.sprite.has_value(); });
    if (scene.isFlat || hasSprites || !plain.atlases.isEmpty())
        plain.images = scene.images;
    refreshSprites(plain);
    flat.scene = plain;
    return flat;
}

} // namespace keyloom::studio
