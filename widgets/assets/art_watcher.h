#pragma once

#include "core/document/document.h"

namespace keyloom {

/// Reloads a 2D scene's art when the files that it came from change.
class ArtWatcher final : public QObject {
    Q_OBJECT

public:
    explicit ArtWatcher(Document& document);

private:
    void reloadChanged();
    void watch();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< A painting program writes its file in several steps.
    QSet<QString> m_changed;
};

/// As "FILE, line N: Message."
QString artWarningText(const Diagnostic& warning);

} // namespace keyloom
