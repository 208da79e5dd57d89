#include "core/base/product.h"
#include "core/formats/ani/ani_export.h"
#include "core/formats/ani/ani_reader.h"
#include "core/formats/ani/ani_words.h"
#include "core/formats/ani/mesh_pairing.h"
#include "core/io/text.h"
#include "core/scene/structure.h"

#include <QFileInfo>
#include <QObject>

namespace keyloom::ani {
namespace {

/// A mesh file that the user chose must open. One that merely has the same name may fail, at the cost of a warning.
Status addMeshes(Scene& scene, const ReadRequest& request, Warnings& warnings) {
    const QFileInfo file(request.path);
    const bool wasChosen = request.options.has("mesh");
    QString path = wasChosen ? request.options.text("mesh") : QString();
    for (const QFileInfo& named : {file, QFileInfo(linkTarget(request.path))})
        path = path.isEmpty() ? findReferencedFile(file.path(), named.completeBaseName() + ".obj") : path;
    if (path.isEmpty() || path == request.path) {
        if (request.options.has("undo-pose"))
            warnings.warn(Tr::tr("there is no mesh file to undo a pose in"));
        return {};
    }
    const Result<Import> meshes = request.readCompanion(path);
    if (!meshes && (wasChosen || request.progress.isCancelled()))
        return failure(meshes);
    if (!meshes) {
        warnings.add({Severity::Warning, path, meshes.error().line,
                      Tr::tr("the meshes were left out: %1").arg(meshes.error().message), Topic::MotionLoss});
        return {};
    }
    for (const Diagnostic& diagnostic : meshes->diagnostics)
        warnings.add(diagnostic);
    attachMeshes(scene, meshes->scene, request.options.number("undo-pose"), warnings);
    scene.source.facts.insert("mesh_file", QFileInfo(path).fileName());
    return {};
}

} // namespace

class AniPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "ani.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        Result<Scene> scene = readFile(request.path).and_then([&](const QByteArray& bytes) {
            return parse(unifiedText(bytes), QFileInfo(request.path).completeBaseName(), warnings,
                         request.progress);
        });
        if (scene && !request.options.has("skip-mesh")) {
            if (const Status added = addMeshes(*scene, request, warnings); !added)
                return failure(added);
        }
        return scene;
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        return exportScene(scene, request).map([&](Export written) {
            if (request.marksMainFile)
                written.files.front().bytes.prepend(QByteArray("# ") + ownFileMark + '\n');
            return written;
        });
    }

    /// Its only data are comments. Every Wavefront mesh comes with a spare material.
    Scene comparable(Scene scene) const override {
        scene.formatData.remove(QLatin1String(formatId));
        if (scene.source.format == formatId)
            dropUnusedMaterials(scene);
        return scene;
    }
};

} // namespace keyloom::ani

#include "ani_plugin.moc"
