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
    struct Number {
        const char* name;
        QString label;
        std::function<double(const Sprite&)> get;
        std::function<void(Sprite&, double)> set;
    };

    QWidget* numbers(const QString& title, const QList<Number>& numbers);
    /// Null if the active node has none.
    const Sprite* sprite() const;
    void showSprite();

    Document& m_document;
    QLabel* m_picture;
    QCheckBox* m_visible;
    ColourButton* m_tint;
    QWidget* m_source = nullptr;
    QList<std::pair<NumberField*, Number>> m_numbers;
};

} // namespace keyloom
