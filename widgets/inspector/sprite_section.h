#pragma once

#include "widgets/inspector/channel_row.h"
#include "widgets/inspector/colour_button.h"

#include <QCheckBox>

namespace keyloom {

/// The active node's picture: its size, pivot, source rectangle, sort, visibility and tint.
class SpriteSection final : public QWidget {
    Q_OBJECT

public:
    explicit SpriteSection(Document& document, QWidget* parent = nullptr);

private:
    /// Fields for the next `count` properties of the changeSprite command.
    QWidget* numbers(const QString& title, int count);
    /// Null if the active node has none.
    const Sprite* sprite() const;
    void showSprite();

    Document& m_document;
    QLabel* m_picture;
    QCheckBox* m_visible;
    ColourButton* m_tint;
    QWidget* m_source = nullptr;
    QList<NumberField*> m_numbers; ///< In the order of spriteNumber().
};

} // namespace keyloom
