#pragma once

#include "core/document/document.h"
#include "core/document/file_watcher.h"
#include "core/document/task.h"
#include "core/export/verified_export.h"
#include "core/project/sources.h"

#include <QWidget>

namespace keyloom {

/// Opening, saving and exporting the document, with the questions that go with them.
class FileCommands final : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, const FormatRegistry& formats, QWidget* window);

    void newScene(bool isFlat);
    /// Reads in the background. The open document stays until the new one is ready, and stays for good if it fails.
    void open(const QString& path, const Options& options = {});
    /// As one scene, if there are several.
    void openAll(const QStringList& paths);
    void chooseAndOpen(bool asksForOptions);
    /// Reads the imported file again, with other options.
    void reopenWithOptions();
    /// The same, with one further option and no dialog.
    void reopenWithOption(const QString& name);
    bool canReopen() const;
    /// Reads the document's file again, and keeps the time and selection. Undo brings any edits back.
    void reload() { reloadTrying(4); }
    /// Opens an autosave of `time` as unsaved edits of its origin.
    void showRecovered(const Scene& scene, const Origin& origin, const QDateTime& time);
    /// The file last opened, or that failed to.
    const QString& lastAttempt() const { return m_lastAttempt; }

    /// `then` runs once the project is safely on disk.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// The document must be idle.
    void exportScene();
    ExportSettings suggestedExport() const;
    /// After the whole scene was exported to this file. If the document came from it, the two now agree again.
    void noteWritten(const QString& path);

    /// Runs `proceed` once the document is idle, and the user has saved or given up any unsaved edits.
    void whenEditsAreSettled(const std::function<void()>& proceed);

    Task& loading() { return m_loading; }
    Task& saving() { return m_saving; }
    FileWatcher& watcher() { return m_watcher; }

Q_SIGNALS:
    /// Also after a reload.
    void opened(bool isReload);
    /// These three tell of changes on disk that were not followed unasked.
    void sourceChanged(const QString& path);
    void projectChanged();
    void reloadFailed(const keyloom::Diagnostic& error);

private:
    using Reader = std::function<Result<OpenedSource>(const Progress&)>;

    /// `stamp` is of the file from before it is read.
    void load(const QString& name, const FileStamp& stamp, const Reader& read);
    void show(const OpenedSource& source, const FileStamp& stamp, bool isReload = false);
    void reloadTrying(int attempts);
    Options importOptions() const;
    void followDisk(const QString& path);
    void openAsking(const QString& path, const Options& initial);
    void saveTo(const QString& path, const std::function<void()>& then);
    /// The document's path with no extension; a sample's goes to the home folder, since samples are not the user's.
    QString suggestedStem() const;

    Document& m_document;
    const FormatRegistry& m_formats;
    QWidget* m_window;
    QString m_lastAttempt;
    std::optional<ExportSettings> m_lastExport;
    FileWatcher m_watcher;
    Task m_loading;
    Task m_saving;
};

} // namespace keyloom
