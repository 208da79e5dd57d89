#include "app/desktop/panels.h"
#include "widgets/curves/curve_editor.h"
#include "widgets/timeline/transport.h"

namespace keyloom {

void addAnimationPanels(MainWindow& window) {
    Document& document = window.document();
    auto* curves = new CurveEditor(document);
    auto* transport = new Transport(document, window.playback(), &window);
    window.addToolBar(Qt::BottomToolBarArea, transport);
    window.addPanel({"curves", MainWindow::tr("Curves"), Place::Bottom}, curves);
    window.addMenu(curves->menu());
    window.addMenu(transport->menu());
}

} // namespace keyloom
