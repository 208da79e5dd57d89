// One libFuzzer program for every parser of ours. KEYLOOM_FUZZ names it: "atlas", "dds", or a format's id.
#include "core/image/dds.h"
#include "core/io/atlas_file.h"
#include "core/io/format_registry.h"
#include "core/pose/geometry.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QTemporaryDir>

using namespace keyloom;

namespace {

/// Longer clips are read and posed but not written: baking them is allowed to take more time than a run has.
constexpr double longestWritten = 2000;

QString target;
const FormatRegistry* formats = nullptr;

/// A project's checksum is made right, or nothing behind it would ever be reached.
QByteArray fileOf(QByteArray bytes, const FormatInfo& format) {
    constexpr qsizetype checksumAt = 12;
    constexpr qsizetype bodyAt = 44;
    if (format.isProject && bytes.size() > bodyAt)
        bytes.replace(checksumAt, bodyAt - checksumAt,
                      QCryptographicHash::hash(bytes.mid(bodyAt), QCryptographicHash::Sha256));
    return bytes;
}

void readPoseAndWrite(const QByteArray& bytes, const FormatInfo& format) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input." + format.extensions.front()));
    if (!file.open(QIODevice::WriteOnly) || file.write(fileOf(bytes, format)) < 0 || !file.flush())
        qFatal("cannot write to the temporary folder");
    const Result<Import> read = formats->readCopy(format, file.fileName(), {}, {}, {});
    if (!read)
        return;
    const Rig rig(read->scene);
    bool isShort = true;
    for (int clip = -1; clip < read->scene.clips.size(); ++clip) {
        const Range range = read->scene.clips.value(clip).fullRange();
        isShort = isShort && range.length() < longestWritten;
        summariseGeometry(read->scene, rig.pose({clip, range.first + range.length() * 0.37}));
    }
    if (format.writes && isShort)
        (void)formats->write(format, read->scene, {file.fileName()});
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    static const FormatRegistry registry;
    formats = &registry;
    target = qEnvironmentVariable("KEYLOOM_FUZZ");
    // libFuzzer must see a plugin's coverage counters before it starts.
    if (const FormatInfo* format = registry.find(target))
        registry.check(*format, {});
    else if (target != "atlas" && target != "dds")
        qFatal("set KEYLOOM_FUZZ to atlas, dds or the id of a format");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));
    if (target == "atlas")
        (void)parseAtlasFile(bytes);
    else if (target == "dds")
        (void)decodeDds(bytes);
    else
        readPoseAndWrite(bytes, *formats->find(target));
    return 0;
}
