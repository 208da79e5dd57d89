#pragma once

#include "core/scene/math.h"

#include <QToolButton>

namespace keyloom {

/// A swatch that opens a colour dialog. Colours are as on screen, from 0 to 1.
class ColourButton final : public QToolButton {
    Q_OBJECT

public:
    explicit ColourButton(const QString& title);

    void setColour(const Vec3& colour);

Q_SIGNALS:
    void chosen(const keyloom::Vec3& colour);

private:
    QColor m_colour;
};

} // namespace keyloom
