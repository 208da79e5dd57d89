#include "core/operations/verified_export.h"

#include "core/base/number_text.h"
#include "core/operations/feature_losses.h"
#include "core/operations/solid_sprites.h"
#include "core/scene/controls.h"
#include "core/scene/structure.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace keyloom {
namespace {

/// Reads the bytes from a temporary folder, with the same reader that will open them later.
Result<Scene> readBack(const FormatRegistry& formats, const FormatInfo& format, const Export& written,
                       const Progress& progress) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return fail(Tr::tr("cannot make a temporary folder: %1").arg(folder.errorString()));
    QList<OutputFile> copies = written.files;
    for (OutputFile& copy : copies)
        copy.path = folder.filePath(QFileInfo(copy.path).fileName());
    Result<Scene> whole = saveFiles(copies).map([] { return Scene(); });
    for (int file = 0; file < written.sceneFiles && whole; ++file) {
        const Result<Import> read = formats.readAs(format, copies[file].path, written.readBackOptions, progress);
        if (!read)
            return failure(read);
        if (file == 0)
            whole = read->scene;
        else
            append(*whole, read->scene);
    }
    return whole;
}

Result<std::vector<std::pair<NodeId, NodeId>>> pairByName(const Export& written, const Scene& readBack) {
    QHash<QString, NodeId> byName;
    for (const Node& node : readBack.nodes)
        byName.insert(node.name, node.id);
    std::vector<std::pair<NodeId, NodeId>> pairs;
    for (const auto& [node, name] : written.nodeNames.asKeyValueRange()) {
        if (!byName.contains(name))
            return fail(Tr::tr("'%1' is missing from it").arg(name));
        pairs.emplace_back(node, byName.value(name));
    }
    return pairs;
}

/// The clips that were written, in turn against those that were read.
std::vector<std::pair<int, int>> pairClips(const Scene& scene, const Export& written, const Scene& readBack) {
    QList<int> ours = written.clips;
    // A reference whose clips were put under controls has none of them left.
    ours.removeIf([&](int clip) { return clip >= scene.clips.size() || !scene.clips[clip].isTimed(); });
    QList<int> theirs;
    for (int clip = 0; clip < readBack.clips.size(); ++clip) {
        if (readBack.clips[clip].isTimed())
            theirs.append(clip);
    }
    std::vector<std::pair<int, int>> pairs;
    for (int index = 0; index < std::max<qsizetype>(ours.size(), 1); ++index)
        pairs.emplace_back(ours.value(index, -1), theirs.value(index, -1));
    return pairs;
}

/// Without what the format is known to lack, which is reported as a loss and is no distance.
Scene asHeld(Scene scene, const Scene& readBack) {
    if (readBack.lights.isEmpty())
        scene.lights.clear();
    if (readBack.levels.isEmpty() && !scene.levels.isEmpty()) {
        scene.levels.clear();
        for (Part& part : scene.parts)
            part.level = 0;
        for (Light& light : scene.lights)
            light.level = 0;
    }
    return scene;
}

QString placeOf(const Gap& gap, const Scene& scene) {
    if (gap.at.clip >= 0)
        return Tr::tr("on '%1' at frame %2 of '%3'")
            .arg(gap.part, shortText(gap.at.frame, 2), scene.clips[gap.at.clip].name);
    QStringList values;
    for (const QString& control : controlsAffecting(scene, gap.node).mid(0, 3))
        values.append(control + " = " + shortText(gap.at.controls.value(control)));
    return values.isEmpty() ? Tr::tr("on '%1'").arg(gap.part)
                            : Tr::tr("on '%1' at %2").arg(gap.part, values.join(", "));
}

void addMeasuredErrors(QList<Loss>& losses, const Comparison& comparison) {
    for (Loss& loss : losses) {
        double largest = 0;
        for (const auto& [node, distance] : comparison.byNode.asKeyValueRange()) {
            const auto holdsIt = [&, node = node](NodeId ancestor) {
                return comparison.a.nodes.isWithin(node, ancestor);
            };
            if (distance > largest && std::any_of(loss.nodes.cbegin(), loss.nodes.cend(), holdsIt))
                largest = distance;
        }
        if (!loss.nodes.isEmpty())
            loss.message = Tr::tr("%1 (up to %2 off)").arg(loss.message, lengthText(comparison.a, largest));
    }
}

