// The half of FileCommands that brings scenes in, and follows their files on disk.

#include "app/desktop/file_commands.h"
#include "core/document/saved_view.h"
#include "core/inspect/file_lists.h"
#include "core/scene/sprites.h"
#include "widgets/files/import_dialog.h"
#include "widgets/files/prompts.h"

#include <QFileDialog>

namespace keyloom {
namespace {

/// For a file that another program may still be writing.
constexpr int retryMilliseconds = 700;

} // namespace

FileCommands::FileCommands(Document& document, const FormatRegistry& formats, QWidget* window)
    : m_document(document), m_formats(formats), m_window(window) {
    connect(&m_watcher, &FileWatcher::changed, this, &FileCommands::followDisk);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (!(changes & (Change::Project | Change::Saved)))
            return;
        QStringList paths{m_document.origin().path};
        for (const ImportRecord& record : m_document.sources())
            paths.append(record.path);
        paths.removeAll(QString());
        m_watcher.watch(paths);
    });
}

void FileCommands::show(const OpenedSource& source, const FileStamp& stamp, bool isReload) {
    const bool isImport = !source.isProject && !source.file.path.isEmpty();
    const Origin origin{source.file.path,
                        source.isProject,
                        source.diagnostics,
                        source.files,
                        isImport ? std::optional(source.file) : std::nullopt,
                        stamp};
    m_lastAttempt = source.file.path;
    if (!isReload)
        m_lastExport.reset();
    if (isReload && (m_document.isModified() || m_document.history().count() > 0))
        m_document.reload(tr("Reload"), source.file.scene, origin);
    else
        m_document.open(source.file.scene, origin);
    m_watcher.accept(source.file.path, stamp);
    Q_EMIT opened(isReload);
}

void FileCommands::newScene(bool isFlat) {
    whenEditsAreSettled([this, isFlat] {
        Scene scene = isFlat ? newFlatScene() : Scene();
        scene.clips.append({.name = tr("Animation"), .fps = scene.usualFps(), .range = {0, isFlat ? 59.0 : 96.0}});
        show({{scene}}, {});
    });
}

void FileCommands::showRecovered(const Scene& scene, const Origin& origin, const QDateTime& time) {
    // The autosave has the record of any source. A file that is newer than it counts as changed by another program.
    const FileStamp stamp = FileStamp::of(origin.path);
    m_lastAttempt = origin.path;
    m_lastExport.reset();
    m_document.open(
        scene,
        {.path = origin.path, .isProject = origin.isProject, .stamp = stamp.modified > time ? FileStamp() : stamp});
    m_watcher.accept(origin.path, stamp);
    Q_EMIT opened(false);
    m_document.history().resetClean();
}

void FileCommands::load(const QString& name, const FileStamp& stamp, const Reader& read) {
    m_loading.start<OpenedSource>(
        tr("Opening %1").arg(name), read, [this, name, stamp](const Result<OpenedSource>& source) {
            if (source)
                whenEditsAreSettled([this, source = *source, stamp] { show(source, stamp); });
            else
                showError(m_window, tr("%1 could not be opened.").arg(name), source.error());
        });
}

void FileCommands::open(const QString& path, const Options& options) {
    m_lastAttempt = QFileInfo(path).absoluteFilePath();
    load(QFileInfo(path).fileName(), FileStamp::of(path),
         [&formats = m_formats, absolute = m_lastAttempt, options](const Progress& progress) {
             return openSource(formats, absolute, options, progress);
         });
}

void FileCommands::openAll(const QStringList& paths) {
    if (paths.size() == 1)
        open(paths.front());
    else if (!paths.isEmpty())
        load(tr("%1 files").arg(paths.size()), {}, [&formats = m_formats, paths](const Progress& progress) {
            return openTogether(formats, paths, progress);
        });
}

void FileCommands::chooseAndOpen(bool asksForOptions) {
    QFileDialog dialog(m_window, tr("Open"), QFileInfo(suggestedStem()).path(), openFilters(m_formats));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(asksForOptions ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    if (dialog.exec() == QDialog::Accepted)
        asksForOptions ? openAsking(dialog.selectedFiles().constFirst(), {}) : openAll(dialog.selectedFiles());
}

bool FileCommands::canReopen() const {
    return !m_document.origin().path.isEmpty() && !m_document.origin().isProject;
}

Options FileCommands::importOptions() const {
    return m_document.origin().source && canReopen() ? m_document.origin().source->options : Options();
}

void FileCommands::reopenWithOptions() {
    openAsking(m_document.origin().path, importOptions());
}

void FileCommands::reopenWithOption(const QString& name) {
    Options options = importOptions();
    options.set(name);
    open(m_document.origin().path, options);
}

void FileCommands::openAsking(const QString& path, const Options& initial) {
    const Result<const FormatInfo*> format = m_formats.readerFor(path);
    if (!format)
        open(path);
    else if (const std::optional<Options> options = askImportOptions(m_window, path, **format, initial))
        open(path, *options);
}

void FileCommands::followDisk(const QString& path) {
    const Origin& origin = m_document.origin();
    if (origin.isProject && path == origin.path && (m_saving.isRunning() || FileStamp::of(path) == origin.stamp))
        return;
    const bool isOwnFile = path == origin.path || canReopen();
    if (isOwnFile && !m_document.isModified() && !m_document.gestureStart() && !m_document.isBusy() &&
        !m_loading.isRunning())
        reload();
    else if (origin.isProject && path == origin.path)
        Q_EMIT projectChanged();
    else
        Q_EMIT sourceChanged(path);
}

void FileCommands::reloadTrying(int attempts) {
    const QString path = m_document.origin().path;
    if (path.isEmpty())
        return;
    const auto isUntouched = [this, revision = m_document.revision()] {
        return m_document.revision() == revision && !m_document.isBusy();
    };
    m_loading.start<OpenedSource>(
        tr("Reloading %1").arg(QFileInfo(path).fileName()),
        [&formats = m_formats, path, options = importOptions()](const Progress& progress) {
            return openSource(formats, path, options, progress);
        },
        [this, path, attempts, isUntouched, stamp = FileStamp::of(path)](const Result<OpenedSource>& source) {
            if (!isUntouched())
                return followDisk(path);
            if (source) {
                const SavedView place = savedViewOf(m_document);
                show(*source, stamp, true);
                returnTo(place, m_document);
                Q_EMIT m_document.announced(tr("Reloaded %1.").arg(QFileInfo(path).fileName()));
            } else if (attempts > 1) {
                QTimer::singleShot(retryMilliseconds, this, [this, path, attempts, isUntouched] {
                    if (m_document.origin().path == path && !m_loading.isRunning())
                        isUntouched() ? reloadTrying(attempts - 1) : followDisk(path);
                });
            } else {
                Q_EMIT reloadFailed(source.error());
            }
        });
}

} // namespace keyloom
