#include "app/desktop/project_commands.h"

#include "app/desktop/panels.h"
#include "core/base/watched_work.h"
#include "core/export/export_report.h"
#include "core/project/sources.h"
#include "widgets/common/long_edit.h"
#include "widgets/common/long_work.h"
#include "widgets/files/export_dialog.h"
#include "widgets/files/prompts.h"
#include "widgets/project/update_dialog.h"

#include <QFileDialog>

namespace keyloom {
namespace {

/// The selection follows its nodes, and the clip being edited its name.
EditState withMerged(const EditState& before, const Merged& merged) {
    EditState after{merged.scene, merged.scene.findClip(before.activeClip().name)};
    if (after.clip < 0 && !after.scene.clips.isEmpty())
        after.clip = 0;
    for (const NodeId old : before.nodes) {
        if (const NodeId id = merged.ids.isEmpty() ? old : merged.ids.value(old); after.scene.nodes.contains(id))
            after.nodes.append(id);
    }
    return after;
}

} // namespace

ProjectCommands::ProjectCommands(MainWindow& window) : QObject(&window), m_window(window) {
    connect(&window.files(), &FileCommands::opened, this, [this] {
        m_waiting.clear();
        m_task.cancel();
    });
}

void ProjectCommands::updateAll() {
    const QList<ImportRecord> sources = m_window.files().sources();
    const auto changed = workOut(m_window.document(), tr("Looking at the sources"), [sources](const EditState&) {
        QList<int> imports;
        for (int import = 0; import < sources.size(); ++import) {
            checkpoint(import, sources.size());
            if (sources.size() == 1 || stateOf(sources[import]) != SourceState::Unchanged)
                imports.append(import);
        }
        return imports;
    });
    if (!changed)
        return;
    m_waiting = *changed;
    if (m_waiting.isEmpty())
        Q_EMIT m_window.document().announced(sources.isEmpty() ? tr("This scene was not imported from any file.")
                                                               : tr("No source has changed."));
    updateNext();
}

void ProjectCommands::updateNext() {
    if (!m_waiting.isEmpty())
        update(m_waiting.takeFirst());
}

void ProjectCommands::locate(int import) {
    const QString old = m_window.files().sources().value(import).path;
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Locate %1").arg(QFileInfo(old).fileName()),
                                                      QFileInfo(old).path());
    if (!path.isEmpty())
        update(import, path);
}

