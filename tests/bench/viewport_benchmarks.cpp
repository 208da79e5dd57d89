#include "core/document/document.h"
#include "core/document/playback.h"
#include "core/render/offscreen.h"
#include "tests/support/scenes.h"
#include "widgets/controls/control_panel.h"
#include "widgets/outliner/node_view.h"

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Levers in a grid, each on a control of its own and with a mesh of its own.
Scene levers(int count) {
    Scene scene;
    for (int index = 0; index < count; ++index) {
        const NodeId node =
            scene.nodes.add({.rest = {.location = {index % 50 - 25, (index - index % 50) / 50.0 - 20, 0}}});
        scene.parts.append({node, triangleMesh(0.5F)});
        Clip& clip =
            scene.clips.emplace_back(Clip{.control = QString("sim/lever[%1]").arg(index), .range = {0, 1}});
        clip.setCurve({node, Channel::RotationZ}, Curve::linear({0, 1}, {0, 1}, {.input = InputKind::Control}));
    }
    return scene;
}

/// Posing, and every call to OpenGL. Mesa takes and checks the calls, and is told to draw nothing, so the size of
/// a part's mesh makes no difference.
void viewportFrame(benchmark::State& state) {
    qputenv("GALLIUM_NOOP", "1");
    const auto renderer = OffscreenRenderer::create({16, 16});
    qunsetenv("GALLIUM_NOOP");
    if (!renderer)
        return state.SkipWithError("no OpenGL");
    const Rig rig(levers(int(state.range(0))));
    Moment moment;
    for (const Clip& clip : rig.scene().clips)
        moment.controls.insert(clip.control, 0.4);
    const Camera camera{.distance = 100, .size = {16, 16}};
    // The first frame uploads the meshes and compiles the shaders.
    (*renderer)->draw({rig.scene(), rig.pose(moment), camera});
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize((*renderer)->draw({rig.scene(), rig.pose(moment), camera}));
}
BENCHMARK(viewportFrame)->Arg(2'000)->Arg(20'000)->Unit(benchmark::kMillisecond);

/// One step of a slider: the pose, and the panel's picture.
void moveOneOfManyControls(benchmark::State& state) {
    Document document;
    Playback playback(document);
    ControlPanel panel(document, playback);
    panel.resize(280, 800);
    document.open(levers(5'000), {});
    double value = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        document.setControl("sim/lever[0]", value = 1 - value);
        benchmark::DoNotOptimize(document.pose());
        benchmark::DoNotOptimize(panel.grab());
    }
}
BENCHMARK(moveOneOfManyControls)->Unit(benchmark::kMillisecond);

/// Ten children to a node.
Scene bigTree(int count) {
    Scene scene;
    for (int index = 0; index < count; ++index)
        scene.nodes.add({.parent = NodeId((index + 9) / 10), .name = QString("node%1").arg(index)});
    return scene;
}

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
