#include "core/operations/compare_files.h"

#include "core/operations/open_file.h"
#include "core/operations/tolerance.h"

#include <algorithm>

namespace keyloom {

Result<CompareSide> openSide(const FormatRegistry& formats, const QString& path, const Options& readOptions,
                             const Progress& progress) {
    const Result<const FormatInfo*> format = formats.readerFor(path);
    if (!format)
        return failure(format);
    Options known;
    for (const OptionSpec& spec : (*format)->readOptions) {
        if (readOptions.has(spec.name))
            known.set(spec.name, readOptions.text(spec.name));
    }
    return openFile(formats, path, known, progress).map([&](const Import& import) {
        // A project's line numbers are those of the files that it was imported from.
        return CompareSide{path, import.scene, (*format)->isProject ? QString() : path, {}, import.diagnostics};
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
    CompareOptions options = pair.options;
    options.tolerance = settings.tolerance.value_or(defaultTypedTolerance(scenes[0])) * toleranceUnit(scenes[0]);
    options.isMotionOnly = settings.isMotionOnly;
    Result<Comparison> comparison = compareScenes(scenes[0], scenes[1], options, progress);
    if (comparison && !binds && !settings.bindings.isEmpty())
        comparison->notes.append(
            Tr::tr("the bindings were not used: they pair a file that has clips with one that has none"));
    return comparison;
}

} // namespace keyloom
