#include "core/base/language.h"
#include "core/commands/registry.h"
#include "core/document/tool_session.h"
#include "tests/support/panel_tour.h"
#include "widgets/fields/layout_boundary.h"
#include "widgets/fields/number_field.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QScrollArea>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

using namespace keyloom;
using namespace keyloom::test;

/// On a 1366x768 screen, in every language, no panel needs more width than it has.
class PanelWidthsTest : public QObject {
    Q_OBJECT

    /// What a window manager leaves of that screen.
    static constexpr QSize room{1366, 700};

    static bool isCut(const QWidget* widget) {
        if (const auto* area = qobject_cast<const QScrollArea*>(widget))
            return area->widget() && area->widget()->width() > area->viewport()->width();
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            return !label->wordWrap() && !label->text().isEmpty() && label->sizeHint().width() > label->width();
        if (const auto* number = qobject_cast<const NumberField*>(widget))
            return number->fontMetrics().horizontalAdvance(number->text()) > number->width() - 16;
        if (const auto* line = qobject_cast<const QLineEdit*>(widget))
            return line->fontMetrics().horizontalAdvance(line->placeholderText()) > line->width() - 16;
        // What a file calls its clips and materials can be any length.
        if (const auto* combo = qobject_cast<const QComboBox*>(widget))
            return combo->objectName() != "clips" && !combo->objectName().startsWith("material") &&
                   combo->fontMetrics().horizontalAdvance(combo->currentText()) > combo->width() - 32;
        if (const auto* header = qobject_cast<const QHeaderView*>(widget);
            header && header->orientation() == Qt::Horizontal) {
            for (int column = 0; column < header->count(); ++column) {
                if (!header->isSectionHidden(column) &&
                    header->fontMetrics().horizontalAdvance(
                        header->model()->headerData(column, Qt::Horizontal).toString()) >
                        header->sectionSize(column) - 12)
                    return true;
            }
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            return tabs->sizeHint().width() > tabs->width();
        if (widget->objectName() == "qt_toolbar_ext_button" || widget->objectName() == "qt_menubar_ext_button")
            return true;
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        return button && !button->text().isEmpty() && button->sizeHint().width() > button->width();
    }

    static QStringList cutIn(const QWidget* panel, const QString& place) {
        QStringList faults;
        for (const QWidget* widget : panel->findChildren<const QWidget*>() + QList{panel}) {
            if (widget->isVisible() && isCut(widget))
                faults << QString("%1: %2 %3 '%4' needs %5 of %6")
                              .arg(place, widget->metaObject()->className(), widget->objectName(),
                                   widget->property("text").toString() + widget->property("currentText").toString())
                              .arg(widget->sizeHint().width())
                              .arg(widget->width());
        }
        if (panel->window()->size() != room)
            faults << QString("%1 widens the window to %2x%3")
                          .arg(place)
                          .arg(panel->window()->width())
                          .arg(panel->window()->height());
        return faults;
    }

    static void settle() {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
    }

    static QStringList cutInToolForms(WindowDriver& ui) {
        QStringList faults;
        for (const EditCommand& command : allCommands()) {
            const QAction* action = ui.find<QAction>(command.id);
            if (!action || !action->isEnabled() ||
                !std::ranges::any_of(command.parameters({}), &Parameter::isInForms))
                continue;
            ui.find<ToolSession>()->start(command.id);
            settle();
            faults += cutIn(ui.find<QDockWidget>("tools"), command.id);
            ui.find<ToolSession>()->cancel();
        }
        return faults;
    }

private Q_SLOTS:
    void nothingIsCutOff() {
        useLanguage(forcedLanguage());
        WindowDriver ui;
        // Previews are of no interest here.
        ui.document().setPatience({});
        ui.window().setUpdatesEnabled(false);
        ui.window().resize(room);
        QTRY_COMPARE(ui.window().size(), room);
        QStringList faults;
        for (const char* sample :
             {"gear.glb", "playground.ani", "landing_gear.obj", "pip.json", "porter.keyloom", "shot.keyloom"}) {
            openWithASelection(ui, sample);
            ui.window().workspaces().reset();
            settle();
            for (const QWidget* bar : ui.window().findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                if (!qobject_cast<const QDockWidget*>(bar) && !bar->isWindow())
                    faults += cutIn(bar, bar->metaObject()->className());
            }
            forEachDock(ui, [&](QDockWidget* dock) { faults += cutIn(dock, dock->objectName()); });
            faults += cutIn(ui.window().centralWidget(), "the middle");
        }
        faults += cutInToolForms(ui);
        openWithASelection(ui, "playground.ani");
        faults += cutInToolForms(ui);
        for (const Workspace workspace : {Workspace::Inspect, Workspace::Compare}) {
            ui.window().workspaces().show(workspace);
            settle();
            faults += cutIn(ui.window().centralWidget(), "the middle");
        }
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void aLabelInALayoutBoundaryGetsTheLinesItNeeds() {
        QWidget panel;
        auto* layout = new QVBoxLayout(&panel);
        auto* bounded = new QLabel("One line");
        auto* plain = new QLabel("One line");
        bounded->setWordWrap(true);
        plain->setWordWrap(true);
        layout->addWidget(new LayoutBoundary(bounded));
        layout->addWidget(plain);
        layout->addStretch(1);
        panel.setFixedSize(160, 600);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        const QSize oneLine = plain->size();
        QCOMPARE(bounded->size(), oneLine);

        // The plain label shows the size that is due, and changes last so that it lays nothing out for the other.
        const QString text = QString("word ").repeated(20);
        bounded->setText(text);
        settle();
        const QSize grown = bounded->size();
        plain->setText(text);
        settle();
        QVERIFY(plain->height() > oneLine.height());
        QCOMPARE(grown, plain->size());

        bounded->setText("One line");
        settle();
        QCOMPARE(bounded->size(), oneLine);
    }

    void inEveryOtherLanguage_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"de", "es", "zh_CN"})
            QTest::newRow(language) << language;
    }

    /// The registry takes its words once, so each language needs a process.
    void inEveryOtherLanguage() {
        QFETCH(const QString, language);
        QVERIFY(languageCodes().contains(language));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("KEYLOOM_LANGUAGE", language);
        QProcess other;
        other.setProcessEnvironment(environment);
        other.start(QCoreApplication::applicationFilePath(), {"nothingIsCutOff"});
        QVERIFY(other.waitForFinished(280'000));
        QVERIFY2(other.exitStatus() == QProcess::NormalExit && other.exitCode() == 0,
                 other.readAllStandardOutput());
    }
};

QTEST_MAIN(PanelWidthsTest)
#include "panel_widths_test.moc"
