#include "core/edit/keys/keying.h"
#include "tests/support/dialogs.h"
#include "tests/support/menus.h"
#include "tests/support/motion_scenes.h"
#include "tests/support/obj8_text.h"
#include "widgets/problems/folder_panel.h"

#include <QHeaderView>

using namespace keyloom;
using namespace keyloom::test;

/// The Problems and Folder Check panels, in the real window.
class ProblemsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    Folder m_folder;

    QTreeWidget* list() const { return m_ui->find<QTreeWidget>("problemList"); }
    QString summary() const { return m_ui->find<QLabel>("problemSummary")->text(); }
    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<ProblemPanel>()->isUpToDate(), 60'000); }
    void show(const Scene& scene) const {
        m_ui->document().open(scene, {m_folder.filePath("walk.keyloom"), true});
        m_ui->key(Qt::Key_F7);
        settle();
    }
    static QPoint placeOf(const QTreeWidget* view, int row) {
        return view->visualRect(view->model()->index(row, 1)).center();
    }

private Q_SLOTS:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aClickJumpsAndAFixCanBeUndone() {
        Scene scene = walkingLeg();
        const TrackId id{scene.nodes.find("Foot"), Channel::LocationX};
        scene.clips.front().setCurve(id, denseCurve(90, [](double x) { return x == 40 ? 0.3 : x / 1000; }));
        show(scene);
        QCOMPARE(summary(), "Warnings: 1.");
        QVERIFY(m_ui->find<QLabel>("problemSummary")->width() > 100);
        m_ui->click(list()->viewport(), placeOf(list(), 0));
        QCOMPARE(m_ui->document().state().nodes, QList{id.object});
        QCOMPARE(m_ui->document().playhead(), 40.0);
        QVERIFY(isSelected(m_ui->document().state().keys, {id, 40}));
        QVERIFY_CONTAINS(m_ui->find<QLabel>("problemWhy")->text(), "flicker");

        auto* fix = m_ui->find<QPushButton>("fixProblem");
        QCoreApplication::processEvents();
        m_ui->click(fix, fix->rect().center());
        QCOMPARE_NEAR(m_ui->document().state().curve(id)->values()[40], 0.04, 1e-12);
        settle();
        QCOMPARE(list()->topLevelItemCount(), 0);
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_ui->document().scene() == scene);
        settle();
        QCOMPARE(list()->topLevelItemCount(), 1);
    }

    void survivalAndRulesAreAsked() {
        show(load(dataPath("rigs/limb.fbx")));
        auto* target = m_ui->find<QComboBox>("survivalTarget");
        for (int step = 0; step < target->count() && target->currentData() != "obj8"; ++step)
            m_ui->wheel(target, target->rect().center(), -1);
        settle();
        QVERIFY_CONTAINS(summary(), "No: its motion would change as X-Plane object");
        m_ui->whenAsked(choosing(m_folder.write("rules.json", R"({"budgets": {"bones": 1}})")));
        chooseFromMenu(*m_ui, "chooseRules");
        settle();
        QCOMPARE(list()->topLevelItem(0)->text(3), "budget.bones");
    }

    void aFolderIsATableThatSortsAndOpens() {
        const Folder delivery;
        delivery.write("a.obj", obj8Text(QByteArray("TRIS 0 3\n").repeated(10)));
        delivery.write("b.obj", obj8Text("ANIM_show 1 2 sim/lamp\nTRIS 0 3\nTRIS 0 3\n"));
        delivery.write("c.obj", obj8Text("TRIS 0 3\n"));
        m_ui->whenAsked(choosing(delivery.path()));
        chooseFromMenu(*m_ui, "checkFolder");
        auto* table = m_ui->find<QTreeWidget>("checkedFiles");
        QTRY_COMPARE_WITH_TIMEOUT(table->topLevelItemCount(), 3, 60'000);
        m_ui->activate();
        const auto order = [&] {
            return table->topLevelItem(0)->text(0) + table->topLevelItem(1)->text(0) +
                   table->topLevelItem(2)->text(0);
        };
        QCOMPARE(order(), "b.obja.objc.obj");
        QVERIFY(m_ui->find<QLabel>("folderSummary")->width() > 100);
        QVERIFY_CONTAINS(m_ui->find<QTreeWidget>("fileProblems")->topLevelItem(0)->text(1), "'sim/lamp'");
        m_ui->click(table->header()->viewport(), QPoint(table->header()->sectionViewportPosition(6) + 20, 8));
        QCOMPARE(order(), "c.objb.obja.obj");

        m_ui->doubleClick(table->viewport(), placeOf(table, 0));
        m_ui->waitForFiles();
        QVERIFY(m_ui->document().origin().path.endsWith("c.obj"));
        m_ui->whenAsked(choosing(m_folder.filePath("report.csv")));
        chooseFromMenu(*m_ui, "saveCheckReport");
        QVERIFY_CONTAINS(contents(m_folder.filePath("report.csv")), "b.obj,11,warning,obj8.show-without-hide");
    }
};

QTEST_MAIN(ProblemsTest)
#include "problems_test.moc"
