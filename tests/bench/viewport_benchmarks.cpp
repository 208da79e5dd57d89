#include "core/document/document.h"
#include "core/document/playback.h"
#include "core/render/offscreen.h"
#include "tests/bench/big_scenes.h"
#include "tests/support/support.h"
#include "widgets/controls/control_panel.h"
#include "widgets/outliner/node_view.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// A control moves, then the pose and every call to OpenGL. Mesa takes and checks the calls, and is told to draw
/// nothing.
void viewportFrame(benchmark::State& state) {
    qputenv("GALLIUM_NOOP", "1");
    const auto renderer = OffscreenRenderer::create({16, 16});
    qunsetenv("GALLIUM_NOOP");
    if (!renderer)
        return state.SkipWithError("no OpenGL");
    Document document;
    document.open(load(Folder().write("in.obj", hingedGrids(int(state.range(0))))), {});
    for (const Clip& clip : document.scene().clips)
        document.setControl(clip.control, 0.4);
    const Camera camera{.distance = 100, .size = {16, 16}};
    double value = 0;
    const auto draw = [&] {
        document.setControl("bench/part[0]", value = 1 - value);
        benchmark::DoNotOptimize((*renderer)->draw({document.scene(), document.pose(), camera}));
    };
    // The first frame uploads the meshes and compiles the shaders.
    draw();
    for ([[maybe_unused]] const auto iteration : state)
        draw();
}
BENCHMARK(viewportFrame)->Arg(2'000)->Arg(20'000)->Unit(benchmark::kMillisecond);

/// One step of a slider: the pose, and the panel's picture.
void moveOneOfManyControls(benchmark::State& state) {
    Document document;
    Playback playback(document);
    ControlPanel panel(document, playback);
    panel.resize(280, 800);
    document.open(levers(5'000), {});
    document.setControl("sim/lever[0]", 0.5);
    double value = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        document.setControl("sim/lever[0]", value = 1 - value);
        benchmark::DoNotOptimize(document.pose());
        benchmark::DoNotOptimize(panel.grab());
    }
}
BENCHMARK(moveOneOfManyControls)->Unit(benchmark::kMillisecond);

/// Runs a step on an outliner of 100,000 nodes, and paints it.
template <typename Step>
void inBigOutliner(benchmark::State& state, Step step) {
    const Scene scene = bigTree(100'000);
    Document document;
    NodeView view(document, NodeModel::Scope::Scene);
    view.resize(280, 800);
    document.open(scene, {});
    int round = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        step(document, view, scene, round++);
        benchmark::DoNotOptimize(view.grab());
    }
}

void outlinerOpen(benchmark::State& state) {
    inBigOutliner(state, [](Document& document, NodeView&, const Scene& scene, int) { document.open(scene, {}); });
}
BENCHMARK(outlinerOpen)->Unit(benchmark::kMillisecond);

void outlinerSearch(benchmark::State& state) {
    inBigOutliner(state, [](Document&, NodeView& view, const Scene&, int round) {
        view.setFilter({round % 2 ? "node" : "777"});
    });
}
BENCHMARK(outlinerSearch)->Unit(benchmark::kMillisecond);

void outlinerSelectAll(benchmark::State& state) {
    inBigOutliner(state, [](Document& document, NodeView&, const Scene& scene, int round) {
        QList<NodeId> nodes;
        for (const Node& node : scene.nodes)
            nodes.append(node.id);
        document.selectNodes(nodes.mid(round % 2));
    });
}
BENCHMARK(outlinerSelectAll)->Unit(benchmark::kMillisecond);

} // namespace
