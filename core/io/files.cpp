#include "core/io/files.h"

#include "core/base/large_pages.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/io/read_scope.h"

#include <QDir>
#include <QSaveFile>

#include <csignal>
#include <list>

namespace keyloom {
namespace {

constexpr qint64 bytesWorthAThread = 1 << 20;
constexpr int mostLinks = 40;

/// A large file starts on a large page, so that none of it needs small ones.
QByteArray roomFor(qint64 size) {
    if (size < bytesWorthAThread)
        return {size, Qt::Uninitialized};
    constexpr qint64 page = 2 << 20;
    QByteArray bytes(size + 2 * page, Qt::Uninitialized);
    preferLargePages(bytes.data(), std::size_t(bytes.size()));
    // Taking from the front moves nothing.
    bytes.remove(0, qsizetype(-quintptr(bytes.constData()) % page));
    bytes.resize(size);
    return bytes;
}

/// Returns how many bytes there were.
Result<qint64> readStretch(const QString& path, qint64 first, qint64 count, char* to) {
    QFile file(path);
    const qint64 read = file.open(QIODevice::ReadOnly) && file.seek(first) ? file.read(to, count) : 0;
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("cannot read the file: %1").arg(file.errorString()), path);
    return std::max<qint64>(read, 0);
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 most) {
    const QFileInfo info(path);
    if (!info.exists())
        return fail(Tr::tr("there is no such file; check the path"), path);
    if (!info.isFile())
        return fail(Tr::tr("this is a folder or a device; name a file"), path);
    if (info.size() > limits::fileBytes)
        return fail(Tr::tr("the file is larger than the limit of %1 GB").arg(limits::fileBytes >> 30), path);
    if (ReadScope* scope = ReadScope::current())
        scope->filesRead.append(info.canonicalFilePath());

    const qint64 size = std::min(info.size(), most < 0 ? limits::fileBytes : most);
    QByteArray bytes = roomFor(size);
    // From the system's cache, reading is copying, which two cores do nearly twice as fast.
    std::vector<Result<qint64>> counts(size < bytesWorthAThread ? 1 : 2);
    const qint64 share = counts.size() == 1 ? size : (size + 1) / 2;
    char* const start = bytes.data();
    forEachInParallel(counts.size(), [&](std::size_t index) {
        const qint64 first = share * qint64(index);
        counts[index] = readStretch(path, first, std::min(share, size - first), start + first);
    });
    if (!counts.front() || !counts.back())
        return failure(counts.front() ? counts.back() : counts.front());
    // The file may have been cut short meanwhile.
    bytes.resize(counts.size() == 1 || *counts.front() < share ? *counts.front() : share + *counts.back());
    return bytes;
}

QString linkTarget(const QString& path) {
    QString target = path;
    for (int link = 0; link < mostLinks && QFileInfo(target).isSymLink(); ++link)
        target = QFileInfo(target).symLinkTarget();
    return target;
}

QString stemOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix();
    return suffix.isEmpty() ? path : path.chopped(suffix.size() + 1);
}

bool FilesRead::contains(const QString& path) const {
    return !all.isEmpty() && all.contains(QFileInfo(path).canonicalFilePath());
}

Status checkInputsSpared(const QList<OutputFile>& files, const FilesRead& inputs) {
    for (const OutputFile& file : files) {
        if (inputs.contains(file.path) && readFile(file.path) != file.bytes)
            return fail(Tr::tr("nothing was written: the output would replace '%1', which was read to make it; "
                               "choose another name or folder")
                            .arg(QFileInfo(file.path).fileName()),
                        file.path);
    }
    return {};
}

Status saveFiles(const QList<OutputFile>& files, const FilesRead& inputs) {
    if (Status spared = checkInputsSpared(files, inputs); !spared)
        return spared;
    const auto failed = [](const QSaveFile& file) {
        return fail(Tr::tr("cannot write the file: %1").arg(file.errorString()), file.fileName());
    };
    std::list<QSaveFile> aside;
    for (const OutputFile& output : files) {
        QSaveFile& file = aside.emplace_front(output.path);
        if (!file.open(QIODevice::WriteOnly))
            return failed(file);
        // Qt records no reason for a write that got part of the way.
        if (file.write(output.bytes) != output.bytes.size() || !file.flush())
            return fail(Tr::tr("cannot write the file: %1").arg(qt_error_string()), output.path);
    }
    for (QSaveFile& file : aside) {
        if (!file.commit())
            return failed(file);
    }
    return {};
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace keyloom
