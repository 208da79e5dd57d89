#pragma once

#include "core/document/document.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace keyloom {

class NumberField;

/// The active node's name and channels at the playhead. Typing into an animated channel keys it.
class NodeSection final : public QWidget {
    Q_OBJECT

public:
    explicit NodeSection(Document& document, QWidget* parent = nullptr);

private:
    void addProperty(QGridLayout* grid, Property property, const QString& title);
    void showNode();
    void showValues();
    void keyProperty(Property property);
    NodeId node() const { return m_document.state().nodes.value(m_document.state().nodes.size() - 1); }
    Transform values() const;

    Document& m_document;
    QLabel* m_kind;
    QLineEdit* m_name;
    QLabel* m_rotationForm = nullptr;
    QLabel* m_world;
    std::array<NumberField*, transformChannelCount> m_fields{};
    std::array<QToolButton*, 3> m_keyButtons{};
    std::array<QIcon, 3> m_keyIcons;
};

} // namespace keyloom
