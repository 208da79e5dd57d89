#include "core/io/format_registry.h"

#include "core/base/product.h"
#include "core/io/imports.h"
#include "core/io/read_scope.h"
#include "core/io/text.h"

#include <QDir>
#include <QLibrary>
#include <QPluginLoader>
#include <QRegularExpression>

#include <mutex>
#include <new>

namespace keyloom {
namespace {

constexpr qint64 signatureBytes = 8192;
/// A companion may have companions, but files that name each other must not be followed for ever.
constexpr int deepestCompanion = 3;

constexpr qint64 mostKeys = 50'000'000;
/// A mesh counts once for each node that shows it.
constexpr qint64 mostVertices = 100'000'000;

Status checkCounts(const Scene& scene) {
    const SceneCounts counts = countContents(scene);
    if (counts.keys > mostKeys)
        return fail(Tr::tr("the file has more than the limit of %1 keys").arg(mostKeys));
    if (std::max(counts.vertices, counts.triangles) > mostVertices)
        return fail(Tr::tr("the file has more than the limit of %1 vertices or triangles").arg(mostVertices));
    return {};
}

Result<const FormatPlugin*> load(const FormatInfo& format) {
    static std::mutex loading;
    const std::scoped_lock lock(loading);
    QPluginLoader loader(format.pluginPath);
    if (const auto* plugin = qobject_cast<FormatPlugin*>(loader.instance()))
        return plugin;
    return fail(Tr::tr("the plugin for '%1' cannot be loaded: %2").arg(format.name, loader.errorString()));
}

/// Calls into a plugin. Whatever goes wrong there comes out as an error that names the file.
template <typename T, typename Call>
Result<T> callPlugin(const FormatInfo& format, const QString& path, Call call) {
    Result<T> result = fail(Tr::tr("there is not enough memory for this file"));
    try {
        result = load(format).and_then(call);
    } catch (const std::bad_alloc&) {
        // The result already says so.
    } catch (const std::exception& exception) {
        result = fail(Tr::tr("the plugin for '%1' failed: %2").arg(format.name, exception.what()));
    }
    if (!result && result.error().file.isEmpty())
        result.error().file = path;
    return result;
}

template <typename Predicate>
const FormatInfo* firstWhere(const QList<FormatInfo>& formats, Predicate predicate) {
    const auto found = std::find_if(formats.begin(), formats.end(), predicate);
    return found == formats.end() ? nullptr : &*found;
}

/// A run over a folder tries the same signatures on every file.
QRegularExpression compiled(const QString& pattern) {
    static QHash<QString, QRegularExpression> known;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    if (!known.contains(pattern))
        known.insert(pattern, QRegularExpression(pattern))->optimize();
    return known.value(pattern);
}

/// Keeps the reader's losses with the scene. A project, which has them already, tells of them again.
void recordLosses(Import& import, const QString& path, bool isProject) {
    QList<ImportLoss>& losses = import.scene.source.losses;
    if (isProject) {
        for (const ImportLoss& loss : std::as_const(losses))
            import.diagnostics.append({affectsMotion(loss.topic) ? Severity::Warning : Severity::Note, path, 0,
                                       importLossText(loss), loss.topic, loss.digest});
        return;
    }
    losses.clear();
    QHash<QString, QByteArray> hashes;
    for (Diagnostic& diagnostic : import.diagnostics) {
        if (!isLoss(diagnostic.topic))
            continue;
        if (diagnostic.digest.isEmpty() && !hashes.contains(diagnostic.file))
            hashes.insert(diagnostic.file, SourceFile::hashOf(diagnostic.file));
        if (diagnostic.digest.isEmpty())
            diagnostic.digest = hashes.value(diagnostic.file);
        losses.append(
            {QFileInfo(diagnostic.file).fileName(), diagnostic.message, diagnostic.topic, diagnostic.digest});
    }
}

/// A file that fails to open may have failed for what its reader was kept from, or had to assume.
Diagnostic withLikelyCause(Diagnostic error, const Diagnostics& said) {
    const auto cause =
        std::ranges::find_if(said, [](const Diagnostic& each) { return each.topic == Topic::OutsideFile; });
    if (cause != said.end())
        error.message += "; " + cause->message;
    return error;
}

QSet<QString> formatsWithDataIn(const Scene& scene) {
    QSet<QString> ids{scene.source.format};
    const auto add = [&](const auto& owners) {
        for (const auto& owner : owners) {
            for (const auto& entry : owner.formatData)
                ids.insert(entry.first.toString());
        }
    };
    add(std::span(&scene, 1));
    std::apply([&](const auto&... lists) { (add(lists), ...); },
               std::tie(scene.nodes, scene.parts, scene.lights, scene.materials, scene.images, scene.clips,
                        scene.atlases, scene.cameras));
    return ids;
}

} // namespace

FormatRegistry::FormatRegistry()
    : FormatRegistry(qEnvironmentVariable("KEYLOOM_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
                     << pluginFolder()) {}

FormatRegistry::FormatRegistry(const QStringList& folders) {
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (QLibrary::isLibrary(file.fileName()))
                addPlugin(file.absoluteFilePath());
        }
    }
    std::stable_partition(m_formats.begin(), m_formats.end(),
                          [](const FormatInfo& format) { return !format.isFallback; });
}

