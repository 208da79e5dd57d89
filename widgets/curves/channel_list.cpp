#include "widgets/curves/channel_list.h"

#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace keyloom {
namespace {

/// Gives each channel a dash in its curve's colour, and dims the key counts.
class ChannelDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setWeight(index.parent().isValid() ? QFont::Normal : QFont::DemiBold);
        if (index.column() > 0)
            option->palette.setColor(QPalette::Text, theme::dimText);
        const QVariant channel = index.data(TrackModel::ChannelRole);
        if (!channel.isValid())
            return;
        QPixmap dash(32, 32);
        dash.fill(Qt::transparent);
        QPainter(&dash).fillRect(4, 12, 24, 8, theme::channelColour(Channel(channel.toInt())));
        option->icon = QIcon(dash);
        option->icon.addPixmap(dash, QIcon::Selected);
        option->features |= QStyleOptionViewItem::HasDecoration;
    }
};

} // namespace

ChannelList::ChannelList(Document& document, QWidget* parent) : QTreeView(parent), m_model(document) {
    setAccessibleName(tr("Channels"));
    setStatusTip(
        tr("Click a channel to show it alone; Ctrl+click adds others. Click the name above them to show all."));
    setModel(&m_model);
    setItemDelegate(new ChannelDelegate(this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ChannelList::shownTracksChanged);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        expandAll();
        Q_EMIT shownTracksChanged();
    });
}

QList<TrackId> ChannelList::shownTracks() const {
    if (!selectionModel()->hasSelection())
        return m_model.tracksAt({});
    QList<TrackId> tracks;
    for (const QModelIndex& row : selectionModel()->selectedRows())
        tracks += m_model.tracksAt(row);
    std::sort(tracks.begin(), tracks.end());
    tracks.erase(std::unique(tracks.begin(), tracks.end()), tracks.end());
    return tracks;
}

} // namespace keyloom
