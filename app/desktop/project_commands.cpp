#include "app/desktop/project_commands.h"

#include "app/desktop/panels.h"
#include "core/export/export_report.h"
#include "core/project/sources.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/prompts.h"
#include "widgets/project/update_dialog.h"

#include <QFileDialog>

namespace keyloom {

ProjectCommands::ProjectCommands(MainWindow& window)
    : QObject(&window), m_window(window), m_document(window.document()) {
    connect(&window.files(), &FileCommands::opened, this, [this] {
        m_waiting.clear();
        m_task.cancel();
    });
}

void ProjectCommands::updateAll() {
    const QList<ImportRecord> sources = m_document.sources();
    const auto findChanged = [sources](const Progress& progress) {
        QList<int> imports;
        for (int import = 0; import < sources.size() && !progress.isCancelled(); ++import) {
            progress.report(double(import) / double(sources.size()));
            if (sources.size() == 1 || stateOf(sources[import]) != SourceState::Unchanged)
                imports.append(import);
        }
        return imports;
    };
    m_task.start<QList<int>>(
        tr("Looking at the sources"), findChanged, [this, sources](const Result<QList<int>>& changed) {
            m_waiting = changed.value_or(QList<int>());
            if (m_waiting.isEmpty())
                Q_EMIT m_document.announced(sources.isEmpty() ? tr("This scene was not imported from any file.")
                                                              : tr("No source has changed."));
            updateNext();
        });
}

void ProjectCommands::updateNext() {
    if (!m_waiting.isEmpty())
        update(m_waiting.takeFirst());
}

void ProjectCommands::locate(int import) {
    const QString old = m_document.sources().value(import).path;
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Locate %1").arg(QFileInfo(old).fileName()),
                                                      QFileInfo(old).path());
    if (!path.isEmpty())
        update(import, path);
}

void ProjectCommands::update(int import, const QString& path) {
    const QString source = path.isEmpty() ? m_document.sources().value(import).path : path;
    if (source.isEmpty())
        return;
    m_document.commitGesture();
    if (m_document.isBusy())
        return m_document.whenIdle([this, import, path] { update(import, path); });
    using Prepared = std::pair<SourceUpdate, Result<Merged>>;
    m_task.start<Prepared>(
        tr("Updating from %1").arg(QFileInfo(source).fileName()),
        [&formats = m_window.formats(), project = m_document.projectScene(), import,
         path](const Progress& progress) {
            return prepareUpdate(formats, project(), import, path, progress).map([](const SourceUpdate& update) {
                return Prepared(update, update.merge());
            });
        },
        [this, import, path, source, revision = m_document.revision()](const Result<Prepared>& prepared) {
            if (revision != m_document.revision() || m_document.isBusy())
                return update(import, path);
            if (prepared)
                return finishUpdate(prepared->first, prepared->second, revision);
            Q_EMIT remarked(source, false, "loss", prepared.error().message);
            if (offerToLocate(
                    &m_window,
                    tr("%1 could not be read, so the project is as it was.").arg(QFileInfo(source).fileName()),
                    prepared.error()))
                locate(import);
            else
                updateNext();
        });
}

void ProjectCommands::finishUpdate(const SourceUpdate& prepared, Result<Merged> merged, int revision) {
    if (!merged)
        return showError(&m_window, tr("The project is as it was."), merged.error());
    if (!merged->items.isEmpty()) {
        UpdateDialog dialog(prepared, *merged, &m_window);
        if (dialog.exec() != QDialog::Accepted)
            return m_waiting.clear();
        merged = dialog.merged();
    }
    const QString name = QFileInfo(prepared.source().path).fileName();
    const auto carryOn = [this, name, path = prepared.source().path,
                          summary = summaryOf(*merged)](const Result<EditResult>& result) {
        if (!result)
            return m_waiting.clear();
        m_window.notices().hide();
        Q_EMIT remarked(path, false, "exact", tr("Up to date"));
        Q_EMIT m_document.announced(tr("Updated from %1. %2").arg(name, summary));
        updateNext();
    };
    m_document.run("replaceScene", {{"scene", Opaque{merged->scene}}, {"ids", Opaque{merged->ids}}},
                   {.label = tr("Update from %1").arg(name), .revision = revision, .done = carryOn});
}

void ProjectCommands::addExport(NodeId node) {
    const Scene scene = m_document.scene();
    const ExportSettings last = m_window.files().suggestedExport();
    ExportTarget initial = targetOf(last, scene, node);
    if (node != NodeId::None)
        initial.path = QFileInfo(last.path).dir().filePath(QString(scene.nodes[node].name).replace('/', '_') + '.' +
                                                           QFileInfo(last.path).suffix());
    askForTarget(initial, -1);
}

void ProjectCommands::changeExport(int target) {
    if (const QList<ExportTarget>& targets = m_document.scene().exports; target < targets.size())
        askForTarget(targets[target], target);
}

