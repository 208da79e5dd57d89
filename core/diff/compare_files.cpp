#include "core/diff/compare_files.h"

#include "core/diff/baked_rotations.h"
#include "core/diff/git_versions.h"
#include "core/inspect/open_file.h"
#include "core/inspect/tolerance.h"
#include "core/sprites/solid_sprites.h"

#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>

namespace keyloom {

namespace {

/// Against a 3D scene, sprites are the quads that an export makes of them. Returns what that leaves out.
QList<Finding> solidifySprites(std::array<Scene, 2>& scenes, bool isMotionOnly) {
    const std::size_t flat = scenes[0].isFlat ? 0 : 1;
    const Scene& other = scenes[1 - flat];
    if (!scenes[flat].isFlat || other.isFlat || other.parts.isEmpty())
        return {};
    const bool hasRules =
        std::ranges::any_of(other.nodes, [](const Node& node) { return !node.visibility.isEmpty(); });
    const Result<SolidScene> solid =
        withSolidSprites(scenes[flat], {.holds = hasRules ? QStringList{"visibility"} : QStringList()}, {});
    if (!solid)
        return {};
    scenes[flat] = solid->scene;
    QList<Finding> findings;
    for (const Loss& loss : isMotionOnly ? QList<Loss>() : solid->losses)
        findings.append({.kind = FindingKind::Data, .message = Tr::tr("in the 3D file, %1").arg(loss.message)});
    return findings;
}

/// Two exports that sampled one motion on every frame cannot agree in between, if one format has Euler angles and
/// the other quaternions. Where that is all that moves differently, the verdict says so, with the distance.
void allowForBakedRotations(Comparison& comparison, const std::array<Scene, 2>& scenes,
                            const CompareOptions& options, const Progress& progress) {
    if (scenes[0].source.format == scenes[1].source.format || comparison.largest.distance <= options.tolerance)
        return;
    const std::array slerped{diff::withBakedEulersSlerped(scenes[0]), diff::withBakedEulersSlerped(scenes[1])};
    if (slerped[0].has_value() == slerped[1].has_value())
        return;
    Result<Comparison> onFrames =
        compareScenes(slerped[0].value_or(scenes[0]), slerped[1].value_or(scenes[1]), options, progress);
    if (!onFrames || onFrames->largest.distance > options.tolerance)
        return;
    onFrames->skipped.append(Tr::tr("the rotations between frames, which put parts up to %1 apart: %2 has Euler "
                                    "angles on every frame, and the other file interpolates quaternions")
                                 .arg(lengthText(scenes[0], comparison.largest.distance), slerped[0] ? "A" : "B"));
    comparison = *std::move(onFrames);
}

} // namespace

Result<CompareSide> openSide(const FormatRegistry& formats, const QString& path, const Options& readOptions,
                             const Progress& progress) {
    if (path == QProcess::nullDevice())
        return CompareSide{Tr::tr("No file")};
    const Result<const FormatInfo*> format = formats.readerFor(path);
    if (!format)
        return failure(format);
    Options known;
    for (const OptionSpec& spec : (*format)->readOptions) {
        if (readOptions.has(spec.name))
            known.set(spec.name, readOptions.text(spec.name));
    }
    const auto sideOf = [&](const Import& import) {
        // A project's line numbers are those of the files that it was imported from.
        return CompareSide{path,
                           formats.comparable(import.scene),
                           (*format)->isProject ? QString() : path,
                           {},
                           import.diagnostics,
                           import.files};
    };
    const std::optional<GitVersion> version =
        (*format)->isProject || known.has("skip-mesh") ? std::nullopt : GitVersion::restore(path);
    if (!version)
        return openFile(formats, path, known, progress).map(sideOf);
    return openFile(formats, version->path(), known, progress).map([&](Import import) {
        for (Diagnostic& diagnostic : import.diagnostics)
            diagnostic.file = diagnostic.file == version->path() ? path : diagnostic.file;
        if (import.files.all.size() > 1)
            import.diagnostics.append({Severity::Note, path, 0, version->description()});
        return sideOf(import);
    });
}

Result<ComparePair> openPair(const FormatRegistry& formats, const QString& pathA, const QString& pathB,
                             const Options& readOptions, const Progress& progress) {
    return openSide(formats, pathA, readOptions, progress.part(0, 0.5)).and_then([&](const CompareSide& a) {
        return openSide(formats, pathB, readOptions, progress.part(0.5, 1)).map([&](const CompareSide& b) {
            return ComparePair{a, b};
        });
    });
}

Result<Comparison> comparePair(const ComparePair& pair, const CompareSettings& settings, const Progress& progress) {
    std::array scenes{pair.a.scene, pair.b.scene};
    CompareOptions options = pair.options;
    options.tolerance = settings.tolerance.value_or(defaultTypedTolerance(scenes[0])) * scenes[0].lengthUnit();
    options.isMotionOnly = settings.isMotionOnly;
    const QList<Finding> ofSprites = solidifySprites(scenes, options.isMotionOnly);
    const auto hasTime = [](const Scene& scene) {
        return std::any_of(scene.clips.begin(), scene.clips.end(),
                           [](const Clip& clip) { return clip.isTimed() && !clip.tracks.isEmpty(); });
    };
    const std::size_t timed = hasTime(scenes[0]) ? 0 : 1;
    const bool binds = hasTime(scenes[0]) != hasTime(scenes[1]);
    for (const QString& binding : binds ? settings.bindings : QStringList()) {
        if (const Status added = addBinding(scenes[timed], binding, scenes[timed].firstTimedClip()); !added)
            return fail(added.error().message, timed == 0 ? pair.a.name : pair.b.name);
    }
    Result<Comparison> comparison = compareScenes(scenes[0], scenes[1], options, progress);
    if (comparison)
        allowForBakedRotations(*comparison, scenes, options, progress.part(1, 1));
    for (Finding finding : comparison ? ofSprites : QList<Finding>()) {
        finding.moment = comparison->opening;
        comparison->findings.append(finding);
    }
    if (comparison && !binds && !settings.bindings.isEmpty())
        comparison->notes.append(
            Tr::tr("the bindings were not used: they pair a file that has clips with one that has none"));
    return comparison;
}

} // namespace keyloom
