#pragma once

#include "widgets/inspector/channel_row.h"

#include <QCheckBox>
#include <QComboBox>

namespace keyloom {

/// The rest of a 3D node's transform: pivots, pre- and post-rotation, the geometric transform and the inherit mode.
/// It lists those that the active node uses, or all on request.
class PivotSection final : public QWidget {
    Q_OBJECT

public:
    explicit PivotSection(Document& document, QWidget* parent = nullptr);

private:
    struct Row {
        QWidget* widget = nullptr;
        std::function<bool(const Node&)> isUsed;
    };

    void addRow(QWidget* content, const std::function<bool(const Node&)>& isUsed);
    void addPivotRow(Channel first);
    void addGeometricRow(Property property, const char* parameter, const QString& title);
    void addInheritRow();
    void showNode();

    Document& m_document;
    QVBoxLayout* m_layout;
    QCheckBox* m_showsAll;
    QComboBox* m_inheritMode;
    QList<Row> m_rows;
    QMap<Channel, NumberField*> m_geometric;
    NodeId m_node = NodeId::None; ///< The one that the rows were chosen for.
};

} // namespace keyloom
