#include "core/formats/ani/ani_export.h"

#include "core/bake/rigid_skin.h"
#include "core/bake/world_bake.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/formats/ani/ani_text.h"
#include "core/formats/ani/mesh_pairing.h"
#include "core/formats/ani/wavefront_writer.h"
#include "core/io/text.h"

#include <QSet>

#include <algorithm>

namespace keyloom::ani {
namespace {

/// Objects are told apart by name, here and in the OBJ, which spells some characters as '_'.
QString uniqueName(const QString& wanted, QHash<QString, int>& uses) {
    const QString base = singleLine(wanted).isEmpty() ? QString("Object") : singleLine(wanted);
    QString name = base;
    while (uses.contains(meshNameFor(name)))
        name = base + QString(".%1").arg(++uses[meshNameFor(base)], 3, 10, QChar('0'));
    uses.insert(meshNameFor(name), 0);
    return name;
}

/// Rebuilds a scene as the format needs it, and keeps account of what that costs.
class Flattener {
public:
    Flattener(const Scene& scene, int clip, const WriteRequest& request)
        : m_request(request),
          m_clip(clip < 0 ? Clip() : scene.clips[clip]),
          m_bake{clip, m_clip.fullRange(), request.tolerance, glm::inverse(zUpToWorld())},
          m_rig(withRigidSkins(Rig(scene), {clip, m_bake.range.first})) {}

    Result<Scene> run(Export& report) {
        const Scene& scene = m_rig.scene();
        std::vector<QList<Part>> partsByNode(scene.nodes.size());
        for (const Part& part : scene.parts)
            partsByNode[scene.nodes.indexOf(part.node)].append(part);

        m_flat = {.toWorld = zUpToWorld(),
                  .materials = scene.materials,
                  .images = scene.images,
                  .clips = {{.fps = m_clip.fps, .range = m_clip.range}},
                  .formatData = scene.formatData};
        QHash<QString, int> nameUses;
        for (int index = 0; index < scene.nodes.size(); ++index) {
            if (m_request.progress.isCancelled())
                return cancelled();
            m_request.progress.report(double(index) / scene.nodes.size());
            const Node& node = scene.nodes.at(index);
            const QString name = uniqueName(node.name, nameUses);
            report.nodeNames.insert(node.id, name);
            if (name != node.name)
                m_renamed.append(name);
            if (const Status added = add(index, {.id = node.id, .name = name}, partsByNode[index]); !added)
                return failure(added);
        }
        describe(report);
        return m_flat;
    }

private:
    bool isHeldAsItIs(int index) const {
        const Node& node = m_rig.scene().nodes.at(index);
        const auto followsNode = [&](const Clip& clip) {
            return !clip.isTimed() && !clip.tracksOf(node.id).empty();
        };
        return node.parent == NodeId::None && node.rotationForm == RotationForm::EulerXYZ &&
               isNear(m_rig.scene().toWorld * node.offset, zUpToWorld(), 1e-12) &&
               std::none_of(m_rig.scene().clips.begin(), m_rig.scene().clips.end(), followsNode);
    }

    Status add(int index, Node flatNode, const QList<Part>& parts) {
        const std::vector<const Curve*> curves = m_rig.curvesMoving(index, m_bake.clip);
        const bool asItIs = isHeldAsItIs(index);
        const auto needsBaking = [&](const Curve* curve) { return !asItIs || !holdsRulesOf(*curve); };
        if (std::ranges::any_of(curves, needsBaking) && m_bake.range.length() > limits::frames)
            return fail(
                Tr::tr("'%1' must be baked, and its %2 frames are more than the limit of %3; shorten the clip")
                    .arg(flatNode.name, shortText(m_bake.range.length(), 0), exactText(limits::frames)));
        if (std::ranges::any_of(curves, [&](const Curve* curve) { return needsBaking(curve) && runsOn(*curve); }))
            m_cutShort.append(flatNode.name);

        Box extent;
        for (const Part& part : parts)
            extent.add(boundsOf(*part.mesh));
        const Mat4 meshMatrix = asItIs ? copyCurves(index, flatNode, extent) : bakeCurves(index, flatNode, extent);
        m_flat.nodes.add(flatNode);
        for (Part part : parts) {
            part.mesh = transformed(*part.mesh, meshMatrix);
            m_flat.parts.append(part);
        }
        return {};
    }

