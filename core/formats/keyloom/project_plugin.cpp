#include "core/io/format_plugin.h"
#include "core/io/scene_bytes.h"

#include <QCryptographicHash>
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
    return sceneFromCbor(value.toMap());
}

} // namespace

class ProjectPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "keyloom.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& /*warnings*/) const override {
        return readFile(request.path).and_then(parseProject);
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        const QByteArray body = sceneToCbor(scene).toCborValue().toCbor();
        QByteArray bytes = magic.toByteArray() + QByteArray(checksumAt - versionAt, 0) + checksumOf(body) + body;
        qToLittleEndian(formatVersion, bytes.data() + versionAt);

        Export written{.files = {{request.path, bytes}}};
        for (int clip = 0; clip < scene.clips.size(); ++clip) {
            if (scene.clips[clip].isTimed())
                written.clips.append(clip);
        }
        return written;
    }
};

} // namespace keyloom

#include "project_plugin.moc"
