#pragma once

#include "widgets/outliner/node_filter.h"

#include <QHash>
#include <QTimer>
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
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void keyboardSearch(const QString& /*text*/) override {}

private:
    enum class Scrolling : std::uint8_t { None, ToActiveNode };

    NodeId nodeAt(const QModelIndex& index) const { return m_model.nodeAt(m_filtered.mapToSource(index)); }
    void applyFilter(const NodeCriteria& criteria);
    void unfold();
    void showSelection();
    void selectRows(Scrolling scrolling);
    void publishSelection();

    Document& m_document;
    NodeModel m_model;
    NodeFilter m_filtered{m_model};
    QHash<NodeId, bool> m_unfolded; ///< What the user has opened or closed.
    QTimer m_selectionDelay;
    bool m_isSyncing = false;
};

} // namespace keyloom
