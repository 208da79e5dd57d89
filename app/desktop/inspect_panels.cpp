#include "app/desktop/panels.h"
#include "widgets/details/details_panel.h"
#include "widgets/source/source_panel.h"

namespace keyloom {

void addInspectPanels(MainWindow& window) {
    window.addPanel({"details", MainWindow::tr("Details"), Place::Right, Workspace::Inspect},
                    new DetailsPanel(window.document()));
    window.addPanel({"source", MainWindow::tr("Source"), Place::Bottom, Workspace::Inspect},
                    new SourcePanel(window.document()));
}

} // namespace keyloom
