#include "widgets/assets/assets_panel.h"

#include "core/image/image_codec.h"
#include "core/sprites/art_commands.h"
#include "widgets/assets/frames_dialog.h"
#include "widgets/common/long_edit.h"
#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"
#include "widgets/style/panel.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

namespace keyloom {
namespace {

QWidget* emptyNotice(const std::function<void()>& import) {
    auto* notice = new QWidget;
    auto* layout = new QVBoxLayout(notice);
    QLabel* text = plainLabel(
        AssetsPanel::tr("Drop images or a TexturePacker atlas here, then drag them into the viewport."), "dim");
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);
    auto* button = new QPushButton(AssetsPanel::tr("Import Art..."));
    QObject::connect(button, &QPushButton::clicked, notice, import);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch();
    return notice;
}

} // namespace

AssetsPanel::AssetsPanel(Document& document, std::function<Vec3()> viewCentre, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_viewCentre(std::move(viewCentre)),
      m_model(document),
      m_importer(document, this),
      m_list(new QListView),
      m_emptyNotice(emptyNotice([this] { m_menu->actions().constFirst()->trigger(); })),
      m_menu(new QMenu(tr("Pic&tures"), this)) {
    m_list->setObjectName("pictureList");
    m_list->setAccessibleName(tr("Pictures"));
    m_list->setStatusTip(
        tr("Drag a picture into the viewport, or double-click it, to make a sprite. Right-click for more."));
    m_list->setModel(&m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({PictureModel::thumbnailSide, PictureModel::thumbnailSide});
    m_list->setGridSize(
        {PictureModel::thumbnailSide + 26, PictureModel::thumbnailSide + 12 + fontMetrics().height()});
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    setAcceptDrops(true);
    addCommands(layOutPanel(this, m_list));
    static_cast<QBoxLayout*>(layout())->addWidget(m_emptyNotice, 1);

    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& place) { m_menu->popup(m_list->viewport()->mapToGlobal(place)); });
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (m_swaps->isChecked())
            swapTo(m_model.pictureAt(index));
    });
    connect(m_list, &QListView::doubleClicked, this, [this] {
        if (!m_swaps->isChecked())
            addChosen();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AssetsPanel::updateActions);
    connect(&m_model, &PictureModel::modelReset, this, &AssetsPanel::updateActions);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File) {
            m_swaps->setChecked(false);
            updateActions();
        }
    });
    updateActions();
}

QAction* AssetsPanel::add(const ActionSpec& spec, bool needsPicture, const std::function<void()>& run) {
    QAction* action = keyloom::addAction(this, spec, run);
    m_menu->addAction(action);
    if (needsPicture)
        m_pictureActions.append(action);
    return action;
}

void AssetsPanel::addCommands(QToolBar* bar) {
    bar->addAction(add({"importArt", tr("&Import Art..."), "open"}, false, [this] {
        if (const QStringList paths = askForFiles(false); !paths.isEmpty())
            m_importer.import(paths);
    }));
    bar->addAction(add({"reloadArt", tr("&Reload Changed Art"), "reload"}, false, [this] { m_importer.reload(); }));
    bar->addAction(
        add({"packImages", tr("&Pack Loose Images into an Atlas"), "pack"}, false, [this] { m_importer.pack(); }));
    bar->addAction(add({"editFrames", tr("Define &Frames..."), "frames"}, true, [this] { editFrames(); }));
    m_menu->addSeparator();
    bar->addSeparator();
    bar->addAction(
        add({"addSprite", tr("&Add as a Sprite"), "sprite", {Qt::Key_Return}}, true, [this] { addChosen(); }));
    add({"usePicture", tr("&Use for the Selected Sprite")}, true,
        [this] { edit(tr("Change Picture"), setPicture(m_document.state(), chosen().constFirst())); });
    add({"swapPicture", tr("&Swap In at the Playhead")}, true, [this] { swapTo(chosen().constFirst()); });
    m_swaps = add({"swapOnClick", tr("S&wap on Click"), "swap-picture"}, false, [this] {
        if (m_swaps->isChecked())
            Q_EMIT m_document.announced(
                tr("Select a sprite, then click the picture that it should show from the playhead on."));
    });
    m_swaps->setCheckable(true);
    m_swaps->setIconVisibleInMenu(false);
    m_swaps->setIconText(tr("Swap"));
    m_swaps->setToolTip(
        tr("While this is on, clicking a picture swaps it in for the selected sprite, at the playhead"));
    bar->addAction(m_swaps);
    static_cast<QToolButton*>(bar->widgetForAction(m_swaps))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_menu->addSeparator();
    add({"replaceImage", tr("Rep&lace Image...")}, true, [this] {
        const int image = chosen().constFirst().image;
        if (const QStringList paths = askForFiles(true);
            !paths.isEmpty() && image < m_document.scene().images.size())
            m_importer.replace(image, paths.front());
    });
    add({"removePictures", tr("Re&move"), nullptr, {Qt::Key_Delete}}, true, [this] { removeChosen(); });
}