void ProjectCommands::askForTarget(const ExportTarget& initial, int replaced) {
    m_document.whenIdle([this, initial, replaced] {
        m_task.start<Scene>(
            tr("Exporting"),
            [project = m_document.scene(), initial](const Progress&) { return sceneOf(project, initial); },
            [this, initial, replaced](const Result<Scene>& scene) {
                scene ? showTargetDialog(initial, replaced, *scene)
                      : showError(&m_window, tr("Nothing was exported."), scene.error());
            });
        m_task.await();
    });
}

void ProjectCommands::showTargetDialog(const ExportTarget& initial, int replaced, const Scene& scene) {
    const auto held = m_window.files().watcher().hold();
    ExportSettings settings = settingsOf(initial, scene);
    settings.isSaved = true;
    settings.inputs = m_document.origin().files;
    // A branch is not the whole file, unless it is an attached one.
    if (initial.node != NodeId::None)
        settings.inputs.main = importWrittenBy(m_document.scene(), initial) < 0
                                   ? QString()
                                   : QFileInfo(initial.path).canonicalFilePath();
    ExportDialog dialog(m_window.formats(), scene, settings, &m_window);
    offerComparison(dialog, m_window.formats());
    dialog.setWindowTitle(tr("Export, and Keep the Settings"));
    if (dialog.exec() != QDialog::Accepted || !dialog.verified())
        return;
    const ExportTarget target = targetOf(dialog.settings(), scene, initial.node);
    Arguments arguments{{"target", Opaque{target}}};
    if (replaced >= 0)
        arguments.insert("export", replaced);
    m_document.whenIdle([this, arguments] { m_document.run("saveExport", arguments); });
    m_window.files().noteWritten(target.path);
    Q_EMIT remarked(target.path, true, dialog.verified()->keepsMotion() ? "exact" : "loss",
                    exactnessText(*dialog.verified()));
    Q_EMIT m_document.announced(
        tr("Exported %1. Export All will repeat it.").arg(QFileInfo(target.path).fileName()));
}

void ProjectCommands::exportTargets(const QList<int>& targets) {
    m_document.commitGesture();
    if (m_document.isBusy())
        return m_document.whenIdle([this, targets] { exportTargets(targets); });
    if (m_writing.isRunning())
        return Q_EMIT m_document.announced(tr("The last export is still being written."));
    if (m_document.scene().exports.isEmpty())
        return addExport(NodeId::None);
    using Prepared = std::tuple<Scene, QList<TargetResult>, QStringList>;
    m_task.start<Prepared>(
        tr("Exporting"),
        [&formats = m_window.formats(), snapshot = m_document.projectScene(), targets,
         inputs = m_document.origin().files](const Progress& progress) {
            const Scene project = snapshot();
            return prepareTargets(formats, project, targets, inputs, progress)
                .map([&](const QList<TargetResult>& results) {
                    return Prepared(project, results, filesAtRisk(project, results));
                });
        },
        [this](const Result<Prepared>& prepared) {
            if (prepared)
                std::apply([this](const auto&... each) { confirmAndWrite(each...); }, *prepared);
            else
                showError(&m_window, tr("Nothing was exported."), prepared.error());
        });
}

void ProjectCommands::confirmAndWrite(const Scene& project, const QList<TargetResult>& results,
                                      const QStringList& atRisk) {
    Diagnostics losses;
    for (const TargetResult& result : results) {
        // What a source loses by being written back is gone for good, motion or not.
        if (result.written && (!result.written->keepsMotion() || (importWrittenBy(project, result.target) >= 0 &&
                                                                  !result.written->firstLoss().isEmpty())))
            losses += exportDiagnostics(*result.written);
    }
    if ((!losses.isEmpty() && !confirmLosses(&m_window, losses)) ||
        (!atRisk.isEmpty() && !confirmReplacing(&m_window, atRisk)))
        return;
    m_writing.start<Scene>(
        tr("Exporting"), [project, results](const Progress&) { return saveTargets(project, results); },
        [this, project, results, held = m_window.files().watcher().hold()](const Result<Scene>& after) {
            after ? finishExport(project, *after, results)
                  : showError(&m_window, tr("Nothing was exported."), after.error());
        });
}

void ProjectCommands::finishExport(const Scene& project, const Scene& after, const QList<TargetResult>& results) {
    int count = 0;
    for (const TargetResult& result : results) {
        if (!result.written) {
            Q_EMIT remarked(result.target.path, true, {}, tr("Left alone: it has no edits"));
            continue;
        }
        ++count;
        m_window.files().watcher().accept(result.target.path);
        QStringList lines{exactnessText(*result.written)};
        for (const Loss& loss : result.written->losses)
            lines.append(loss.message);
        Q_EMIT remarked(result.target.path, true,
                        !result.written->keepsMotion() ? "loss" : (lines.size() > 1 ? "warning" : "exact"),
                        lines.join("  "));
    }
    if (after.imports != project.imports)
        m_document.whenIdle([this, after] { m_document.run("recordWriteBack", {{"project", Opaque{after}}}); });
    Q_EMIT m_document.announced(
        tr("Files exported: %1 of %2. The Project panel says how exact each is.").arg(count).arg(results.size()));
}

} // namespace keyloom
