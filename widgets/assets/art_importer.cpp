#include "widgets/assets/art_importer.h"

#include "core/sprites/sprite_commands.h"
#include "widgets/style/message_list.h"

#include <QFileInfo>
#include <QMessageBox>

namespace keyloom {

ArtImporter::ArtImporter(Document& document, QWidget* window) : m_document(document), m_window(window) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_settling, &QTimer::timeout, this, &ArtImporter::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_changed.insert(path);
        m_settling.start();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File) {
            m_task.cancel();
            m_changed.clear();
        }
        if (changes & Change::Appearance)
            watch();
    });
}

void ArtImporter::watch() {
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

void ArtImporter::load(const QString& label, const QStringList& paths, bool isQuiet,
                       const std::function<void(EditState&, const QList<Art>&)>& apply) {
    m_task.start<LoadedArt>(
        label, [paths](const Progress& progress) { return loadArt(paths, progress); },
        [this, label, isQuiet, apply](const Result<LoadedArt>& loaded) {
            if (loaded && !loaded->art.isEmpty()) {
                m_document.commitGesture();
                EditState state = m_document.state();
                apply(state, loaded->art);
                m_document.edit(label, state);
            }
            QStringList lines;
            for (const Diagnostic& error : loaded ? loaded->errors : Diagnostics{loaded.error()}) {
                const QString name = QFileInfo(error.file).fileName();
                lines.append(tr("%1: %2").arg(error.line > 0 ? tr("%1, line %2").arg(name).arg(error.line) : name,
                                              asSentence(error.message)));
            }
            if (lines.isEmpty())
                return;
            if (isQuiet) {
                Q_EMIT m_document.announced(lines.front());
                return;
            }
            QMessageBox box(QMessageBox::Warning, label,
                            tr("Some art could not be read.") + "\n\n" + lines.mid(0, 12).join('\n'),
                            QMessageBox::Ok, m_window);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        });
}

void ArtImporter::import(const QStringList& paths, const std::optional<Vec3>& place) {
    load(tr("Import Art"), paths, false, [this, place](EditState& state, const QList<Art>& all) {
        QList<Picture> pictures;
        for (const Art& art : all) {
            if (const int image = addArt(state.scene, art); image >= 0)
                pictures.append(Picture{image});
        }
        if (place && !pictures.isEmpty())
            state = addSprites(state, pictures, *place, posingOf(m_document));
    });
}

void ArtImporter::replace(int image, const QString& path) {
    load(tr("Replace Image"), {path}, false,
         [image, old = m_document.scene().images[image]](EditState& state, const QList<Art>& all) {
             if (state.scene.images.value(image) == old)
                 replaceImage(state.scene, image, all.front().image);
         });
}

void ArtImporter::reload(const QStringList& paths, bool isQuiet) {
    load(tr("Reload Art"), paths, isQuiet, [this](EditState& state, const QList<Art>& all) {
        for (const Art& art : all)
            addArt(state.scene, art);
        Q_EMIT m_document.announced(state.scene == m_document.scene() ? tr("The art is up to date.")
                                                                      : tr("Reloaded the art that had changed."));
    });
}

void ArtImporter::reload() {
    if (const QStringList paths = artSources(m_document.scene()); !paths.isEmpty())
        reload(paths, false);
    else
        Q_EMIT m_document.announced(
            tr("This art was embedded in its file. Use Replace Image to tie an image to a file of its own."));
}

void ArtImporter::reloadChanged() {
    if (m_task.isRunning() || m_document.gestureStart())
        return m_settling.start();
    // A file that was replaced by another of its name is no longer watched.
    watch();
    if (!m_changed.isEmpty())
        reload(std::exchange(m_changed, {}).values(), true);
}

void ArtImporter::pack() {
    const Scene before = m_document.scene();
    m_task.start<Scene>(
        tr("Packing images"),
        [before](const Progress&) {
            Scene scene = before;
            return packImages(scene).map([&] { return scene; });
        },
        [this, before](const Result<Scene>& packed) {
            if (!packed || !(m_document.scene() == before)) {
                Q_EMIT m_document.announced(packed ? tr("The scene changed meanwhile, so nothing was packed.")
                                                   : asSentence(packed.error().message));
                return;
            }
            EditState state = m_document.state();
            state.scene = *packed;
            m_document.edit(tr("Pack Images"), state);
            const Atlas& atlas = packed->atlases.back();
            Q_EMIT m_document.announced(tr("Packed %1 images onto a sheet of %2 by %3 pixels.")
                                            .arg(atlas.frames.size())
                                            .arg(atlas.size.x)
                                            .arg(atlas.size.y));
        });
}

} // namespace keyloom
