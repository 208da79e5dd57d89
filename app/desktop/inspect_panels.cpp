#include "app/desktop/panels.h"

namespace keyloom {

void addInspectPanels(MainWindow& /*window*/) {}

} // namespace keyloom
