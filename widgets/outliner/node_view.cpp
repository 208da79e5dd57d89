#include "widgets/outliner/node_view.h"

#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace keyloom {
namespace {

/// Gives each node the icon of its kind, and dims those that have no tracks.
class NodeDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->icon = m_icons.at(index.data(NodeModel::KindRole).toInt());
        option->features |= QStyleOptionViewItem::HasDecoration;
        if (!index.data(NodeModel::AnimatedRole).toBool())
            option->palette.setColor(QPalette::Text, theme::dimText);
    }

private:
    std::array<QIcon, 4> m_icons{theme::icon("empty"), theme::icon("bone"), theme::icon("mesh"),
                                 theme::icon("light")};
};

} // namespace

NodeView::NodeView(Document& document, NodeModel::Scope scope, QWidget* parent)
    : QTreeView(parent), m_document(document), m_model(document, scope) {
    m_filtered.setSourceModel(&m_model);
    m_filtered.setRecursiveFilteringEnabled(true);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    setModel(&m_filtered);
    setItemDelegate(new NodeDelegate(this));
    setStatusTip(tr("Click selects; double-click renames. Bright names have curves."));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(11);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    // A deep skeleton scrolls sideways instead of losing its names.
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &NodeView::publishSelection);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::Structure)
            m_document.scene().nodes.size() <= 2000 ? expandAll() : expandToDepth(0);
        if (changes & (Change::Structure | Change::Selection))
            showSelection();
    });
}

void NodeView::resizeEvent(QResizeEvent* event) {
    header()->setMinimumSectionSize(viewport()->width());
    QTreeView::resizeEvent(event);
}

void NodeView::setFilter(const QString& text) {
    {
        // Rows that the filter hides stay selected in the document.
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_filtered.setFilterFixedString(text);
    }
    expandAll();
    showSelection();
}

void NodeView::showSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection selection;
    for (const NodeId node : m_document.state().nodes) {
        if (const QModelIndex index = indexOf(node); index.isValid())
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.back().topLeft(), QItemSelectionModel::NoUpdate);
        const QModelIndex active = selection.back().topLeft();
        scrollTo(active,
                 viewport()->rect().contains(visualRect(active).center()) ? EnsureVisible : PositionAtCenter);
    }
}

void NodeView::publishSelection() {
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QList<NodeId> nodes;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        nodes.append(m_model.nodeAt(m_filtered.mapToSource(index)));
    m_document.selectNodes(nodes);
}

} // namespace keyloom