/// What has no distance, and that the writer did not own up to.
void addUnforeseenLosses(VerifiedExport& result, const Comparison& comparison) {
    const bool isForeseen = std::any_of(result.losses.cbegin(), result.losses.cend(),
                                        [](const Loss& loss) { return loss.changesMotion; });
    const auto finding = std::find_if(comparison.findings.begin(), comparison.findings.end(),
                                      [](const Finding& each) { return each.distance == 0; });
    if (!isForeseen && finding != comparison.findings.end())
        result.losses.prepend(
            {true, Tr::tr("the file read back (B) differs from the scene (A): %1").arg(finding->message)});
    for (const QString& skipped :
         comparison.a.parts.isEmpty() || !comparison.b.parts.isEmpty() ? comparison.skipped : QStringList())
        result.notes.append(Tr::tr("the read-back did not check everything: %1").arg(skipped));
}

Status measure(const Scene& original, const FormatInfo& format, const Export& written, const Scene& readBack,
               const Progress& progress, VerifiedExport& result) {
    result.counts = countContents(readBack);
    result.isIdentical = readBack == original;
    if (result.isIdentical)
        return {};
    const Scene scene = written.reference.value_or(original);
    if (written.writesMeshes && result.counts.triangles != countContents(scene).triangles)
        result.losses.append({true, Tr::tr("%1 triangles came back as %2")
                                        .arg(countContents(scene).triangles)
                                        .arg(result.counts.triangles)});
    const Result<std::vector<std::pair<NodeId, NodeId>>> nodes = pairByName(written, readBack);
    if (!nodes)
        return failure(nodes);
    const OutputFile& main = written.files.front();
    const ComparePair& pair = result.compared.emplace(ComparePair{
        {Tr::tr("The scene"), asHeld(scene, readBack)},
        {Tr::tr("%1, read back").arg(QFileInfo(main.path).fileName()), readBack, {}, main.bytes},
        {result.tolerance, true, *nodes, pairClips(scene, written, readBack), !format.holds.contains("controls")}});
    return compareScenes(pair.a.scene, pair.b.scene, pair.options, progress).map([&](const Comparison& comparison) {
        result.largestError = comparison.largest;
        result.errorPlace = placeOf(comparison.largest, comparison.a);
        if (!written.nodeNames.isEmpty())
            result.largestNodeError = comparison.ofNodes.distance;
        addMeasuredErrors(result.losses, comparison);
        addUnforeseenLosses(result, comparison);
    });
}

} // namespace

bool VerifiedExport::keepsMotion() const {
    return isWithinTolerance() &&
           std::none_of(losses.begin(), losses.end(), [](const Loss& loss) { return loss.changesMotion; });
}

QStringList VerifiedExport::foreignFiles() const {
    QStringList paths;
    for (const OutputFile& companion : files.mid(1)) {
        if (replacesForeignFile(companion))
            paths.append(companion.path);
    }
    return paths;
}

Result<VerifiedExport> prepareExport(const FormatRegistry& formats, const Scene& scene,
                                     const ExportSettings& settings, const Progress& progress) {
    const Result<const FormatInfo*> found = formats.writerFor(settings.path, settings.format);
    if (!found)
        return failure(found);
    const FormatInfo& format = **found;
    const Result<SolidScene> solid = withSolidSprites(scene, format, settings.options);
    if (!solid)
        return fail(solid.error().message, settings.path);
    const Scene& given = solid->scene;
    const double tolerance = settings.tolerance * solid->scale;
    const Result<Export> written = formats.write(format, given,
                                                 {settings.path, settings.options, settings.clip, tolerance,
                                                  progress.part(0, 0.6), settings.isToleranceChosen});
    if (!written)
        return failure(written);
    for (const OutputFile& companion : written->files.mid(1)) {
        if (companion.path == settings.path)
            return fail(Tr::tr("the export needs this name for a file beside it; choose another extension"),
                        settings.path);
    }

    VerifiedExport result{.format = format.id,
                          .files = written->files,
                          .losses = written->losses + solid->losses +
                                    featureLosses(given, format, written->clips, settings.clip >= 0),
                          .notes = solid->notes + written->notes,
                          .figures = written->figures,
                          .tolerance = tolerance,
                          .metresPerPixel = scene.isFlat ? given.metresPerUnit() : 0};
    std::stable_partition(result.losses.begin(), result.losses.end(),
                          [](const Loss& loss) { return loss.changesMotion; });
    const Status verified =
        readBack(formats, format, *written, progress.part(0.6, 0.7)).and_then([&](const Scene& read) {
            return measure(given, format, *written, read, progress.part(0.7, 1), result);
        });
    if (progress.isCancelled())
        return cancelled();
    if (!verified)
        return fail(
            Tr::tr("nothing was written, because the output failed its check: %1").arg(verified.error().message),
            settings.path);
    return result;
}

} // namespace keyloom
