#pragma once

#include "widgets/inspector/channel_row.h"

#include <QCheckBox>

namespace keyloom {

/// A 3D node's visibility, and the properties that a user gave it in another program.
class PropertySection final : public QWidget {
    Q_OBJECT

public:
    explicit PropertySection(Document& document, QWidget* parent = nullptr);

private:
    void showNode();
    void showVisibility();

    Document& m_document;
    QVBoxLayout* m_layout;
    QCheckBox* m_visible;
    QList<ChannelRow*> m_rows;
};

} // namespace keyloom
