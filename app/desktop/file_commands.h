#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/operations/verified_export.h"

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
    void chooseAndOpen(bool asksForOptions);
    /// Reads the imported file again, with other options.
    void reopenWithOptions();
    bool canReopen() const;

    /// `then` runs once the project is safely on disk.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void exportScene();

    /// Runs `proceed` at once if there are no unsaved edits, or else once the user has saved or given them up.
    void whenEditsAreSettled(const std::function<void()>& proceed);

    Task& loading() { return m_loading; }
    Task& saving() { return m_saving; }

Q_SIGNALS:
    void opened();

private:
    void openAsking(const QString& path, const Options& initial);
    void saveTo(const QString& path, const std::function<void()>& then);
    /// The document's path with no extension; a sample's goes to the home folder, since samples are not the user's.
    QString suggestedStem() const;

    Document& m_document;
    const FormatRegistry& m_formats;
    QWidget* m_window;
    Options m_importOptions;
    std::optional<ExportSettings> m_lastExport;
    Task m_loading;
    Task m_saving;
};

} // namespace keyloom
