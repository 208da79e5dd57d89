#pragma once

#include <QStringList>

namespace keyloom {

/// What clicking or dragging a part does in a simulator. core/xplane lists the kinds and their values.
struct Manipulator {
    QString kind; ///< Empty if the part has none.
    QStringList values;
    QString tooltip;
    QStringList extras;         ///< Whole directives that refine it, such as a detent.
    bool followsMotion = false; ///< Its axis, pivot and range are derived from the part's motion at every export.
    bool operator==(const Manipulator&) const = default;
};

} // namespace keyloom
