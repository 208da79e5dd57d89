#pragma once

#include "core/document/node_model.h"

#include <QSortFilterProxyModel>
#include <QTreeView>

namespace keyloom {

/// A tree of nodes whose selection is the document's.
class NodeView final : public QTreeView {
    Q_OBJECT

public:
    NodeView(Document& document, NodeModel::Scope scope, QWidget* parent = nullptr);

    /// Shows the nodes whose names contain the text, with their ancestors.
    void setFilter(const QString& text);
    QModelIndex indexOf(NodeId node) const { return m_filtered.mapFromSource(m_model.indexOf(node)); }
    QSize sizeHint() const override { return {250, 200}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSelection();
    void publishSelection();

    Document& m_document;
    NodeModel m_model;
    QSortFilterProxyModel m_filtered;
    bool m_isSyncing = false;
};

} // namespace keyloom
