#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/product.h"
#include "core/formats/fbx/write/key_writer.h"
#include "core/formats/fbx/write/writing.h"
#include "core/io/unique_names.h"

#include <QRegularExpression>
#include <QSet>

namespace keyloom::fbx {

namespace {

Entry headerOf(const Scene& scene, bool isMarked) {
    Entry header{"FBXHeaderExtension"};
    header.add("FBXHeaderVersion", 1003);
    header.add("FBXVersion", writtenVersion);
    // The same scene always gives the same bytes.
    Entry& stamp = header.add("CreationTimeStamp");
    for (const auto& [name, value] : {std::pair("Version", 1000),
                                      {"Year", 1970},
                                      {"Month", 1},
                                      {"Day", 1},
                                      {"Hour", 10},
                                      {"Minute", 0},
                                      {"Second", 0},
                                      {"Millisecond", 0}})
        stamp.add(name, value);
    header.add("Creator", "Keyloom " + productVersion());

    Entry& info = header.add("SceneInfo", ObjectName{"GlobalInfo", "SceneInfo"}, QString("UserData"));
    info.add("Type", QString("UserData"));
    info.add("Version", 100);
    Entry& metadata = info.add("MetaData");
    metadata.add("Version", 100);
    const QCborValue kept = keptIn(scene.formatData, "metadata");
    for (const char* name : metadataFields)
        metadata.add(name, kept[QLatin1String(name)].toString());
    PropertyMap properties;
    properties.set("Original", "Compound", QCborArray());
    for (const auto& [name, entry] : keptIn(scene.formatData, "origin").toMap())
        properties.insert(name.toString(), entry.toArray());
    properties.set("LastSaved", "Compound", QCborArray());
    properties.set("LastSaved|ApplicationName", "KString", QCborArray{"Keyloom"});
    properties.set("LastSaved|ApplicationVersion", "KString", QCborArray{productVersion()});
    if (isMarked)
        properties.set("KeyloomMark", "KString", QCborArray{ownFileMark});
    addProperties(info, properties);
    return header;
}

/// Returns the rate that a reader will find.
double setFrameRate(PropertyMap& settings, double fps) {
    const auto isIt = [&](double rate) { return std::abs(rate - fps) <= 1e-9 * fps; };
    // The mode that a file had may be another for the same rate, such as drop-frame time code.
    if (const double kept = entryOf(frameRates, settings.number("TimeMode"));
        settings.has("TimeMode") && isIt(kept))
        return kept;
    for (const int mode : {1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 15, 16, 17}) {
        if (isIt(frameRates[mode])) {
            settings.set("TimeMode", "enum", mode);
            settings.set("CustomFrameRate", "double", fps);
            return frameRates[mode];
        }
    }
    settings.set("TimeMode", "enum", customTimeMode);
    settings.set("CustomFrameRate", "double", fps);
    return fps;
}

PropertyMap settingsOf(const Scene& scene) {
    PropertyMap settings = PropertyMap::in(scene.formatData);
    for (int row = 0; row < 3; ++row) {
        const Vec3 direction = glm::transpose(Mat3(scene.toWorld))[row];
        const int axis = direction.x != 0 ? 0 : (direction.y != 0 ? 1 : 2);
        settings.set(axisSettings[row], "int", axis);
        settings.set(QString(axisSettings[row]) + "Sign", "int", direction[axis] < 0 ? -1 : 1);
    }
    settings.set("UnitScaleFactor", "double", QString::number(scene.metresPerUnit() * 100, 'g', 15).toDouble());
    return settings;
}

Entry documentsOf(const QString& activeClip) {
    Entry documents{"Documents"};
    documents.add("Count", 1);
    Entry& document = documents.add("Document", FileId(999'999), QString(), QString("Scene"));
    PropertyMap properties;
    properties.set("SourceObject", "object", QCborArray());
    properties.set("ActiveAnimStackName", "KString", QCborArray{activeClip});
    addProperties(document, properties);
    document.add("RootNode", FileId(0));
    return documents;
}

/// The SDK drops the objects of any kind that is not listed.
Entry definitionsOf(const std::deque<Entry>& objects) {
    std::map<std::string_view, int> counts{{"GlobalSettings", 1}};
    for (const Entry& object : objects)
        ++counts[object.name];
    Entry definitions{"Definitions"};
    definitions.add("Version", 100);
    definitions.add("Count", int(objects.size()) + 1);
    for (const auto& [kind, count] : counts)
        definitions.add("ObjectType", QString::fromLatin1(kind)).add("Count", count);
    return definitions;
}

Entry takesOf(const Scene& scene, const QList<int>& clips) {
    Entry takes{"Takes"};
    takes.add("Current", scene.clips.value(clips.value(0, -1)).name);
    for (const int index : clips) {
        const Clip& clip = scene.clips[index];
        Entry& take = takes.add("Take", clip.name);
        take.add("FileName", QString(clip.name).replace(' ', '_') + ".tak");
        for (const char* name : {"LocalTime", "ReferenceTime"})
            take.add(name, ticksOf(clip.range.first, clip.fps), ticksOf(clip.range.last, clip.fps));
    }
    return takes;
}

Result<QByteArray> fileOf(Writing writing, const QList<int>& clips, const Slacks& slacks, bool isMarked) {
    const Scene& scene = writing.scene;
    PropertyMap settings = settingsOf(scene);
    const Clip first = scene.clips.value(clips.value(0, 0));
    const double rate = scene.clips.isEmpty() ? 0 : setFrameRate(settings, first.fps);
    if (!clips.isEmpty() && !settings.has("TimeSpanStop")) {
        settings.set("TimeSpanStart", "KTime", QCborArray{qint64(ticksOf(first.range.first, first.fps))});
        settings.set("TimeSpanStop", "KTime", QCborArray{qint64(ticksOf(first.range.last, first.fps))});
    }
    writeMaterials(writing);
    writeNodes(writing);
    writeMeshes(writing);
    for (const int clip : clips)
        writeClip(writing, clip, rate, slacks);
    if (writing.request.progress.isCancelled())
        return cancelled();

    std::vector<Entry> sections{headerOf(scene, isMarked), {"GlobalSettings"}};
    sections.back().add("Version", 1000);
    addProperties(sections.back(), settings);
    sections.insert(sections.end(), {documentsOf(clips.isEmpty() ? QString() : first.name),
                                     {"References"},
                                     definitionsOf(writing.objects),
                                     {"Objects"}});
    std::ranges::move(writing.objects, std::back_inserter(sections.back().children));
    sections.push_back(std::move(writing.connections));
    sections.push_back(takesOf(scene, clips));
    return writing.request.options.has("ascii") ? asciiFile(sections) : binaryFile(std::move(sections));
}

/// NAME@CLIP.fbx, as Unity names them. They sort as the option "clip-files" reads them.
QMap<QString, int> clipFilesOf(const Scene& scene, const QList<int>& clips, const QString& path) {
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|])");
    QMap<QString, int> files;
    QSet<QString> taken;
    for (const int clip : clips) {
        const QString wanted = scene.clips[clip].name.left(60).replace(unsafe, "_");
        QString name = wanted;
        for (int number = 2; taken.contains(name.toLower()); ++number)
            name = wanted + '_' + QString::number(number);
        taken.insert(name.toLower());
        files.insert(stemOf(path) + '@' + name + ".fbx", clip);
    }
    return files;
}

Status checkLengths(const Scene& scene) {
    constexpr double latestSecond = 1e8;
    for (const Clip& clip : scene.clips) {
        const Range range = clip.fullRange();
        if (range.length() > limits::frames)
            return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                            .arg(clip.name, exactText(limits::frames)));
        if (std::max(-range.first, range.last) / clip.fps > latestSecond)
            return fail(Tr::tr("clip '%1' lies further from frame 0 than FBX can count").arg(clip.name));
    }
    return {};
}

/// Whether a curve bends or steps over a frame that has no key.
bool reliesOnTangents(const Scene& scene) {
    const auto relies = [](const Track& track) {
        const Curve& curve = *track.curve;
        for (std::size_t key = 0; key + 1 < curve.size(); ++key) {
            const Point step = curve.point(key + 1) - curve.point(key);
            if (curve.interpolation(key) != Interpolation::Linear && step.input > 1.5 && step.value != 0)
                return true;
        }
        return false;
    };
    return std::ranges::any_of(scene.clips,
                               [&](const Clip& clip) { return std::ranges::any_of(clip.tracks, relies); });
}

/// Of the nodes that come back under a name which no other has.
QMap<NodeId, QString> namesIn(const Scene& lowered) {
    QMap<NodeId, QString> names = unrepeatedNames(lowered.nodes);
    names.removeIf([&](QMap<NodeId, QString>::iterator entry) {
        return entry.value().contains(QChar(0)) || entry.value().contains('&') ||
               isBareLens(lowered, lowered.nodes[entry.key()]);
    });
    return names;
}

} // namespace

