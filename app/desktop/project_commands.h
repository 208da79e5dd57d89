#pragma once

#include "core/document/document.h"
#include "core/project/saved_exports.h"
#include "core/project/source_merge.h"

#include <QWidget>

namespace keyloom {

class MainWindow;

/// Updating the document from its sources, and repeating its saved exports, with the questions that go with them.
class ProjectCommands final : public QObject {
    Q_OBJECT

public:
    explicit ProjectCommands(MainWindow& window);

    /// A lone source whatever its state; of several, those that have changed.
    void updateAll();
    /// From `path`, if the source has moved.
    void update(int import, const QString& path = {});
    void locate(int import);

    void addExport(NodeId node);
    void changeExport(int target);
    /// With no indices, all of them.
    void exportTargets(const QList<int>& targets = {});

    Task& task() { return m_task; }
    /// It replaces files, and so has no Cancel.
    Task& writing() { return m_writing; }

Q_SIGNALS:
    /// News of one file, for the Project panel.
    void remarked(const QString& path, bool isExport, const QString& icon, const QString& text);

private:
    void updateNext();
    void finishUpdate(const SourceUpdate& prepared, Result<Merged> merged, int revision);
    void askForTarget(const ExportTarget& initial, int replaced);
    void showTargetDialog(const ExportTarget& initial, int replaced, const Scene& scene);
    void confirmAndWrite(const Scene& project, const QList<TargetResult>& results, const QStringList& atRisk);
    void finishExport(const Scene& project, const Scene& after, const QList<TargetResult>& results);

    MainWindow& m_window;
    Document& m_document;
    QList<int> m_waiting; ///< Imports still to update.
    Task m_task;
    Task m_writing;
};

} // namespace keyloom
