#include "tests/support/window_driver.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

using namespace keyloom;
using namespace keyloom::test;

class AccessibilityTest : public QObject {
    Q_OBJECT

    WindowDriver m_ui;

    /// Qt's own pieces of a larger control are spoken of by that control's name.
    static bool isControl(const QWidget* widget) {
        for (const QWidget* above = widget->parentWidget(); above; above = above->parentWidget()) {
            if (qobject_cast<const QComboBox*>(above) || qobject_cast<const QLineEdit*>(above) ||
                qobject_cast<const QAbstractSpinBox*>(above) || above->inherits("QTabBar"))
                return false;
        }
        return !widget->objectName().startsWith("qt_") && !qobject_cast<const QHeaderView*>(widget) &&
               !widget->inherits("QTableCornerButton") &&
               (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
                qobject_cast<const QComboBox*>(widget) || qobject_cast<const QSlider*>(widget) ||
                qobject_cast<const QAbstractSpinBox*>(widget) || qobject_cast<const QAbstractItemView*>(widget));
    }

    static QString placeOf(const QWidget* widget) {
        return widget->parentWidget() ? placeOf(widget->parentWidget()) + '/' + widget->metaObject()->className()
                                      : "";
    }

private Q_SLOTS:
    void everyControlHasAName() {
        QStringList nameless;
        int controls = 0;
        for (const char* sample : {"playground.ani", "landing_gear.obj", "pip.json"}) {
            m_ui.open(samplePath(sample));
            m_ui.document().selectNodes({m_ui.document().scene().parts.back().node});
            QCoreApplication::processEvents();
            for (QWidget* widget : m_ui.window().findChildren<QWidget*>()) {
                // One that is hidden for now gets its name with its content.
                if (!isControl(widget) || widget->isHidden())
                    continue;
                ++controls;
                if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    nameless.append(placeOf(widget) + ' ' + widget->toolTip());
            }
        }
        nameless.removeDuplicates();
        QVERIFY(controls > 100);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
