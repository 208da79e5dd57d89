#pragma once

#include <QString>

namespace keyloom::test {

/// Opens each big scene in the real window, runs every command and the common gestures on all of it, and prints
/// those that kept the window from its events for long. The arguments are patterns for the names of scenes and
/// steps.
void reportStalls(const QString& scenes, const QString& steps);

} // namespace keyloom::test
