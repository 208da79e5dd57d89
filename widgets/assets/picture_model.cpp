#include "widgets/assets/picture_model.h"

#include "core/image/image_codec.h"
#include "core/sprites/art_files.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QDataStream>
#include <QIODevice>
#include <QMimeData>
#include <QPainter>

namespace keyloom {
namespace {

/// At twice the size, for dense screens, on a grey that shows dark and light art alike.
QImage tileOf(const QImage& pixels) {
    constexpr int side = 2 * PictureModel::thumbnailSide;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x56, 0x5b, 0x66));
    painter.drawRoundedRect(tile.rect(), 8, 8);
    if (!pixels.isNull()) {
        const QImage small = pixels.scaled(side - 10, side - 10, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage((side - small.width()) / 2, (side - small.height()) / 2, small);
    }
    painter.end();
    return tile;
}

} // namespace

PictureModel::PictureModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::Appearance)
            follow();
    });
    follow();
}

void PictureModel::follow() {
    const Scene& scene = m_document.scene();
    const Scene art = scene.isFlat ? Scene{.images = scene.images, .atlases = scene.atlases} : Scene();
    if (art.images == m_art.images && art.atlases == m_art.atlases)
        return;
    beginResetModel();
    m_art = art;
    m_pictures = picturesOf(art);
    m_thumbnails = QList<QIcon>(m_pictures.size(), QPixmap::fromImage(tileOf({})));
    endResetModel();
    makeThumbnails();
}

void PictureModel::makeThumbnails() {
    const auto show = [this](int row, const QImage& tile) {
        m_thumbnails[row] = tile.isNull() ? theme::icon("warning") : QPixmap::fromImage(tile);
        Q_EMIT dataChanged(index(row), index(row), {Qt::DecorationRole});
    };
    const auto make = [&task = m_task, show, art = m_art, pictures = m_pictures](const Progress& progress) {
        // The frames of a sheet come one after another.
        std::pair<int, QImage> decoded{-1, {}};
        for (int row = 0; row < pictures.size() && !progress.isCancelled(); ++row) {
            const Picture picture = pictures[row];
            if (decoded.first != picture.image)
                decoded = {picture.image, decodeImage(art.images[picture.image].bytes).value_or(QImage())};
            QImage pixels = decoded.second;
            if (picture.atlas >= 0)
                pixels = framePixels(pixels, art.atlases[picture.atlas],
                                     art.atlases[picture.atlas].frames[picture.frame]);
            task.post([show, progress, row, tile = pixels.isNull() ? pixels : tileOf(pixels)] {
                if (!progress.isCancelled())
                    show(row, tile);
            });
        }
        return true;
    };
    m_task.start<bool>({}, make, [](const Result<bool>&) {});
}

QVariant PictureModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Picture picture = pictureAt(index);
    if (role == Qt::DisplayRole)
        return nameOf(m_art, picture);
    if (role == Qt::DecorationRole)
        return m_thumbnails.value(index.row());
    if (role != Qt::ToolTipRole)
        return {};
    const Vec2 size = spriteOf(m_art, picture).size;
    const QString text =
        picture.atlas < 0 ? tr("%1: the image %2, %3 by %4 pixels") : tr("%1: a frame of %2, %3 by %4 pixels");
    return plainToolTip(text.arg(nameOf(m_art, picture), m_art.images[picture.image].path, QString::number(size.x),
                                 QString::number(size.y)));
}

Qt::ItemFlags PictureModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QMimeData* PictureModel::mimeData(const QModelIndexList& indexes) const {
    QList<int> rows;
    for (const QModelIndex& each : indexes)
        rows.append(each.row());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << rows;
    auto* contents = new QMimeData;
    contents->setData(pictureMimeType, bytes);
    return contents;
}

} // namespace keyloom
