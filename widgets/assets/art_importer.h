#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/sprites/art_files.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QWidget>

namespace keyloom {

/// Reads, packs and reloads a document's art in the background, and watches the files that it came from.
class ArtImporter final : public QObject {
    Q_OBJECT

public:
    /// Errors are shown over `window`.
    ArtImporter(Document& document, QWidget* window);

    /// With a place in the world, each image also becomes a sprite there.
    void import(const QStringList& paths, const std::optional<Vec3>& place = {});
    void replace(int image, const QString& path);
    void reload();
    void pack();
    Task& task() { return m_task; }

private:
    /// `apply` gets the state as it is when the files have been read.
    void load(const QString& label, const QStringList& paths, bool isQuiet,
              const std::function<void(EditState&, const QList<Art>&)>& apply);
    void reload(const QStringList& paths, bool isQuiet);
    void reloadChanged();
    void watch();

    Document& m_document;
    QWidget* m_window;
    Task m_task;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< A painting program writes its file in several steps.
    QSet<QString> m_changed;
};

} // namespace keyloom
