#include "app/desktop/panels.h"
#include "widgets/inspector/inspector.h"
#include "widgets/outliner/outliner.h"
#include "widgets/viewport/viewport_panel.h"

namespace keyloom {

void addScenePanels(MainWindow& window) {
    Document& document = window.document();
    auto* viewport = new ViewportPanel(document);
    window.setViewport(viewport);
    window.addMenu(viewport->menu());
    window.addPanel({"outliner", MainWindow::tr("Outliner"), Place::Left}, new Outliner(document));
    window.addPanel({"inspector", MainWindow::tr("Inspector"), Place::Right}, new Inspector(document));
}

} // namespace keyloom
