#pragma once

#include "core/curve/key.h"

#include <QLabel>

namespace keyloom {

/// A label that never reads its text as markup, since names come from files. `role` is "", "dim" or "heading".
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// Text that stays text in a tool tip.
QString plainToolTip(const QString& text);

} // namespace keyloom