void ProjectCommands::update(int import, const QString& path) {
    const QString source = path.isEmpty() ? m_window.files().sources().value(import).path : path;
    if (source.isEmpty())
        return;
    m_window.document().commitGesture();
    using Prepared = std::pair<SourceUpdate, Result<Merged>>;
    m_task.start<Prepared>(
        tr("Updating from %1").arg(QFileInfo(source).fileName()),
        [&formats = m_window.formats(), project = m_window.files().snapshot(), import,
         path](const Progress& progress) {
            return prepareUpdate(formats, project(), import, path, progress).map([](const SourceUpdate& update) {
                return Prepared(update, update.merge());
            });
        },
        [this, import, path, source, started = m_window.document().scene()](const Result<Prepared>& prepared) {
            if (!(started == m_window.document().scene()))
                return update(import, path);
            if (prepared)
                return finishUpdate(prepared->first, prepared->second);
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

void ProjectCommands::finishUpdate(const SourceUpdate& prepared, Result<Merged> merged) {
    if (!merged)
        return showError(&m_window, tr("The project is as it was."), merged.error());
    if (!merged->items.isEmpty()) {
        UpdateDialog dialog(prepared, *merged, &m_window);
        if (dialog.exec() != QDialog::Accepted)
            return m_waiting.clear();
        merged = dialog.merged();
    }
    Document& document = m_window.document();
    const QString name = QFileInfo(prepared.source().path).fileName();
    m_window.notices().hide();
    document.edit(tr("Update from %1").arg(name), withMerged(document.state(), *merged));
    Q_EMIT remarked(prepared.source().path, false, "exact", tr("Up to date"));
    Q_EMIT document.announced(tr("Updated from %1. %2").arg(name, summaryOf(*merged)));
    updateNext();
}

void ProjectCommands::addExport(NodeId node) {
    const Scene scene = m_window.document().scene();
    const ExportSettings last = m_window.files().suggestedExport();
    ExportTarget initial = targetOf(last, scene, node);
    if (node != NodeId::None)
        initial.path = QFileInfo(last.path).dir().filePath(QString(scene.nodes[node].name).replace('/', '_') + '.' +
                                                           QFileInfo(last.path).suffix());
    askForTarget(initial, -1);
}

void ProjectCommands::changeExport(int target) {
    if (const QList<ExportTarget>& targets = m_window.document().scene().exports; target < targets.size())
        askForTarget(targets[target], target);
}

void ProjectCommands::askForTarget(const ExportTarget& initial, int replaced) {
    Document& document = m_window.document();
    document.commitGesture();
    const auto cut = workOut(document, tr("Exporting"),
                             [initial](const EditState& state) { return sceneOf(state.scene, initial); });
    if (!cut)
        return;
    const Result<Scene>& scene = *cut;
    if (!scene)
        return showError(&m_window, tr("Nothing was exported."), scene.error());
    const auto held = m_window.files().watcher().hold();
    ExportSettings settings = settingsOf(initial, *scene);
    settings.isSaved = true;
    settings.inputs = document.origin().files;
    // A branch is not the whole file, unless it is an attached one.
    if (initial.node != NodeId::None)
        settings.inputs.main = importWrittenBy(document.scene(), initial) < 0
                                   ? QString()
                                   : QFileInfo(initial.path).canonicalFilePath();
    ExportDialog dialog(m_window.formats(), *scene, settings, &m_window);
    offerComparison(dialog, m_window.formats());
    dialog.setWindowTitle(tr("Export, and Keep the Settings"));
    if (dialog.exec() != QDialog::Accepted || !dialog.verified())
        return;
    const ExportTarget target = targetOf(dialog.settings(), *scene, initial.node);
    EditState state = document.state();
    if (replaced >= 0)
        state.scene.exports[replaced] = target;
    saveTarget(state.scene, target);
    document.edit(tr("Save Export Settings"), state);
    m_window.files().noteWritten(target.path);
    Q_EMIT remarked(target.path, true, dialog.verified()->keepsMotion() ? "exact" : "loss",
                    exactnessText(*dialog.verified()));
    Q_EMIT document.announced(tr("Exported %1. Export All will repeat it.").arg(QFileInfo(target.path).fileName()));
}

void ProjectCommands::exportTargets(const QList<int>& targets) {
    m_window.document().commitGesture();
    if (m_window.document().scene().exports.isEmpty())
        return addExport(NodeId::None);
    using Prepared = std::pair<Scene, QList<TargetResult>>;
    m_task.start<Prepared>(
        tr("Exporting"),
        [&formats = m_window.formats(), snapshot = m_window.files().snapshot(), targets,
         inputs = m_window.document().origin().files](const Progress& progress) {
            const Scene project = snapshot();
            return prepareTargets(formats, project, targets, inputs, progress)
                .map([&](const QList<TargetResult>& results) { return Prepared(project, results); });
        },
        [this](const Result<Prepared>& prepared) {
            if (prepared)
                finishExport(prepared->first, prepared->second);
            else
                showError(&m_window, tr("Nothing was exported."), prepared.error());
        });
}

void ProjectCommands::finishExport(const Scene& project, const QList<TargetResult>& results) {
    Diagnostics losses;
    for (const TargetResult& result : results) {
        // What a source loses by being written back is gone for good, motion or not.
        if (result.written && (!result.written->keepsMotion() || (importWrittenBy(project, result.target) >= 0 &&
                                                                  !result.written->firstLoss().isEmpty())))
            losses += exportDiagnostics(*result.written);
    }
    const auto risked =
        awaited(*this, tr("Exporting"), [project, results] { return filesAtRisk(project, results); });
    if (!risked || (!losses.isEmpty() && !confirmLosses(&m_window, losses)) ||
        (!risked->isEmpty() && !confirmReplacing(&m_window, *risked)))
        return;
    const auto held = m_window.files().watcher().hold();
    Result<Scene> after;
    waitToTheEnd(tr("Exporting"), [&] { after = saveTargets(project, results); });
    if (!after)
        return showError(&m_window, tr("Nothing was exported."), after.error());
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
    Document& document = m_window.document();
    if (EditState state = document.state();
        after->imports != project.imports && state.scene.exports == project.exports) {
        state.scene.imports = after->imports;
        document.edit(tr("Write Back"), state);
    }
    Q_EMIT document.announced(
        tr("Files exported: %1 of %2. The Project panel says how exact each is.").arg(count).arg(results.size()));
}

} // namespace keyloom
