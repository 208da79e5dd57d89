#include "core/base/product.h"
#include "core/formats/gltf/material_json.h"
#include "core/formats/gltf/writing.h"
#include "core/io/unique_names.h"

#include <QFileInfo>

namespace keyloom::gltf {
namespace {

QCborMap rootOf(const Writing& writing) {
    const Scene& scene = writing.scene;
    QCborMap root{{"asset", QCborMap()}};
    for (const QCborMap kept = keptIn(scene.formatData); const auto& [key, value] : kept)
        root.insert(key, value);
    put(root, u"asset/version", "2.0");
    put(root, u"asset/generator",
        "Keyloom " + productVersion() + (writing.request.marksMainFile ? QString(". ") + ownFileMark : QString()));
    put(root, u"scene", scene.shownSubscene);
    QCborArray variants;
    for (const Variant& variant : scene.variants) {
        QCborMap json = keptIn(variant.formatData);
        put(json, u"name", variant.name);
        variants.append(json);
    }
    putAny(root, u"extensions/KHR_materials_variants/variants", variants);
    return root;
}

/// Instances have no names in the file, and are numbered afresh when they are read.
Scene withInstancesNumbered(Scene scene, const Writing& writing) {
    for (const auto& [holder, instances] : writing.instances) {
        for (qsizetype index = 0; index < instances.size(); ++index) {
            Node node = scene.nodes[instances[index]];
            node.name = instanceName(scene.nodes[holder].name, index);
            scene.nodes.update(node);
        }
    }
    return scene;
}

/// The names by which the host finds the nodes again.
QMap<NodeId, QString> uniqueNamesIn(const NodeTree& nodes, const Writing& writing) {
    QMap<NodeId, QString> names = unrepeatedNames(nodes);
    std::set<int> own(writing.nodeIndices.begin(), writing.nodeIndices.end());
    QSet<QString> added;
    for (int index = 0; index < int(writing.nodes.size()); ++index) {
        if (!own.contains(index))
            added.insert(memberAt(writing.nodes[index].json, u"name").toString());
    }
    names.removeIf([&](QMap<NodeId, QString>::iterator entry) { return added.contains(entry.value()); });
    return names;
}

void checkVrm(const QCborMap& root, Writing& writing) {
    const QString suffix = QFileInfo(writing.request.path).suffix().toLower();
    const bool isWhatItSays = suffix == "vrm" ? has(root, u"extensions/VRM") || has(root, u"extensions/VRMC_vrm")
                                              : suffix != "vrma" || has(root, u"extensions/VRMC_vrm_animation");
    if (!isWhatItSays)
        writing.report.losses.append(
            {.message =
                 Tr::tr(
                     "the scene has none of the data that a .%1 needs, so the file is a plain .glb under that name")
                     .arg(suffix),
             .isCaution = true});
}

} // namespace

Result<Export> exportScene(const Scene& scene, const WriteRequest& request) {
    Export report;
    const Result<Scene> plain = withTimeClipsOnly(withCurrentFormatData(scene), report);
    if (!plain)
        return failure(plain);
    const Scene inMetres = withUnitsTakenIn(*plain);
    Writing writing{inMetres, request, report};
    for (const Clip& clip : inMetres.clips) {
        for (const Track& track : clip.tracks.sliced(std::ssize(clip.nodeTracks())))
            writing.keyed.emplace(track.id.object, track.id.channel);
    }
    for (const auto step : {writeNumbered, findInstances, writeNodes, writeInstances, writeMeshes, writeLights,
                            writeCameras, writeUnused})
        step(writing);
    if (const Status written = writeClips(writing); !written)
        return failure(written);
    linkNodes(writing);

    QCborMap root = rootOf(writing);
    resolveMarks(writing, root);
    checkVrm(root, writing);
    const Result<QList<OutputFile>> files = writing.output.finish(root);
    if (!files)
        return failure(files);
    report.files = *files;
    writing.images.report(report);
    report.reference = withInstancesNumbered(*plain, writing);
    report.nodeNames = uniqueNamesIn(report.reference->nodes, writing);
    return report;
}

} // namespace keyloom::gltf
