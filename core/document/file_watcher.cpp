#include "core/document/file_watcher.h"

#include <QFileInfo>

namespace keyloom {

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? FileStamp{file.size(), file.lastModified()} : FileStamp();
}

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::look);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_system, signal, this, [this] {
            if (!m_pause.isActive())
                m_pause.start();
        });
    }
}

void FileWatcher::watch(const QStringList& paths) {
    const QHash<QString, FileStamp> before = std::exchange(m_known, {});
    for (const QString& path : paths)
        m_known.insert(path, before.value(path, FileStamp::of(path)));
    if (const QStringList old = m_system.files() + m_system.directories(); !old.isEmpty())
        m_system.removePaths(old);
    subscribe();
}

void FileWatcher::accept(const QString& path, const FileStamp& seen) {
    if (!m_known.contains(path))
        return;
    m_known.insert(path, seen);
    m_pause.start();
}

/// A file that is replaced drops out of the system's list, and only its folder tells of its return.
void FileWatcher::subscribe() {
    for (const QString& path : m_known.keys()) {
        for (const QString& each : {path, QFileInfo(path).path()}) {
            if (QFileInfo::exists(each) && !m_system.files().contains(each) &&
                !m_system.directories().contains(each))
                m_system.addPath(each);
        }
    }
}

void FileWatcher::look() {
    if (m_hold.use_count() > 1)
        return m_pause.start();
    subscribe();
    for (const QString& path : m_known.keys()) {
        const FileStamp now = FileStamp::of(path);
        const bool isAtRest = std::exchange(m_lastSeen[path], now) == now;
        if (!m_known.contains(path) || now == m_known.value(path) || now.size < 0)
            continue;
        if (!isAtRest) {
            m_pause.start();
            continue;
        }
        m_known.insert(path, now);
        Q_EMIT changed(path);
    }
}

} // namespace keyloom
