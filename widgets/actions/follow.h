#pragma once

#include "core/document/document.h"

class QWidget;

namespace keyloom {

/// As connecting to Document::changed(), but while the view's panel is closed the changes pile up, and `refresh`
/// hears of them all when it opens.
void followWhileShown(QWidget* view, const Document& document, const std::function<void(Changes)>& refresh);

} // namespace keyloom
