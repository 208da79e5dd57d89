#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/sprites/sprite_edits.h"

#include <QAbstractListModel>
#include <QIcon>

namespace keyloom {

/// A 2D scene's images and frames with their thumbnails, to drag into the viewport.
class PictureModel final : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 52;

    explicit PictureModel(Document& document, QObject* parent = nullptr);

    Picture pictureAt(const QModelIndex& index) const { return m_pictures.value(index.row()); }
    QModelIndex indexOf(Picture picture) const { return index(int(m_pictures.indexOf(picture))); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_pictures.size());
    }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override { return {pictureMimeType}; }
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    void follow();
    void makeThumbnails();

    Document& m_document;
    Scene m_art; ///< Only its images and atlases.
    QList<Picture> m_pictures;
    QList<QIcon> m_thumbnails; ///< By row. Each is blank until the worker has made it.
    Task m_task;
};

} // namespace keyloom
