#pragma once

#include "core/document/document.h"

#include <QAbstractItemModel>

namespace keyloom {

/// The document's nodes as a tree: all of them, or the bones alone, each under its nearest bone. Editing renames,
/// and dropping reparents.
class NodeModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Scene, Bones };
    enum class Kind : std::uint8_t { Empty, Bone, Mesh, Light, Sprite, Camera };
    enum Role : std::uint16_t { KindRole = Qt::UserRole, AnimatedRole };

    NodeModel(Document& document, Scope scope, QObject* parent = nullptr);

    NodeId nodeAt(const QModelIndex& index) const;
    /// Invalid for a node that is not in this model.
    QModelIndex indexOf(NodeId node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    /// In place of dataChanged() for each.
    void manyRowsChanged();

private:
    /// By node index.
    struct Entry {
        int parent = -1;
        int row = -1; ///< -1 for a node outside the scope.
        Kind kind = Kind::Empty;
        bool isAnimated = false;
        std::vector<int> children;
    };

    void follow(Changes changes);
    void rebuild();
    const std::vector<int>& childrenOf(const QModelIndex& parent) const;

    Document& m_document;
    Scope m_scope;
    NodeTree m_nodes; ///< A copy, so that the old rows still answer while views hear of a change.
    std::vector<Entry> m_entries;
    std::vector<int> m_roots;
};

} // namespace keyloom
