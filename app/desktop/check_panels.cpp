#include "app/desktop/panels.h"

namespace keyloom {

void addCheckPanels(MainWindow& /*window*/) {}

} // namespace keyloom
