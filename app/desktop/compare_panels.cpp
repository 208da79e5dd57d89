#include "app/desktop/panels.h"

namespace keyloom {

void addComparePanels(MainWindow& /*window*/) {}

} // namespace keyloom
