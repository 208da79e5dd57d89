#pragma once

#include "core/document/document.h"

class QMenu;
class QToolBar;

namespace keyloom {

/// The choice of scene and of material variant, as submenus and as buttons. Each shows only for a file that has
/// something to choose.
void addAlternativeMenus(Document& document, QMenu* menu, QToolBar* bar);

} // namespace keyloom
