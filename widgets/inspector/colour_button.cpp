#include "widgets/inspector/colour_button.h"

#include <QColorDialog>

namespace keyloom {

ColourButton::ColourButton(const QString& title) {
    setAccessibleName(title);
    setToolTip(title);
    setIconSize({26, 14});
    connect(this, &QToolButton::clicked, this, [this, title] {
        const QColor colour = QColorDialog::getColor(m_colour, this, title);
        if (colour.isValid() && colour.rgb() != m_colour.rgb())
            Q_EMIT chosen(Vec3(colour.red(), colour.green(), colour.blue()) / 255.0);
    });
}

void ColourButton::setColour(const Vec3& colour) {
    const glm::vec3 shown = glm::clamp(colour, 0.0, 1.0);
    const QColor wanted = QColor::fromRgbF(shown.r, shown.g, shown.b);
    if (std::exchange(m_colour, wanted) == wanted)
        return;
    QPixmap swatch(iconSize());
    swatch.fill(wanted);
    setIcon(swatch);
}

} // namespace keyloom
