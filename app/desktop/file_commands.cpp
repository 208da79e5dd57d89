#include "app/desktop/file_commands.h"

#include "core/base/product.h"
#include "core/operations/export_report.h"
#include "core/operations/open_file.h"
#include "core/scene/sprites.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/import_dialog.h"
#include "widgets/files/prompts.h"

#include <QFileDialog>

namespace keyloom {
namespace {

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

FileCommands::FileCommands(Document& document, const FormatRegistry& formats, QWidget* window)
    : m_document(document), m_formats(formats), m_window(window) {}

void FileCommands::newScene(bool isFlat) {
    whenEditsAreSettled([this, isFlat] {
        Scene scene = isFlat ? newFlatScene() : Scene();
        scene.clips.append(
            {.name = tr("Animation"), .fps = isFlat ? 30.0 : 24.0, .range = {0, isFlat ? 59.0 : 96.0}});
        m_lastExport.reset();
        m_document.open(scene, {});
        Q_EMIT opened();
    });
}

void FileCommands::open(const QString& path, const Options& options) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    m_loading.start<Import>(
        tr("Opening %1").arg(nameOf(path)),
        [&formats = m_formats, absolute, options](const Progress& progress) {
            return openFile(formats, absolute, options, progress);
        },
        [this, absolute, options](const Result<Import>& import) {
            if (!import)
                return showError(m_window, tr("%1 could not be opened.").arg(nameOf(absolute)), import.error());
            whenEditsAreSettled([this, absolute, options, import = *import] {
                m_importOptions = options;
                m_lastExport.reset();
                m_document.open(import.scene,
                                {absolute, m_formats.find(import.format)->isProject, import.diagnostics});
                Q_EMIT opened();
            });
        });
}

void FileCommands::chooseAndOpen(bool asksForOptions) {
    QStringList filters;
    QStringList extensions;
    for (const FormatInfo& format : m_formats.formats()) {
        if (format.reads) {
            filters.append(format.dialogFilter());
            extensions += format.extensions;
        }
    }
    extensions.removeDuplicates();
    filters.prepend(FormatInfo{.name = tr("All that Keyloom opens"), .extensions = extensions}.dialogFilter());
    filters.append(tr("All files (*)"));
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open"), QFileInfo(suggestedStem()).path(), filters.join(";;"),
                                     nullptr, QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        asksForOptions ? openAsking(path, {}) : open(path);
}

bool FileCommands::canReopen() const {
    return !m_document.origin().path.isEmpty() && !m_document.origin().isProject;
}

void FileCommands::reopenWithOptions() {
    openAsking(m_document.origin().path, m_importOptions);
}

void FileCommands::openAsking(const QString& path, const Options& initial) {
    const Result<const FormatInfo*> format = m_formats.readerFor(path);
    if (!format || (*format)->readOptions.isEmpty())
        open(path);
    else if (const std::optional<Options> options = askImportOptions(m_window, path, **format, initial))
        open(path, *options);
}

QString FileCommands::suggestedStem() const {
    const QString& path = m_document.origin().path;
    if (path.isEmpty() || path.startsWith(sampleFolder()))
        return QDir::home().filePath(path.isEmpty() ? tr("Untitled") : stemOf(nameOf(path)));
    return stemOf(path);
}

void FileCommands::save(const std::function<void()>& then) {
    if (m_document.origin().isProject)
        saveTo(m_document.origin().path, then);
    else
        saveAs(then);
}

void FileCommands::saveAs(const std::function<void()>& then) {
    const FormatInfo* project = m_formats.projectFormat();
    if (!project)
        return showError(
            m_window, tr("The project cannot be saved."),
            {.file = pluginFolder(), .message = tr("the project plugin is missing; install Keyloom again")});
    QFileDialog dialog(m_window, tr("Save Project"), suggestedStem() + '.' + project->extensions.front(),
                       project->dialogFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(project->extensions.front());
    if (dialog.exec() == QDialog::Accepted)
        saveTo(dialog.selectedFiles().constFirst(), then);
}

void FileCommands::saveTo(const QString& path, const std::function<void()>& then) {
    m_document.commitGesture();
    const Scene scene = m_document.scene();
    const QString source = m_document.origin().path;
    const ExportSettings settings{path, m_formats.projectFormat()->id};
    m_saving.start<void>(
        tr("Saving %1").arg(nameOf(path)),
        // Nothing cancels a save, not even closing the window.
        [&formats = m_formats, scene, settings](const Progress&) {
            return prepareExport(formats, scene, settings).and_then([](const VerifiedExport& result) {
                return saveFiles(result.files);
            });
        },
        [this, scene, source, path, then](const Status& saved) {
            if (!saved)
                return showError(m_window, tr("The project was not saved."), saved.error());
            if (m_document.origin().path == source)
                m_document.markSaved(scene, path);
            Q_EMIT m_document.announced(tr("Saved %1.").arg(nameOf(path)));
            // There may be new edits by now.
            if (then)
                whenEditsAreSettled(then);
        });
}

void FileCommands::exportScene() {
    m_document.commitGesture();
    // The dialog puts the format's extension in place of ".new".
    ExportSettings initial =
        m_lastExport.value_or(ExportSettings{suggestedStem() + ".new", m_document.scene().source.format});
    initial.clip = m_document.moment().clip;
    ExportDialog dialog(m_formats, m_document.scene(), initial, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_lastExport = dialog.settings();
    if (const std::optional<VerifiedExport>& result = dialog.verified())
        Q_EMIT m_document.announced(
            tr("Exported %1. %2").arg(nameOf(result->files.front().path), exactnessText(*result)));
}

void FileCommands::whenEditsAreSettled(const std::function<void()>& proceed) {
    m_document.commitGesture();
    switch (m_document.isModified() ? askAboutUnsavedEdits(m_window, nameOf(m_document.origin().path))
                                    : UnsavedChoice::Discard) {
    case UnsavedChoice::Save: return save(proceed);
    case UnsavedChoice::Discard: return proceed();
    case UnsavedChoice::Cancel: return;
    }
}

} // namespace keyloom
