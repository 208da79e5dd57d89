#include "core/base/limits.h"
#include "core/io/cbor_integer.h"
#include "core/io/format_plugin.h"
#include "core/io/scene_bytes.h"
#include "core/scene/renumber.h"

#include <QCryptographicHash>
#include <QDir>
#include <QObject>
#include <QtEndian>

namespace keyloom {
namespace {

// The layout is in docs/project-format.md. Raise the version whenever an older Keyloom would lose part of a file.
constexpr quint32 formatVersion = 1;
constexpr QByteArrayView magic("KEYLOOM\x1a");
constexpr qsizetype versionAt = 8;
constexpr qsizetype checksumAt = 12;
constexpr qsizetype bodyAt = 44;
/// An import's baseline still names the nodes that the user deleted, so their ids must not be given out again.
constexpr QLatin1String nextIdKey("next_node_id");

QByteArray checksumOf(QByteArrayView body) {
    return QCryptographicHash::hash(body, QCryptographicHash::Sha256);
}

Result<Scene> parseProject(const QByteArray& bytes) {
    if (!QByteArrayView(bytes).startsWith(magic))
        return fail(Tr::tr("this is not a Keyloom project: it does not start like one"));
    if (bytes.size() < bodyAt)
        return fail(Tr::tr("the project is cut short; restore it from a backup"));
    const auto version = qFromLittleEndian<quint32>(bytes.constData() + versionAt);
    if (version == 0)
        return fail(Tr::tr("the project is damaged: it has no format version; restore it from a backup"));
    if (version > formatVersion)
        return fail(Tr::tr("the project has format version %1, and this Keyloom reads up to %2; update Keyloom")
                        .arg(version)
                        .arg(formatVersion));

    const QByteArray body = QByteArray::fromRawData(bytes.constData() + bodyAt, bytes.size() - bodyAt);
    if (checksumOf(body) != bytes.sliced(checksumAt, bodyAt - checksumAt))
        return fail(Tr::tr("the project is damaged: its checksum does not match; restore it from a backup"));
    QCborParserError error;
    const QCborValue value = QCborValue::fromCbor(body, &error);
    if (error.error != QCborError::NoError || !value.isMap())
        return fail(
            Tr::tr("the project is damaged at byte %1; restore it from a backup").arg(bodyAt + error.offset));
    return sceneFromCbor(value.toMap()).map([&](Scene scene) {
        reserveIds(scene.nodes, NodeId(std::clamp<qint64>(integerIn(value[nextIdKey]), 0, limits::nodes)));
        return scene;
    });
}

/// Paths are stored relative to the project, so that it can move with its folder.
Scene withPaths(Scene scene, const std::function<QString(const QString&)>& convert) {
    const auto change = [&](QString& path) { path = path.isEmpty() ? path : convert(path); };
    for (ImportRecord& record : scene.imports)
        change(record.path);
    for (ExportTarget& target : scene.exports)
        change(target.path);
    for (Image& image : scene.images)
        change(image.sourceFile);
    return scene;
}

} // namespace

class ProjectPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "keyloom.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& /*warnings*/) const override {
        const QDir folder = QFileInfo(request.options.values().value("moved-from", request.path)).absoluteDir();
        return readFile(request.path).and_then(parseProject).map([&](const Scene& scene) {
            return withPaths(scene,
                             [&](const QString& path) { return QDir::cleanPath(folder.absoluteFilePath(path)); });
        });
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        const QDir folder(QFileInfo(request.path).absolutePath());
        // Paths that share no folder with the project do not move with it.
        const auto stored = [&](const QString& path) {
            return path.section('/', 0, 1) == folder.path().section('/', 0, 1) ? folder.relativeFilePath(path)
                                                                               : path;
        };
        QCborMap map = sceneToCbor(withPaths(scene, stored));
        map.insert(nextIdKey, qint64(nextId(scene.nodes)));
        const QByteArray body = map.toCborValue().toCbor();
        QByteArray bytes = magic.toByteArray() + QByteArray(checksumAt - versionAt, 0) + checksumOf(body) + body;
        qToLittleEndian(formatVersion, bytes.data() + versionAt);

        Export written{.files = {{request.path, bytes}}};
        written.readBackOptions.set("moved-from", QFileInfo(request.path).absoluteFilePath());
        for (int clip = 0; clip < scene.clips.size(); ++clip) {
            if (scene.clips[clip].isTimed())
                written.clips.append(clip);
        }
        return written;
    }
};

} // namespace keyloom

#include "project_plugin.moc"
