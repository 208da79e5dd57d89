#pragma once

#include <QString>

class QWidget;

namespace keyloom {

/// What is chosen once and holds from the next start.
struct Preferences {
    QString language; ///< Empty to follow the system.
    bool isLight = false;

    static Preferences stored();
    void store() const;
};

void editPreferences(QWidget* parent);

} // namespace keyloom
