#pragma once

#include "core/document/document.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace keyloom {

/// The controls that move the active node, and the rules that hide and show it: its own, and those of the nodes
/// above it.
class ControlSection final : public QWidget {
    Q_OBJECT

public:
    explicit ControlSection(Document& document, QWidget* parent = nullptr);

private:
    void rebuild();
    void addDriver(QBoxLayout* layout, NodeId node, const Clip& clip);
    void addRule(QBoxLayout* layout, NodeId node, qsizetype index);
    void addNewRule();
    void editRule(NodeId node, qsizetype index, const std::function<void(QList<VisibilityRule>&)>& change);
    /// A field for a control's name. `commit` may refuse it, and the field then says why.
    QLineEdit* controlField(const QString& name, const std::function<Status(const QString&)>& commit);

    Document& m_document;
    QWidget* m_rows = nullptr;
};

} // namespace keyloom
