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
    /// A field for a control's name, which goes to a command as `parameter`. If that refuses, the field says why.
    QLineEdit* controlField(const QString& name, const char* command, const Arguments& arguments,
                            const char* parameter);

    Document& m_document;
    QWidget* m_rows = nullptr;
};

} // namespace keyloom
