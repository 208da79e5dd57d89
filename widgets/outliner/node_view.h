#pragma once

#include "widgets/outliner/node_filter.h"

#include <QHash>
#include <QTreeView>

namespace keyloom {

/// A tree of nodes whose selection is the document's. Dragging rows reparents and reorders them.
class NodeView final : public QTreeView {
    Q_OBJECT

public:
    NodeView(Document& document, NodeModel::Scope scope, QWidget* parent = nullptr);

    void setFilter(const NodeCriteria& criteria);
    QModelIndex indexOf(NodeId node) const { return m_filtered.mapFromSource(m_model.indexOf(node)); }
    QSize sizeHint() const override { return {250, 200}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void keyboardSearch(const QString& /*text*/) override {}

private:
    enum class Scrolling : std::uint8_t { None, ToActiveNode };
    enum class Rows : std::uint8_t { All, Unfolded };

    NodeId nodeAt(const QModelIndex& index) const { return m_model.nodeAt(m_filtered.mapToSource(index)); }
    void applyFilter(const NodeCriteria& criteria);
    void follow(Changes changes);
    void unfold();
    void selectRows(Scrolling scrolling, Rows wanted = Rows::Unfolded);
    std::vector<bool> unfoldedNodes() const;
    void publishSelection();

    Document& m_document;
    NodeModel m_model;
    NodeFilter m_filtered{m_model};
    QHash<NodeId, bool> m_unfolded; ///< What the user has opened or closed.
    /// Selected nodes whose rows are folded away and were left unselected, as only a large selection's are.
    QList<NodeId> m_foldedSelection;
    bool m_isSyncing = false;
    bool m_isResetting = false;
};

} // namespace keyloom
