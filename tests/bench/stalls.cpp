#include "tests/bench/stalls.h"

#include "core/edit/keys/key_commands.h"
#include "tests/bench/big_scenes.h"
#include "tests/support/window_driver.h"
#include "widgets/timeline/time_slider.h"
#include "widgets/views/scene_view.h"

#include <QAbstractItemView>
#include <QActionGroup>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>
#include <QTimer>

namespace keyloom::test {
namespace {

constexpr qint64 longestAllowed = 100;
/// How long a dialog stays open, or a worker runs, before it is cancelled.
constexpr int milliseconds = 400;

class StallFinder {
public:
    explicit StallFinder(const QString& steps) : m_steps(steps) {
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { beat(); });
        m_heartbeat.start(1);
        m_sinceBeat.start();
    }

    void visit(const QString& path) {
        printf("%s\n", qPrintable(QFileInfo(path).fileName()));
        m_count = m_stalls = 0;
        const auto load = [&] {
            m_ui.window().files().open(path);
            while (m_ui.window().files().loading().isRunning())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        const auto open = [&] {
            load();
            pass(milliseconds);
        };
        if (!step("open", open))
            open();
        m_ui.window().playback().setPlaying(false);
        for (const char* tool : {"toolMove", "toolBone"}) {
            step(tool + QString(" straight after opening"), [&] {
                load();
                m_ui.window().playback().setPlaying(false);
                m_ui.find<QAction>(tool)->trigger();
                dragIn(viewport(), {0.45, 0.4}, {0.55, 0.6});
                m_ui.document().history().setIndex(0);
                m_ui.find<QAction>("toolSelect")->trigger();
            });
        }
        useMouse();
        for (const QString& name : commandNames())
            runCommand(name);
        printf("  %d of %d steps took longer than %lld ms\n", m_stalls, m_count, longestAllowed);
    }

private:
    void beat() {
        m_longest = std::max(m_longest, m_sinceBeat.restart());
        QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                          : QApplication::activeModalWidget();
        // A progress dialog is left to end by itself.
        if (open && open != m_lastOpen && !open->inherits("QProgressDialog"))
            QTimer::singleShot(milliseconds, open, &QWidget::close);
        m_lastOpen = open;
    }

    void pass(int time) {
        QEventLoop loop;
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// Lets the window show what has happened, and its workers report.
    void settle() {
        pass(8);
        pass(8);
        const QList<Task*> tasks = m_ui.window().findChildren<Task*>();
        for (int waited = 0; waited < milliseconds && std::ranges::any_of(tasks, &Task::isRunning); waited += 20)
            pass(20);
        // The views that follow later belong to this step too.
        const auto isBehind = [](const auto* view) {
            return !view->visibleRegion().isEmpty() && !view->isComplete();
        };
        while (!m_ui.document().isSettled() || isBehind(m_ui.canvas()) || isBehind(m_ui.find<TimeSlider>()))
            pass(8);
        pass(8);
    }

    /// Returns whether the step is wanted.
    bool step(const QString& name, const std::function<void()>& work) {
        const bool isWanted = m_steps.match(name).hasMatch();
        if (isWanted)
            measure(name, work);
        return isWanted;
    }

    void measure(const QString& name, const std::function<void()>& work) {
        m_longest = 0;
        m_sinceBeat.restart();
        work();
        settle();
        ++m_count;
        m_stalls += m_longest > longestAllowed ? 1 : 0;
        if (m_longest > longestAllowed || !m_steps.pattern().isEmpty())
            printf("  %6lld ms  %s\n", m_longest, qPrintable(name));
        fflush(stdout);
    }

    void dragIn(QWidget* widget, QPointF from, QPointF to) {
        const auto at = [&](QPointF share) {
            return QPointF(share.x() * widget->width(), share.y() * widget->height());
        };
        m_ui.press(widget, at(from));
        for (const double share : {0.3, 0.6, 1.0}) {
            settle();
            m_ui.hover(widget, at(from + (to - from) * share));
        }
        settle();
        m_ui.release(widget, at(to));
    }

    QWidget* viewport() { return m_ui.window().centralWidget()->findChild<SceneView*>(); }

    void useMouse() {
        QWidget* viewport = this->viewport();
        step("click in the viewport", [&] { m_ui.click(viewport, viewport->rect().center()); });
        step("drag in the viewport", [&] { dragIn(viewport, {0.1, 0.2}, {0.9, 0.9}); });
        step("select all nodes", [&] { selectNodes(); });
        step("scrub", [&] { dragIn(m_ui.find<TimeSlider>(), {0.2, 0.5}, {0.8, 0.5}); });
        step("box select keys", [&] { dragIn(m_ui.canvas(), {0.2, 0.15}, {0.9, 0.95}); });
        for (const char* view : {"viewNormalised", "viewStacked"})
            useValueView(view);
        for (const auto& [name, kind] : {std::pair("move", KeyTransform::Move),
                                         {"scale", KeyTransform::Scale},
                                         {"ripple", KeyTransform::Ripple}})
            step(name + QString(" all keys"),
                 [&, chosen = kind] { steer(m_ui.canvas(), [&] { m_ui.canvas()->startTransform(chosen); }); });
        for (const char* name : {"grabPose", "rotatePose", "scalePose"})
            step(name + QString(" with the pointer"),
                 [&] { steer(viewport, [&] { m_ui.find<QAction>(name)->trigger(); }); });
        for (QDockWidget* dock : m_ui.window().findChildren<QDockWidget*>())
            browse(*dock);
        m_ui.window().workspaces().reset();
    }

    /// These views scale each curve by its own extent.
    void useValueView(const QString& name) {
        KeyCanvas* canvas = m_ui.canvas();
        const auto inView = [&](const char* what, const std::function<void()>& work) {
            step(name + what, [&] {
                selectAll();
                m_ui.find<QAction>(name)->trigger();
                settle();
                work();
                settle();
                m_ui.find<QAction>("viewAbsolute")->trigger();
            });
        };
        inView(", zoom", [&] { m_ui.wheel(canvas, {200, 60}, 2); });
        inView(", click", [&] { m_ui.click(canvas, canvas->rect().center()); });
        inView(", move keys", [&] { steer(canvas, [&] { canvas->startTransform(KeyTransform::Move); }); });
    }

    /// Searches, scrolls, clicks and selects all in each list and canvas of a panel.
    void browse(QDockWidget& dock) {
        const QString name = "browse " + dock.objectName();
        step(name, [&] {
            selectAll();
            dock.show();
            dock.raise();
        });
        QList<QPointer<QWidget>> widgets;
        for (QWidget* widget : dock.findChildren<QWidget*>())
            widgets.append(widget);
        for (const QPointer<QWidget>& widget : std::as_const(widgets)) {
            if (!widget || widget->visibleRegion().isEmpty())
                continue;
            if (auto* field = qobject_cast<QLineEdit*>(widget); field && field->isClearButtonEnabled()) {
                step(name + ", search", [&] { field->setText("1"); });
                step(name + ", clear the search", [&] { field->clear(); });
            } else if (auto* list = qobject_cast<QAbstractItemView*>(widget);
                       list && !list->inherits("QHeaderView")) {
                step(name + ", scroll", [&] { m_ui.wheel(list->viewport(), {40, 30}, -20); });
                step(name + ", click", [&] { m_ui.click(list->viewport(), {70, 30}); });
                step(name + ", select all", [&] { list->selectAll(); });
                step(name + ", select none", [&] { list->clearSelection(); });
            } else if (qobject_cast<KeyCanvas*>(widget)) {
                step(name + ", zoom", [&] { m_ui.wheel(widget, {200, 60}, 2); });
                step(name + ", box", [&] { dragIn(widget, {0.02, 0.15}, {0.9, 0.95}); });
                step(name + ", click", [&] { m_ui.click(widget, widget->rect().center()); });
            }
        }
        m_ui.document().history().setIndex(0);
    }

    /// A move that follows the pointer, is confirmed, and is then undone.
    void steer(QWidget* widget, const std::function<void()>& start) {
        selectAll();
        m_ui.hover(widget, widget->rect().center());
        settle();
        start();
        for (const int offset : {10, 20, 30, 40}) {
            settle();
            m_ui.hover(widget, widget->rect().center() + QPoint(offset, offset / 2));
        }
        settle();
        m_ui.key(Qt::Key_Return);
        settle();
        m_ui.document().history().setIndex(0);
    }

    QStringList commandNames() {
        QStringList names;
        for (const QAction* action : m_ui.window().findChildren<QAction*>())
            names.append(action->objectName());
        // These leave the scene.
        for (const char* name : {"", "quit", "new3d", "new2d", "nextFile", "previousFile"})
            names.removeAll(QLatin1String(name));
        names.removeDuplicates();
        return names.filter(m_steps);
    }

    void selectNodes() {
        QList<NodeId> nodes;
        for (const Node& node : m_ui.document().scene().nodes)
            nodes.append(node.id);
        m_ui.document().selectNodes(nodes);
    }

    void selectAll() {
        selectNodes();
        m_ui.document().selectKeys(allKeysOf(m_ui.document().state(), m_ui.canvas()->tracks()));
        settle();
    }

    /// With everything selected. The command is undone, and a setting that it changed is put back.
    void runCommand(const QString& name) {
        Document& document = m_ui.document();
        selectAll();
        const QPointer<QAction> action = m_ui.find<QAction>(name);
        if (!action || !action->isEnabled())
            return;
        const bool wasChecked = action->isChecked();
        QAction* chosen = action->actionGroup() ? action->actionGroup()->checkedAction() : nullptr;
        step(name, [&] { action->trigger(); });
        document.cancelGesture();
        m_ui.activate();
        m_ui.key(Qt::Key_Escape);
        if (document.history().index() > 0)
            measure(name + ", undone", [&] { document.history().setIndex(0); });
        if (action && action->isChecked() != wasChecked)
            (chosen ? chosen : action.data())->trigger();
        m_ui.window().playback().setPlaying(false);
        m_ui.window().workspaces().show(Workspace::Animate);
    }

    WindowDriver m_ui;
    QRegularExpression m_steps;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    QPointer<QWidget> m_lastOpen;
    qint64 m_longest = 0;
    int m_count = 0;
    int m_stalls = 0;
};

} // namespace

void reportStalls(const QString& scenes, const QString& steps) {
    // What a GPU would do beside the window does not count.
    qputenv("GALLIUM_NOOP", "1");
    // With its thread, the driver that draws nothing keeps a part of every frame's memory.
    qputenv("GALLIUM_THREAD", "0");
    const Folder folder;
    const auto encoded = [](const char* name, const Scene& scene) {
        return formats().write(**formats().writerFor(name), scene, {name})->files.front().bytes;
    };
    const std::array<std::pair<const char*, std::function<QByteArray(const char*)>>, 8> files{
        {{"curves.keyloom", [&](const char* name) { return encoded(name, millionKeys(300)); }},
         {"one-curve.keyloom", [&](const char* name) { return encoded(name, millionKeys(1)); }},
         {"crowd.glb", [&](const char* name) { return encoded(name, millionLinearKeys()); }},
         {"many-curves.keyloom", [&](const char* name) { return encoded(name, crowd(10'000, 11)); }},
         {"grids.obj", [&](const char*) { return hingedGrids(2000); }},
         {"levers.keyloom", [&](const char* name) { return encoded(name, levers(5'000)); }},
         {"sprites.keyloom", [&](const char* name) { return encoded(name, largeSprites()); }},
         {"tree.keyloom", [&](const char* name) { return encoded(name, bigTree(100'000)); }}}};
    for (const auto& [name, bytesOf] : files) {
        if (QRegularExpression(scenes).match(name).hasMatch())
            StallFinder(steps).visit(folder.write(name, bytesOf(name)));
    }
}

} // namespace keyloom::test