QList<Picture> AssetsPanel::chosen() const {
    QList<Picture> pictures;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        pictures.append(m_model.pictureAt(index));
    return pictures;
}

void AssetsPanel::updateActions() {
    const bool isFlat = m_document.scene().isFlat;
    m_menu->menuAction()->setVisible(isFlat);
    for (QAction* action : m_menu->actions())
        action->setEnabled(isFlat &&
                           (!m_pictureActions.contains(action) || m_list->selectionModel()->hasSelection()));
    m_list->setVisible(m_model.rowCount() > 0);
    m_emptyNotice->setVisible(m_model.rowCount() == 0);
}

void AssetsPanel::edit(const QString& label, const Result<EditState>& after) {
    if (after)
        m_document.edit(label, *after);
    else
        Q_EMIT m_document.announced(asSentence(after.error().message));
}

QStringList AssetsPanel::askForFiles(bool isReplacement) {
    QStringList patterns{"*.dds"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns.append("*." + format);
    const QString filter = isReplacement ? tr("Images (%1)") : tr("Images and atlases (*.json %1)");
    QFileDialog dialog(this, isReplacement ? tr("Replace Image") : tr("Import Art"),
                       m_folder.isEmpty() ? QFileInfo(m_document.origin().path).path() : m_folder,
                       filter.arg(patterns.join(' ')));
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setFileMode(isReplacement ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    m_folder = dialog.directory().path();
    return dialog.selectedFiles();
}

void AssetsPanel::addChosen() {
    if (!chosen().isEmpty())
        edit(tr("Add Sprite"), addSprites(m_document.state(), chosen(), m_viewCentre(), posingOf(m_document)));
}

void AssetsPanel::swapTo(Picture picture) {
    edit(tr("Swap Picture"), swapPicture(m_document.state(), picture, posingOf(m_document)));
}

void AssetsPanel::editFrames() {
    const Picture picture = chosen().constFirst();
    const Scene before = m_document.scene();
    const std::optional<QImage> pixels =
        workOut(m_document, tr("Define Frames"), [picture](const EditState& state) {
            return decodeImage(state.scene.images.at(picture.image).bytes).value_or(QImage());
        });
    if (!pixels)
        return;
    FramesDialog dialog(before, picture.image, *pixels, picture.frame, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    EditState state = m_document.state();
    if (!(state.scene == before))
        return edit({}, fail(tr("the scene was reloaded meanwhile, so the frames were not changed")));
    state.scene = dialog.scene();
    edit(tr("Define Frames"), state);
}

void AssetsPanel::removeChosen() {
    EditState state = m_document.state();
    edit(tr("Remove Pictures"), removePictures(state.scene, chosen()).map([&] { return state; }));
}

void AssetsPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (m_document.scene().isFlat && event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void AssetsPanel::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    m_importer.import(paths);
    event->acceptProposedAction();
}

} // namespace keyloom
