#include "core/formats/ani/ani_export.h"

#include "core/bake/rigid_skin.h"
#include "core/base/number_text.h"
#include "core/base/parallel.h"
#include "core/formats/ani/ani_text.h"
#include "core/formats/ani/mesh_pairing.h"
#include "core/formats/ani/object_motion.h"
#include "core/formats/ani/wavefront_writer.h"
#include "core/io/text.h"

#include <QSet>

#include <atomic>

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
        const std::vector<Result<ObjectMotion>> motions = findMotions(partsByNode);
        if (m_request.progress.isCancelled())
            return cancelled();
        QHash<QString, int> nameUses;
        for (int index = 0; index < scene.nodes.size(); ++index) {
            if (!motions[index])
                return failure(motions[index]);
            const Node& node = scene.nodes.at(index);
            const QString name = uniqueName(node.name, nameUses);
            report.nodeNames.insert(node.id, name);
            if (name != node.name)
                m_renamed.append(name);
            add({.id = node.id, .name = name, .rest = motions[index]->rest}, *motions[index], partsByNode[index]);
        }
        describe(report);
        return m_flat;
    }

private:
    std::vector<Result<ObjectMotion>> findMotions(const std::vector<QList<Part>>& partsByNode) const {
        std::vector<Result<ObjectMotion>> motions(partsByNode.size());
        const Progress& progress = m_request.progress;
        std::atomic<std::size_t> done = 0;
        forEachInParallel(motions.size(), [&](std::size_t index) {
            Box extent;
            for (const Part& part : partsByNode[index])
                extent.add(boundsOf(*part.mesh));
            BakeSettings bake = m_bake;
            bake.mayTurnMesh = !extent.isEmpty() && !m_request.options.has("no-mesh");
            const double fraction = double(done++) / double(motions.size());
            progress.report(fraction);
            if (!progress.isCancelled())
                motions[index] = objectMotionOf(m_rig, int(index), extent, bake, progress.part(fraction, fraction));
        });
        return motions;
    }

    void add(const Node& flatNode, const ObjectMotion& motion, const QList<Part>& parts) {
        m_flat.nodes.add(flatNode);
        for (const auto& [channel, curve] : motion.curves.asKeyValueRange())
            m_flat.clips.front().setCurve({flatNode.id, channel}, curve);
        for (Part part : parts) {
            part.mesh = transformed(*part.mesh, motion.meshMatrix);
            m_flat.parts.append(part);
        }
        if (motion.source != ObjectMotion::Source::Copied)
            (motion.source == ObjectMotion::Source::Mapped ? m_mapped : m_baked).append(flatNode.name);
        if (motion.isCutShort)
            m_cutShort.append(flatNode.name);
        if (motion.losesShear)
            m_sheared.append(flatNode.name);
    }

    void describe(Export& report) const {
        if (!m_mapped.isEmpty())
            report.notes.append(Tr::tr("%1 were put into world space exactly, since the format has only "
                                       "unparented XYZ Euler objects, Z up, in metres")
                                    .arg(quotedList(m_mapped)));
        if (!m_baked.isEmpty())
            report.notes.append(Tr::tr("the curves of %1 have no exact form as unparented XYZ Euler objects, and "
                                       "were baked to Bezier keys within the tolerance")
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
    QStringList m_mapped;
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