void FormatRegistry::addPlugin(const QString& path) {
    const QJsonObject metadata = QPluginLoader(path).metaData();
    const FormatInfo format = FormatInfo::fromJson(metadata["MetaData"].toObject(), path);
    if (metadata["IID"].toString() != KEYLOOM_FORMAT_PLUGIN_IID || format.id.isEmpty() ||
        format.extensions.isEmpty())
        m_warnings.append(
            {Severity::Warning, path, 0, Tr::tr("skipped, since it is not a format plugin for this Keyloom")});
    else if (!find(format.id))
        m_formats.append(format);
    else
        replaceIfBroken(format);
}

/// Plugins are loaded early only where two offer the same format, so that a broken one cannot hide a sound one.
void FormatRegistry::replaceIfBroken(const FormatInfo& later) {
    FormatInfo& earlier = m_formats[find(later.id) - m_formats.constData()];
    if (const auto loaded = load(earlier); !loaded) {
        m_warnings.append(
            {Severity::Warning, earlier.pluginPath, 0, Tr::tr("skipped, since %1").arg(loaded.error().message)});
        earlier = later;
    }
}

const FormatInfo* FormatRegistry::find(const QString& name) const {
    return firstWhere(m_formats, [name = name.toLower()](const FormatInfo& format) {
        return format.id == name || format.aliases.contains(name);
    });
}

const FormatInfo* FormatRegistry::projectFormat() const {
    return firstWhere(m_formats, [](const FormatInfo& format) { return format.isProject; });
}

Result<const FormatInfo*> FormatRegistry::readerFor(const QString& path) const {
    // The start of a file may end in the middle of a character, which is no news to the reader that asks.
    Warnings unheard;
    const ReadScope glance(path, {}, unheard);
    const Result<QByteArray> head = readFile(path, signatureBytes);
    if (!head)
        return failure(head);
    if (head->isEmpty())
        return fail(Tr::tr("the file is empty"), path);

    const QString start = QString::fromLatin1(unifiedText(*head));
    const QString extension = QFileInfo(path).suffix().toLower();
    const FormatInfo* reader = firstWhere(m_formats, [&](const FormatInfo& format) {
        return format.reads && !format.signature.isEmpty() && compiled(format.signature).match(start).hasMatch();
    });
    // Where formats share an extension, the one with a signature has just failed to match it.
    if (!reader)
        reader = firstWhere(m_formats, [&](const FormatInfo& format) {
            return format.reads && format.isFallback && format.extensions.contains(extension);
        });
    if (!reader)
        reader = firstWhere(m_formats, [&](const FormatInfo& format) {
            return format.reads && format.extensions.contains(extension);
        });
    if (!reader)
        reader = firstWhere(m_formats, [](const FormatInfo& format) { return format.reads && format.isFallback; });
    if (!reader)
        return fail(Tr::tr("no format plugin reads this file; 'keyloom-cli formats' lists those that were found"),
                    path);
    return reader;
}

bool FormatRegistry::recognises(const QString& path) const {
    const Result<const FormatInfo*> format = readerFor(path);
    return format && (!(*format)->isFallback || (*format)->extensions.contains(QFileInfo(path).suffix().toLower()));
}

