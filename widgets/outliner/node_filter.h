#pragma once

#include "core/document/models/node_model.h"

#include <QSortFilterProxyModel>

namespace keyloom {

struct NodeCriteria {
    QString text; ///< In the name, in any case.
    std::optional<NodeModel::Kind> kind;
    bool isAnimated = false;
    bool operator==(const NodeCriteria&) const = default;
};

/// The nodes that meet the criteria, with their ancestors.
class NodeFilter final : public QSortFilterProxyModel {
public:
    explicit NodeFilter(NodeModel& model);

    const NodeCriteria& criteria() const { return m_criteria; }
    void setCriteria(const NodeCriteria& criteria);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    NodeCriteria m_criteria;
};

} // namespace keyloom
