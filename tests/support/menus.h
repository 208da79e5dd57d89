#pragma once

#include "tests/support/window_driver.h"

#include <QMenuBar>

namespace keyloom::test {

/// Opens the menu of the menu bar that has the action of this name, and clicks the action.
inline void chooseFromMenu(WindowDriver& ui, const char* name) {
    auto* action = ui.find<QAction>(name);
    QMenuBar* bar = ui.window().menuBar();
    for (QAction* title : bar->actions()) {
        if (QMenu* menu = title->menu(); menu && menu->actions().contains(action)) {
            ui.click(bar, bar->actionGeometry(title).center());
            QVERIFY(QTest::qWaitForWindowExposed(menu));
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
    }
    QFAIL("no menu has that entry");
}

} // namespace keyloom::test