    Mat4 copyCurves(int index, Node& flatNode, Box extent) {
        flatNode.rest = m_rig.scene().nodes.at(index).rest;
        const std::span<const Track> tracks = m_clip.tracksOf(flatNode.id);
        // No channel moves a vertex further per unit than this, and the tolerance is shared among those baked.
        extent.add(Box{Vec3(-0.1), Vec3(0.1)});
        double scale = std::max({1.0, glm::length(flatNode.rest.scale)});
        int baked = 0;
        for (const Track& track : tracks) {
            baked += holdsRulesOf(*track.curve) ? 0 : 1;
            if (propertyOf(track.id.channel) == Property::Scale) {
                const auto [low, high] = valueRange(*track.curve);
                scale = std::max({scale, -low, high, std::abs(valueAt(*track.curve, m_bake.range.first)),
                                  std::abs(valueAt(*track.curve, m_bake.range.last))});
            }
        }
        const double lever = scale * glm::length(glm::max(-extent.min, extent.max));
        for (const Track& track : tracks) {
            const double slack = m_bake.tolerance / std::max(baked, 1) /
                                 (propertyOf(track.id.channel) == Property::Location ? 1 : lever);
            m_flat.clips.front().setCurve(
                track.id, holdsRulesOf(*track.curve) ? track.curve : bakeCurve(*track.curve, m_bake.range, slack));
        }
        return Mat4(1);
    }

    Mat4 bakeCurves(int index, Node& flatNode, const Box& extent) {
        const WorldMotion motion = bakeToWorld(m_rig, index, extent, m_bake);
        const std::span<const Channel> channels = channelsOf(RotationForm::EulerXYZ);
        for (std::size_t each = 0; each < channels.size(); ++each) {
            if (motion.curves[each].size() == 1)
                flatNode.rest[channels[each]] = motion.curves[each].values().front();
            else
                m_flat.clips.front().setCurve({flatNode.id, channels[each]}, motion.curves[each]);
        }
        m_baked.append(flatNode.name);
        if (motion.losesShear)
            m_sheared.append(flatNode.name);
        return motion.meshMatrix;
    }

    void describe(Export& report) const {
        if (!m_baked.isEmpty())
            report.notes.append(Tr::tr("%1 were baked to linear keys in world space, since the format has only "
                                       "unparented XYZ Euler objects, Z up, in metres")
                                    .arg(quotedList(m_baked)));
        if (!m_renamed.isEmpty())
            report.losses.append(
                {false, Tr::tr("repeated or unwritable names became %1").arg(quotedList(m_renamed))});
        if (!m_cutShort.isEmpty())
            report.losses.append(
                {true,
                 Tr::tr("the cycles or extrapolation of %1 were baked from frame %2 to %3, and "
                        "stop beyond them")
                     .arg(quotedList(m_cutShort), shortText(m_bake.range.first), shortText(m_bake.range.last))});
        if (!m_sheared.isEmpty())
            report.losses.append(
                {true, Tr::tr("%1 shear as they move, which the format cannot follow").arg(quotedList(m_sheared))});
    }

    const WriteRequest& m_request;
    Clip m_clip;
    BakeSettings m_bake;
    Rig m_rig;
    Scene m_flat;
    QStringList m_baked;
    QStringList m_renamed;
    QStringList m_cutShort;
    QStringList m_sheared;
};

} // namespace

Result<Export> exportScene(const Scene& scene, const WriteRequest& request) {
    const int clip = request.clip >= 0 ? request.clip : scene.firstTimedClip();
    Export report;
    const Result<Scene> flat = Flattener(scene, clip, request).run(report);
    if (!flat)
        return failure(flat);
    if (clip >= 0)
        report.clips.append(clip);

    int respelledKeys = 0;
    report.files.append({request.path, writeText(*flat, respelledKeys)});
    if (respelledKeys > 0)
        report.notes.append(
            Tr::tr("%1 keys that end a Bezier segment were written as BEZIER, to keep their handles; "
                   "the motion is the same")
                .arg(respelledKeys));

    if (scene.parts.isEmpty() || request.options.has("no-mesh")) {
        report.writesMeshes = false;
        report.readBackOptions.set("skip-mesh");
        if (!scene.parts.isEmpty())
            report.losses.append({false, Tr::tr("the meshes were left out, as asked")});
        return report;
    }
    report.files.append(writeWavefront(*flat, stemOf(request.path)));
    if (const QList<NodeId> skinned = skinnedNodes(scene); !skinned.isEmpty())
        report.losses.append({true,
                              Tr::tr("the skin of %1 became rigid pieces, each on its strongest bone")
                                  .arg(quotedList(scene.nodes.namesOf(skinned))),
                              skinned});
    return report;
}

} // namespace keyloom::ani
