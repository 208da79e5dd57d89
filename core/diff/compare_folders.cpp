#include "core/diff/compare_folders.h"

#include "core/base/parallel.h"
#include "core/diff/findings/properties.h"
#include "core/image/image_codec.h"
#include "core/pose/geometry.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSemaphore>

#include <algorithm>
#include <mutex>

namespace keyloom {
namespace {

using Kind = FolderEntry::Status;

/// Of files open at once. A scene takes several times its file's size.
constexpr int megabytesAtOnce = 256;
constexpr qint64 imageHeaderBytes = 1 << 18;

const std::array<std::pair<const char*, const char*>, 8> statusWords{{
    {"failed", QT_TRANSLATE_NOOP("keyloom::Tr", "Unreadable")},
    {"different", QT_TRANSLATE_NOOP("keyloom::Tr", "Different")},
    {"changed", QT_TRANSLATE_NOOP("keyloom::Tr", "Changed")},
    {"removed", QT_TRANSLATE_NOOP("keyloom::Tr", "Removed")},
    {"added", QT_TRANSLATE_NOOP("keyloom::Tr", "Added")},
    {"renamed", QT_TRANSLATE_NOOP("keyloom::Tr", "Renamed")},
    {"same", QT_TRANSLATE_NOOP("keyloom::Tr", "Same")},
    {"not_compared", QT_TRANSLATE_NOOP("keyloom::Tr", "Not compared")},
}};

/// Hidden files and folders are left out, and links to folders are not followed.
Result<QStringList> filesIn(const QString& folder) {
    if (const QFileInfo info(folder); !info.isDir() || !info.isReadable())
        return fail(Tr::tr("this is not a folder that can be read; give two files, or two folders"), folder);
    QStringList files;
    const QDir root(QFileInfo(folder).absoluteFilePath());
    for (QDirIterator each(root.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        files.append(root.relativeFilePath(each.next()));
    files.sort();
    return files;
}

/// Empty if the file cannot be read.
QByteArray hashOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

bool isImage(const QString& path) {
    return imageSize(readFile(path, imageHeaderBytes).value_or(QByteArray())).isValid();
}

class FolderComparer {
public:
    FolderComparer(const FormatRegistry& formats, std::array<QString, 2> folders, const CompareSettings& settings,
                   const Progress& progress)
        : m_formats(formats), m_folders(std::move(folders)), m_settings(settings), m_progress(progress) {}

    QList<FolderEntry> run(std::array<QStringList, 2> files,
                           const std::function<void(const FolderEntry&)>& onEntry) {
        pairBy(files, [](const QString&, const QString& name) { return name.toUtf8(); });
        pairBy(files, [](const QString& path, const QString&) {
            return QFileInfo(path).size() > 0 ? hashOf(path) : QByteArray();
        });
        pairBy(files,
               [](const QString&, const QString& name) { return QFileInfo(name).fileName().toLower().toUtf8(); });
        pairBy(files, [&](const QString& path, const QString&) { return fingerprint(path); });
        for (const QString& name : std::as_const(files[0]))
            m_entries.push_back({.pathA = name});
        for (const QString& name : std::as_const(files[1]))
            m_entries.push_back({.pathB = name});

        std::mutex mutex;
        double done = 0;
        inParallel(m_entries.size(), [&](std::size_t index) {
            compare(m_entries[index]);
            const std::scoped_lock lock(mutex);
            m_progress.report(m_done = ++done / double(m_entries.size()));
            if (onEntry && m_entries[index].status != Kind::NotCompared)
                onEntry(m_entries[index]);
        });
        std::ranges::stable_sort(m_entries, {}, [](const FolderEntry& entry) {
            return std::tuple(entry.status,
                              entry.status == Kind::Different ? -entry.comparison->largest.distance : 0,
                              entry.name());
        });
        return {m_entries.begin(), m_entries.end()};
    }

private:
    template <typename Work>
    void inParallel(std::size_t count, Work work) const {
        forEachInParallel(count, [&](std::size_t index) {
            if (!m_progress.isCancelled())
                work(index);
        });
    }

    QSemaphoreReleaser reserve(qint64 bytes) {
        const int megabytes = int(std::min<qint64>(bytes >> 20, megabytesAtOnce));
        m_memory.acquire(megabytes);
        return QSemaphoreReleaser(m_memory, megabytes);
    }

    /// Cancels with the whole, without moving its bar.
    Progress quietly() const { return m_progress.part(m_done, m_done); }

    /// Takes out of the lists the files that share a key which is not empty.
    template <typename Key>
    void pairBy(std::array<QStringList, 2>& files, Key key) {
        if (files[0].isEmpty() || files[1].isEmpty())
            return;
        const QStringList all = files[0] + files[1];
        const auto inA = std::size_t(files[0].size());
        std::vector<QByteArray> keys(all.size());
        inParallel(keys.size(), [&](std::size_t index) {
            const QString& name = all[qsizetype(index)];
            keys[index] = key(QDir(m_folders[index < inA ? 0 : 1]).filePath(name), name);
        });
        std::multimap<QByteArray, QString> theirs;
        for (std::size_t index = inA; index < keys.size(); ++index)
            theirs.emplace(keys[index], all[qsizetype(index)]);
        files = {};
        for (std::size_t index = 0; index < inA; ++index) {
            const auto twin = theirs.lower_bound(keys[index]);
            if (keys[index].isEmpty() || twin == theirs.end() || twin->first != keys[index])
                files[0].append(all[qsizetype(index)]);
            else
                m_entries.push_back({.pathA = all[qsizetype(index)], .pathB = theirs.extract(twin).mapped()});
        }
        for (const auto& [unused, name] : theirs)
            files[1].append(name);
    }

    /// What a renamed file keeps when it is written in another way, or its motion is edited.
    QByteArray fingerprint(const QString& path) try {
        const QSemaphoreReleaser reserved = reserve(QFileInfo(path).size());
        if (isImage(path)) {
            const Result<QImage> image = readFile(path).and_then(decodeImage);
            return image ? QCryptographicHash::hash(QByteArrayView(image->constBits(), image->sizeInBytes()),
                                                    QCryptographicHash::Sha1)
                         : QByteArray();
        }
        if (!m_formats.recognises(path))
            return {};
        const Result<CompareSide> side = openSide(m_formats, path, m_settings.readOptions, quietly());
        if (!side)
            return {};
        const Scene& scene = side->scene;
        const GeometrySummary shape = summariseGeometry(scene, Rig(scene).pose(openingMoment(scene)));
        if (shape.area > 0)
            return QByteArray::number(countContents(scene).triangles) + ' ' +
                   QByteArray::number(shape.area, 'g', 3);
        QStringList names;
        for (const Node& node : scene.nodes)
            names.append(node.name);
        names.sort();
        return names.join('\n').toUtf8();
    } catch (const std::bad_alloc&) {
        return {};
    }

    Status compareContents(FolderEntry& entry, const QString& a, const QString& b) {
        const QSemaphoreReleaser reserved = reserve(QFileInfo(a).size() + QFileInfo(b).size());
        if (isImage(a) && isImage(b)) {
            const Image ours{entry.pathA, readFile(a).value_or(QByteArray())};
            const Image theirs{entry.pathB, readFile(b).value_or(QByteArray())};
            const QString difference = diff::imageDifference(&ours, &theirs);
            entry.status = difference.isEmpty() ? Kind::Same : Kind::Changed;
            entry.summary = difference.isEmpty() ? Tr::tr("the same pixels, stored in another way") : difference;
            return {};
        }
        if (!entry.isScene) {
            entry.status = Kind::Changed;
            entry.summary = Tr::tr("its bytes differ");
            return {};
        }
        return openPair(m_formats, a, b, m_settings.readOptions, quietly())
            .and_then([&](const ComparePair& pair) { return comparePair(pair, m_settings, quietly()); })
            .map([&](const Comparison& whole) {
                Comparison& kept =
                    entry.comparison.emplace(Comparison{.a = {.toWorld = whole.a.toWorld, .isFlat = whole.a.isFlat},
                                                        .tolerance = whole.tolerance,
                                                        .inputs = whole.inputs,
                                                        .findings = whole.findings,
                                                        .notes = whole.notes,
                                                        .skipped = whole.skipped,
                                                        .largest = whole.largest});
                for (Finding& finding : kept.findings) {
                    finding.trace = {};
                    finding.moment = {};
                }
                entry.status = whole.isSame() ? Kind::Same : Kind::Different;
                entry.summary = whole.isSame() ? Tr::tr("written in another way") : whole.findings.front().message;
            });
    }

    void compare(FolderEntry& entry) {
        if (entry.pathA.isEmpty() || entry.pathB.isEmpty()) {
            entry.status = entry.pathA.isEmpty() ? Kind::Added : Kind::Removed;
            return;
        }
        const QString a = QDir(m_folders[0]).filePath(entry.pathA);
        const QString b = QDir(m_folders[1]).filePath(entry.pathB);
        entry.isScene = m_formats.recognises(a) || m_formats.recognises(b);
        const std::array hashes{hashOf(a), hashOf(b)};
        Status status;
        try {
            if (hashes[0].isEmpty() || hashes[1].isEmpty())
                status = fail(Tr::tr("the file cannot be read"), hashes[0].isEmpty() ? a : b);
            else if (hashes[0] == hashes[1])
                entry.status = Kind::Same;
            else
                status = compareContents(entry, a, b);
        } catch (const std::bad_alloc&) {
            status = fail(Tr::tr("there is not enough memory for this file"), b);
        }
        if (!status && !m_progress.isCancelled()) {
            entry.status = Kind::Failed;
            entry.error = status.error();
            entry.summary = status.error().toString();
        }
        if (entry.status == Kind::Same && entry.pathA != entry.pathB)
            entry.status = Kind::Renamed;
    }

    const FormatRegistry& m_formats;
    std::array<QString, 2> m_folders;
    const CompareSettings& m_settings;
    Progress m_progress;
    std::atomic<double> m_done = 0;
    QSemaphore m_memory{megabytesAtOnce};
    std::vector<FolderEntry> m_entries;
};

} // namespace

QString statusName(FolderEntry::Status status) {
    return statusWords[std::size_t(status)].first;
}

QString statusLabel(FolderEntry::Status status) {
    return Tr::tr(statusWords[std::size_t(status)].second);
}

qsizetype FolderComparison::count(FolderEntry::Status status) const {
    return std::count_if(entries.begin(), entries.end(),
                         [&](const FolderEntry& entry) { return entry.status == status; });
}

bool FolderComparison::isSame() const {
    return count(Kind::Same) + count(Kind::Renamed) == entries.size();
}

Result<FolderComparison> compareFolders(const FormatRegistry& formats, const QString& folderA,
                                        const QString& folderB, const CompareSettings& settings,
                                        const Progress& progress,
                                        const std::function<void(const FolderEntry&)>& onEntry) {
    const Result<QStringList> ours = filesIn(folderA);
    const Result<QStringList> theirs = filesIn(folderB);
    if (!ours || !theirs)
        return failure(ours ? theirs : ours);
    return FolderComparison{
        folderA, folderB,
        FolderComparer(formats, {folderA, folderB}, settings, progress).run({*ours, *theirs}, onEntry)};
}

} // namespace keyloom