Result<Export> exportScene(const Scene& scene, const WriteRequest& request) {
    Export report;
    const Result<Scene> intended = intendedScene(scene, request, report);
    if (!intended)
        return failure(intended);
    Scene lowered = *intended;
    const bool bakes = request.options.has("bake");
    if (const Status plain =
            checkLengths(lowered).and_then([&] { return lowerLayers(lowered, bakes, request, report); });
        !plain)
        return failure(plain);
    lowerSpace(lowered, request.options, report);
    const Slacks slacks(lowered, request.tolerance);
    turnCameras(lowered);
    lowerRotations(lowered, slacks, request.progress);
    if (bakes)
        bakeEveryFrame(lowered);
    request.progress.report(0.4);
    if (reliesOnTangents(lowered))
        report.notes.append(Tr::tr("some importers, Blender among them, join keys with straight lines; for those, "
                                   "--bake puts a key on every frame"));

    QList<std::pair<QString, QList<int>>> files{{request.path, report.clips}};
    if (request.options.has("file-per-clip")) {
        const QMap<QString, int> clipFiles =
            clipFilesOf(lowered, std::exchange(files.front().second, {}), request.path);
        for (auto file = clipFiles.begin(); file != clipFiles.end(); ++file)
            files.append({file.key(), {file.value()}});
        report.clips = clipFiles.values();
        report.readBackOptions.set("clip-files");
    }
    for (const auto& [path, clips] : std::as_const(files)) {
        Result<QByteArray> bytes =
            fileOf({lowered, request, report}, clips, slacks, path != request.path || request.marksMainFile);
        if (!bytes)
            return failure(bytes);
        report.files.append({path, std::move(*bytes)});
        request.progress.report(0.4 + 0.6 * double(report.files.size()) / double(files.size()));
    }
    report.reference = *intended;
    report.nodeNames = namesIn(lowered);
    return report;
}

} // namespace keyloom::fbx
