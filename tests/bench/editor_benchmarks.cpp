// The editors with a million keys, at 1600 x 600. Each takes the number of curves that the keys are spread over.
#include "core/edit/keys/keying.h"
#include "tests/bench/big_scenes.h"
#include "widgets/curves/curve_canvas.h"
#include "widgets/curves/dope_sheet.h"
#include "widgets/curves/key_editors.h"
#include "widgets/inspector/inspector.h"
#include "widgets/style/theme.h"
#include "widgets/timeline/time_slider.h"
#include "widgets/timeline/transport.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

const int keyCount = 1'000'000 * benchScale();

/// All that follows an edit of keys but the viewport, on show at once.
struct Editors {
    explicit Editors(int curves) {
        static const bool isThemed = (theme::apply(), theme::applyStyleSheet(), true);
        benchmark::DoNotOptimize(isThemed);
        document.open(millionKeys(curves), {});
        editors.context().model().setListsAll(true);
        transport.resize(1600, 40);
        for (QWidget* panel : {curvePanel.get(), sheetPanel.get(), static_cast<QWidget*>(&inspector),
                               static_cast<QWidget*>(&transport)})
            panel->show();
        sheetPanel->findChild<ChannelList*>()->expandAll();
        for (KeyCanvas* canvas : {static_cast<KeyCanvas*>(graph), sheet})
            canvas->window()->resize(canvas->window()->size() + QSize(1600, 600) - canvas->size());
        settle();
    }

    void settle() {
        benchmark::DoNotOptimize(document.pose());
        QApplication::sendPostedEvents();
        QApplication::processEvents();
        while (!isSettled())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    bool isSettled() {
        const auto isDone = [](const auto* view) { return !view->isVisible() || view->isComplete(); };
        return !document.worker().isRunning() && isDone(graph) && isDone(sheet) && isDone(slider);
    }

    Document document;
    Playback playback{document};
    KeyEditors editors{document, playback};
    std::unique_ptr<QWidget> sheetPanel{editors.sheetPanel()};
    std::unique_ptr<QWidget> curvePanel{editors.curvePanel()};
    CurveCanvas* graph = curvePanel->findChild<CurveCanvas*>();
    KeyCanvas* sheet = sheetPanel->findChild<DopeSheet*>();
    Inspector inspector{document};
    Transport transport{document, playback, editors.context().model(), nullptr};
    TimeSlider* slider = transport.findChild<TimeSlider*>();
};

/// Also reports the slowest round, since one late frame is felt. `prepare` is not timed.
void measure(
    benchmark::State& state, const std::function<void()>& work, const std::function<void()>& prepare = [] {}) {
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        prepare();
        state.ResumeTiming();
        QElapsedTimer clock;
        clock.start();
        work();
        worst = std::max(worst, double(clock.nsecsElapsed()) / 1e6);
    }
    state.counters["worst_ms"] = worst;
}

/// The second argument magnifies time, and the third selects all keys.
template <typename Canvas>
void repaint(benchmark::State& state, Canvas* Editors::*which) {
    Editors ui(int(state.range(0)));
    KeyCanvas* canvas = ui.*which;
    if (state.range(2) != 0)
        ui.document.selectKeys(allKeysOf(ui.document.state(), canvas->tracks()));
    GraphView view = canvas->view();
    view.input.zoom(double(state.range(1)), 800);
    ui.settle();
    double step = 1;
    measure(state, [&] {
        // Back and forth by a pixel, so that nothing of the last picture can be used again.
        view.input.pan(step = -step);
        canvas->setView(view);
        canvas->repaint();
        if (!canvas->isComplete())
            ui.settle();
    });
}

void repaintCurves(benchmark::State& state) {
    repaint(state, &Editors::graph);
}

void repaintDopeSheet(benchmark::State& state) {
    repaint(state, &Editors::sheet);
}

void everyZoom(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"curves", "zoom", "selected"})->ArgsProduct({{300}, {1, 3, 8, 30, 200, 5000}, {0, 1}});
    bench->ArgsProduct({{1}, {1, 1000}, {0, 1}})
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime();
}
BENCHMARK(repaintCurves)->Apply(everyZoom);
BENCHMARK(repaintDopeSheet)->Apply(everyZoom);

/// The second argument is how many keys move, and the third how many curves they are taken from. The fourth shows
/// the dope sheet too, which in the window starts as a tab behind the curve editor.
void dragKeys(benchmark::State& state) {
    Editors ui(int(state.range(0)));
    ui.sheetPanel->setVisible(state.range(3) != 0);
    const QList<TrackId> tracks = ui.graph->tracks().mid(0, state.range(2));
    const Range all = ui.document.state().activeClip().range;
    const double length = 4.0 * double(state.range(1)) / double(tracks.size());
    const double first = std::max(0.0, (all.length() - length) / 2);
    ui.document.selectKeys(keysIn(ui.document.state(), tracks, {first, first + length}));
    ui.settle();
    ui.graph->startTransform(KeyTransform::Move);
    int step = 0;
    const auto move = [&] {
        // Never back at the start, where there would be nothing to do.
        const QPointF place = step == 0 ? QPointF(799, 299) : QPointF(800 + step % 7, 300 + step % 5);
        QMouseEvent event(QEvent::MouseMove, place, place, Qt::NoButton, {}, {});
        QApplication::sendEvent(ui.graph, &event);
        ui.settle();
        ++step;
    };
    move();
    measure(state, move);
    state.counters["keys"] = double(countSelected(ui.document.state().keys));
}
BENCHMARK(dragKeys)
    ->ArgNames({"curves", "keys", "from", "sheet"})
    ->ArgsProduct({{300}, {10'000}, {3, 300}, {0, 1}})
    ->Args({300, keyCount, 300, 1})
    ->ArgsProduct({{1}, {10'000, keyCount}, {1}, {1}})
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();

void selectAllKeys(benchmark::State& state) {
    Editors ui(int(state.range(0)));
    const auto running = [&](const char* action) {
        return [&ui, action] {
            ui.curvePanel->findChild<QAction*>(action)->trigger();
            ui.settle();
        };
    };
    measure(state, running("selectAllKeys"), running("selectNoKeys"));
}
BENCHMARK(selectAllKeys)
    ->ArgName("curves")
    ->Arg(300)
    ->Arg(1)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();

/// Each round undoes, or redoes, a move of all the keys.
void undoAndRedo(benchmark::State& state) {
    Editors ui(int(state.range(0)));
    ui.document.selectKeys(allKeysOf(ui.document.state(), ui.graph->tracks()));
    ui.document.run("moveKeys", {{"time", 3}, {"value", 1}});
    ui.settle();
    measure(state, [&] {
        ui.document.history().setIndex(1 - ui.document.history().index());
        ui.settle();
    });
}
BENCHMARK(undoAndRedo)
    ->ArgName("curves")
    ->Arg(300)
    ->Arg(1)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime();

} // namespace
