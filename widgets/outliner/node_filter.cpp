#include "widgets/outliner/node_filter.h"

namespace keyloom {

NodeFilter::NodeFilter(NodeModel& model) {
    setSourceModel(&model);
    setRecursiveFilteringEnabled(true);
}

void NodeFilter::setCriteria(const NodeCriteria& criteria) {
    // Starting afresh is linear, where taking rows out one run at a time is not.
    QAbstractItemModel* source = sourceModel();
    setSourceModel(nullptr);
    m_criteria = criteria;
    setSourceModel(source);
}

bool NodeFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    const QModelIndex index = sourceModel()->index(row, 0, parent);
    return (m_criteria.text.isEmpty() ||
            index.data(Qt::EditRole).toString().contains(m_criteria.text, Qt::CaseInsensitive)) &&
           (!m_criteria.kind || index.data(NodeModel::KindRole).toInt() == int(*m_criteria.kind)) &&
           (!m_criteria.isAnimated || index.data(NodeModel::AnimatedRole).toBool());
}

} // namespace keyloom
