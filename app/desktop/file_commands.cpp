#include "app/desktop/file_commands.h"

#include "app/desktop/panels.h"
#include "core/base/product.h"
#include "core/export/export_report.h"
#include "core/export/feature_losses.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/prompts.h"

#include <QFileDialog>

namespace keyloom {

QString FileCommands::suggestedStem() const {
    const QString& path = m_document.origin().path;
    if (path.isEmpty() || path.startsWith(sampleFolder()))
        return QDir::home().filePath(path.isEmpty() ? tr("Untitled") : stemOf(QFileInfo(path).fileName()));
    return stemOf(path);
}

void FileCommands::save(const std::function<void()>& then) {
    const QString path = m_document.origin().path;
    if (!m_document.origin().isProject)
        return saveAs(then);
    const FileStamp now = FileStamp::of(path);
    if (now == m_document.origin().stamp || now.size < 0 || m_saving.isRunning() ||
        confirmOverwritingChanges(m_window, QFileInfo(path).fileName()))
        m_document.whenIdle([this, path, then] { saveTo(path, then); });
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
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    if (!project->extensions.contains(QFileInfo(path).suffix().toLower()))
        return showError(m_window, tr("The project was not saved."),
                         {.file = path,
                          .message = tr("a project's name must end in .%1; other formats are in File > Export")
                                         .arg(project->extensions.front())});
    m_document.whenIdle([this, path, then] { saveTo(path, then); });
}

void FileCommands::saveTo(const QString& path, const std::function<void()>& then) {
    const Scene scene = m_document.scene();
    const QString source = m_document.origin().path;
    const ExportSettings settings{path, m_formats.projectFormat()->id};
    m_saving.start<void>(
        tr("Saving %1").arg(QFileInfo(path).fileName()),
        // Nothing cancels a save, not even closing the window.
        [&formats = m_formats, project = m_document.projectScene(), settings](const Progress&) {
            return prepareExport(formats, project(), settings).and_then([](const VerifiedExport& result) {
                return saveFiles(result.files);
            });
        },
        [this, scene, source, path, then](const Status& saved) {
            if (!saved)
                return showError(m_window, tr("The project was not saved."), saved.error());
            if (m_document.origin().path == source)
                m_document.markSaved(scene, path);
            Q_EMIT m_document.announced(tr("Saved %1.").arg(QFileInfo(path).fileName()));
            // There may be new edits by now.
            if (then)
                whenEditsAreSettled(then);
        });
}

ExportSettings FileCommands::suggestedExport() const {
    // The dialog puts the format's extension in place of ".new".
    ExportSettings initial = m_lastExport.value_or(ExportSettings{suggestedStem() + ".new"});
    if (!m_lastExport)
        initial.format = fittingFormat(m_formats, m_document.scene());
    initial.clip = m_document.moment().clip;
    initial.inputs = m_document.origin().files;
    return initial;
}

void FileCommands::noteWritten(const QString& path) {
    m_watcher.accept(path);
    m_document.markExported(path);
}

void FileCommands::exportScene() {
    const auto held = m_watcher.hold();
    ExportDialog dialog(m_formats, m_document.scene(), suggestedExport(), m_window);
    offerComparison(dialog, m_formats);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_lastExport = dialog.settings();
    noteWritten(QFileInfo(m_lastExport->path).absoluteFilePath());
    if (const std::optional<VerifiedExport>& result = dialog.verified())
        Q_EMIT m_document.announced(
            tr("Exported %1. %2").arg(QFileInfo(result->files.front().path).fileName(), exactnessText(*result)));
}

void FileCommands::whenEditsAreSettled(const std::function<void()>& proceed) {
    m_document.whenIdle([this, proceed] {
        const QString name = QFileInfo(m_document.origin().path).fileName();
        switch (m_document.isModified() ? askAboutUnsavedEdits(m_window, name) : UnsavedChoice::Discard) {
        case UnsavedChoice::Save: return save(proceed);
        case UnsavedChoice::Discard: return proceed();
        case UnsavedChoice::Cancel: return;
        }
    });
}

} // namespace keyloom
