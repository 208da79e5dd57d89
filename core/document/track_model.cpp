#include "core/document/track_model.h"

#include "core/document/key_commands.h"

namespace keyloom {
namespace {

/// A track's index holds its group's row plus one; a group's holds 0.
int groupAbove(const QModelIndex& index) {
    return int(index.internalId()) - 1;
}

} // namespace

TrackModel::TrackModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), m_document(document), m_state(document.state()), m_groups(wantedGroups()) {
    connect(&document, &Document::changed, this, &TrackModel::follow);
}

QList<TrackModel::Group> TrackModel::wantedGroups() const {
    const EditState& state = m_document.state();
    QList<Group> groups;
    for (const NodeId node : editedNodes(state)) {
        Group group{node};
        for (const Channel channel : channelsOf(state.scene.nodes[node].rotationForm)) {
            if (state.curve({node, channel}))
                group.tracks.append({node, channel});
        }
        if (!group.tracks.isEmpty())
            groups.append(group);
    }
    return groups;
}

void TrackModel::follow(Changes changes) {
    if (!(changes & (Change::Selection | Change::Curves | Change::Nodes)))
        return;
    const QList<Group> groups = wantedGroups();
    if (groups != m_groups || (changes & Change::File)) {
        beginResetModel();
        m_state = m_document.state();
        m_groups = groups;
        endResetModel();
        return;
    }
    m_state = m_document.state();
    for (int row = 0; row < m_groups.size(); ++row) {
        const QModelIndex group = index(row, 0);
        Q_EMIT dataChanged(group, group);
        Q_EMIT dataChanged(index(0, 0, group), index(rowCount(group) - 1, 1, group));
    }
}

QList<TrackId> TrackModel::tracksAt(const QModelIndex& index) const {
    if (index.isValid())
        return groupAbove(index) < 0 ? m_groups[index.row()].tracks
                                     : m_groups[groupAbove(index)].tracks.mid(index.row(), 1);
    QList<TrackId> all;
    for (const Group& group : m_groups)
        all += group.tracks;
    return all;
}

QModelIndex TrackModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex TrackModel::parent(const QModelIndex& index) const {
    return index.isValid() && groupAbove(index) >= 0 ? createIndex(groupAbove(index), 0, quintptr(0))
                                                     : QModelIndex();
}

int TrackModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(m_groups.size());
    return groupAbove(parent) < 0 && parent.column() == 0 ? int(m_groups[parent.row()].tracks.size()) : 0;
}

QVariant TrackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (groupAbove(index) < 0)
        return role == Qt::DisplayRole && index.column() == 0 ? m_state.scene.nodes[m_groups[index.row()].node].name
                                                              : QVariant();

    const TrackId id = m_groups[groupAbove(index)].tracks[index.row()];
    const bool isName = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return isName ? channelLabel(id.channel, m_state.scene.nodes[id.node].rotationForm)
                      : QString::number(m_state.curve(id)->size());
    case Qt::ToolTipRole: return isName ? QVariant() : tr("Keys");
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    case ChannelRole: return isName ? int(id.channel) : QVariant();
    default: return {};
    }
}

} // namespace keyloom
