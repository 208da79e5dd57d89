#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

#include <memory>

namespace keyloom {

/// Tells whether a file is still the one that was seen, without reading it.
struct FileStamp {
    qint64 size = -1; ///< -1 if there is no such file.
    QDateTime modified;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// Says when files have changed and then come to rest, however the other program wrote them: in place, piece by
/// piece, or by renaming.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    void watch(const QStringList& paths);
    /// For a change that is Keyloom's own.
    void accept(const QString& path) { accept(path, FileStamp::of(path)); }
    /// For a file that was just read: `seen` is from before that, and only a later change is news.
    void accept(const QString& path, const FileStamp& seen);
    /// Puts off all news while the result lives, so that our own writing can be accepted before it is noticed.
    [[nodiscard]] std::shared_ptr<void> hold() const { return m_hold; }

Q_SIGNALS:
    void changed(const QString& path);

private:
    void look();
    void subscribe();

    QFileSystemWatcher m_system;
    std::shared_ptr<void> m_hold = std::make_shared<bool>();
    QTimer m_pause;
    QHash<QString, FileStamp> m_known;
    QHash<QString, FileStamp> m_lastSeen;
};

} // namespace keyloom
