#include "widgets/assets/art_watcher.h"

#include "core/base/sentence.h"
#include "core/sprites/art_files.h"
#include "core/sprites/sprite_edits.h"

#include <QFileInfo>

namespace keyloom {

ArtWatcher::ArtWatcher(Document& document) : m_document(document) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_settling, &QTimer::timeout, this, &ArtWatcher::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_changed.insert(path);
        m_settling.start();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File)
            m_changed.clear();
        if (changes & Change::Appearance)
            watch();
    });
}

void ArtWatcher::watch() {
    const QStringList wanted = m_document.scene().isFlat ? artSources(m_document.scene()) : QStringList();
    const QStringList watched = m_watcher.files();
    for (const QString& path : watched) {
        if (!wanted.contains(path))
            m_watcher.removePath(path);
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo(path).isFile())
            m_watcher.addPath(path);
    }
}

void ArtWatcher::reloadChanged() {
    if (m_document.isBusy() || m_document.gestureStart())
        return m_settling.start();
    // A file that was replaced by another of its name is no longer watched.
    watch();
    const auto warn = [this](const Result<EditResult>& result) {
        if (result && !result->report.warnings.isEmpty())
            Q_EMIT m_document.announced(artWarningText(result->report.warnings.front()));
    };
    if (!m_changed.isEmpty())
        m_document.run("reloadArt", {{"paths", std::exchange(m_changed, {}).values()}}, {.done = warn});
}

QString artWarningText(const Diagnostic& warning) {
    const QString name = QFileInfo(warning.file).fileName();
    return Tr::tr("%1: %2").arg(warning.line > 0 ? Tr::tr("%1, line %2").arg(name).arg(warning.line) : name,
                                asSentence(warning.message));
}

} // namespace keyloom