Result<const FormatInfo*> FormatRegistry::writerFor(const QString& path, const QString& name) const {
    const QString extension = QFileInfo(path).suffix().toLower();
    const FormatInfo* writer = !name.isEmpty() ? find(name) : firstWhere(m_formats, [&](const FormatInfo& format) {
        return format.writes && format.extensions.contains(extension);
    });
    const FormatInfo* named =
        firstWhere(m_formats, [&](const FormatInfo& format) { return format.extensions.contains(extension); });
    if (writer && writer->writes && named && !writer->extensions.contains(extension))
        return fail(Tr::tr("the name ends in .%1, but the file would be %2; end it in .%3")
                        .arg(extension, writer->name, writer->extensions.front()),
                    path);
    if (writer && writer->writes)
        return writer;

    QStringList writable;
    for (const FormatInfo& format : m_formats) {
        if (format.writes)
            writable.append(format.id + " (." + format.extensions.front() + ')');
    }
    return fail(Tr::tr("Keyloom cannot write '%1'; it writes %2")
                    .arg(name.isEmpty() ? '.' + extension : name, writable.join(", ")),
                path);
}

Result<Import> FormatRegistry::read(const QString& path, const Options& options, const Progress& progress) const {
    return readerFor(path).and_then(
        [&](const FormatInfo* format) { return readNested(*format, path, options, progress, 0); });
}

Result<Import> FormatRegistry::readCopy(const FormatInfo& format, const QString& path, const QString& folder,
                                        const Options& options, const Progress& progress) const {
    return readNested(format, path, options, progress, 0, folder);
}

Result<Import> FormatRegistry::readNested(const FormatInfo& format, const QString& path, const Options& options,
                                          const Progress& progress, int depth, const QString& secondFolder) const {
    Warnings warnings;
    ReadScope scope(path, options, warnings, secondFolder);
    const auto readCompanion = [&](const QString& companion) -> Result<Import> {
        if (depth >= deepestCompanion)
            return fail(Tr::tr("files refer to one another in a circle"), companion);
        const Options common = commonOptionsIn(options);
        Result<Import> read = readerFor(companion).and_then(
            [&](const FormatInfo* other) { return readNested(*other, companion, common, progress, depth + 1); });
        scope.filesRead += read ? read->files.all : QStringList{QFileInfo(companion).canonicalFilePath()};
        return read;
    };
    return callPlugin<Import>(format, path, [&](const FormatPlugin* plugin) -> Result<Import> {
        if (const Status checked = options.check(format.readOptions, format.name); !checked)
            return failure(checked);
        Result<Scene> scene = plugin->read({path, options, progress, readCompanion}, warnings);
        if (!scene)
            return Failure(withLikelyCause(scene.error(), warnings.take(path)));
        if (const Status valid = validate(*scene).and_then([&] { return checkCounts(*scene); }); !valid)
            return failure(valid);
        if (scene->source.format.isEmpty() && !format.isProject)
            scene->source.format = format.id;
        if (!scope.encodingTaken.isEmpty())
            scene->source.facts.insert(scope.encoding.isEmpty() ? "assumed_encoding" : "encoding",
                                       scope.encodingTaken);

        const QString real = QFileInfo(path).canonicalFilePath();
        Import import{
            std::move(*scene), warnings.take(path), format.id, {real, QStringList{real} + scope.filesRead}};
        import.files.all.removeAll(QString());
        import.files.all.removeDuplicates();
        recordLosses(import, path, format.isProject);
        return import;
    });
}

Result<Export> FormatRegistry::write(const FormatInfo& format, const Scene& scene,
                                     const WriteRequest& request) const {
    Scene heard = scene;
    qsizetype muted = 0;
    for (qsizetype clip = 0; clip < heard.clips.size() && !format.isProject; ++clip)
        muted += heard.clips[clip].tracks.removeIf([](const Track& track) { return track.isMuted; });
    Result<Export> written = callPlugin<Export>(format, request.path, [&](const FormatPlugin* plugin) {
        return request.options.check(format.writeOptions, format.name).and_then([&] {
            return plugin->write(heard, request);
        });
    });
    if (written && muted > 0)
        written->notes.append(Tr::tr("muted channels were left out: %1").arg(muted));
    return written;
}

QList<Problem> FormatRegistry::check(const FormatInfo& format, const Scene& scene) const {
    const auto found = callPlugin<QList<Problem>>(
        format, {}, [&](const FormatPlugin* plugin) { return Result<QList<Problem>>(plugin->check(scene)); });
    if (found)
        return *found;
    return {{"plugin.failed", Severity::Error, found.error().message}};
}

Scene FormatRegistry::comparable(Scene scene) const {
    const QSet<QString> ids = formatsWithDataIn(scene);
    for (const FormatInfo& format : m_formats) {
        if (ids.contains(format.id))
            scene = callPlugin<Scene>(format, {}, [&](const FormatPlugin* plugin) {
                        return Result<Scene>(plugin->comparable(scene));
                    }).value_or(scene);
    }
    return scene;
}

} // namespace keyloom
