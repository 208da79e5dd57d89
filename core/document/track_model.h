#pragma once

#include "core/document/document.h"

#include <QAbstractItemModel>

namespace keyloom {

/// The active clip's tracks on the selected nodes, under a row for each node. The columns are name and key count.
class TrackModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { ChannelRole = Qt::UserRole };

    explicit TrackModel(Document& document, QObject* parent = nullptr);

    /// The row's track; for a node's row, all of its tracks; for no row, all in the model.
    QList<TrackId> tracksAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    struct Group {
        NodeId node = NodeId::None;
        QList<TrackId> tracks;
        bool operator==(const Group&) const = default;
    };

    void follow(Changes changes);
    QList<Group> wantedGroups() const;

    Document& m_document;
    EditState m_state; ///< A copy, so that the old rows still answer while views hear of a change.
    QList<Group> m_groups;
};

} // namespace keyloom
