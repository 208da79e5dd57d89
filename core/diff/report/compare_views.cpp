#include "core/diff/report/compare_views.h"

#include "core/curve/evaluate.h"
#include "core/pose/geometry.h"
#include "core/pose/skinning.h"
#include "core/scene/properties.h"

#include <QSet>

#include <algorithm>

namespace keyloom {
namespace {

constexpr std::size_t mostKeysShown = 400;

double gapOf(const CurvePair& pair) {
    double gap = 0;
    for (std::size_t point = 0; point < pair.lines[0].size(); ++point)
        gap = std::max(gap, std::abs(pair.lines[0][point].value - pair.lines[1][point].value));
    return gap;
}

void sortByGap(std::vector<CurvePair>& pairs) {
    std::ranges::stable_sort(pairs, std::greater(), gapOf);
}

std::vector<CurvePair> ownCurves(const Comparison& comparison, const Finding& finding) {
    const ComparedInput& input = comparison.inputs[finding.input];
    const Scene& a = comparison.a;
    const Scene& b = comparison.b;
    const int clipA = input.isControl ? a.clipOfControl(input.name) : input.clipA;
    const int clipB = input.isControl ? b.clipOfControl(input.name) : input.clipB;
    std::vector<CurvePair> pairs;
    if (clipA < 0 || clipB < 0 || finding.nodeA == NodeId::None || finding.nodeB == NodeId::None ||
        a.source.format != b.source.format || a.clips[clipA].frameMap || b.clips[clipB].frameMap ||
        a.nodes[finding.nodeA].rotationForm != b.nodes[finding.nodeB].rotationForm)
        return pairs;
    for (const Track& ours : a.clips[clipA].tracksOf(finding.nodeA)) {
        const Track* theirs = b.clips[clipB].find({finding.nodeB, ours.id.channel});
        if (!theirs || theirs->curve == ours.curve)
            continue;
        const double factor = displayFactor(ours.id.channel, a.nodes[finding.nodeA].rotationForm);
        const std::array curves{ours.curve.get(), theirs->curve.get()};
        const std::array scales{1.0, input.framesOfB};
        CurvePair& pair = pairs.emplace_back(CurvePair{channelLabel(a, ours.id)});
        std::vector<double> inputs = finding.trace.inputs;
        for (const int side : {0, 1}) {
            for (std::size_t key = 0; key < curves[side]->size() && curves[side]->size() <= mostKeysShown; ++key) {
                const Point point = curves[side]->point(key);
                pair.keys[side].push_back({point.input / scales[side], point.value * factor});
                inputs.push_back(std::clamp(point.input / scales[side], finding.trace.inputs.front(),
                                            finding.trace.inputs.back()));
            }
        }
        std::ranges::sort(inputs);
        for (const int side : {0, 1}) {
            for (const double at : inputs)
                pair.lines[side].push_back({at, valueAt(*curves[side], at * scales[side]) * factor});
        }
    }
    sortByGap(pairs);
    return pairs;
}

} // namespace

std::vector<CurvePair> curvesOf(const Comparison& comparison, const Finding& finding) {
    const Trace& trace = finding.trace;
    if (trace.inputs.empty())
        return {};
    const bool isFlat = comparison.a.isFlat;
    std::vector<CurvePair> paths;
    for (int axis = 0; axis < (isFlat ? 2 : 3); ++axis) {
        const double factor = isFlat ? (axis == 1 ? -1 : 1) / comparison.a.metresPerUnit() : 1;
        CurvePair& path = paths.emplace_back(
            CurvePair{(isFlat ? Tr::tr("Worst point, %1 in pixels") : Tr::tr("Worst point, world %1 in metres"))
                          .arg("XYZ"[axis])});
        for (std::size_t step = 0; step < trace.inputs.size(); ++step) {
            path.lines[0].push_back({trace.inputs[step], trace.a[step][axis] * factor});
            path.lines[1].push_back({trace.inputs[step], trace.b[step][axis] * factor});
        }
    }
    sortByGap(paths);
    std::vector<CurvePair> all = ownCurves(comparison, finding);
    all.insert(all.end(), paths.begin(), paths.end());
    return all;
}

Box findingBounds(const Comparison& comparison, const PosePair& poses, const Finding* finding) {
    const bool isWhole = !finding || (finding->affectedA.isEmpty() && finding->affectedB.isEmpty());
    Box box;
    if (isWhole || !finding->affectedA.isEmpty())
        box.add(worldBounds(comparison.a, poses.a, isWhole ? QList<NodeId>() : finding->affectedA));
    if (isWhole || !finding->affectedB.isEmpty())
        box.add(worldBounds(comparison.b, poses.b, isWhole ? QList<NodeId>() : finding->affectedB));
    // Room for a little of what is around it; a light or a bare node has no size of its own.
    const Vec3 margin(box.diagonal() > 0 ? (isWhole ? 0 : 0.06 * box.diagonal()) : 0.3);
    return box.isEmpty() ? box : Box{box.min - margin, box.max + margin};
}

Camera facingFinding(Camera camera, const Finding& finding) {
    const auto worst = std::ranges::find(finding.trace.inputs, finding.at);
    if (worst == finding.trace.inputs.end())
        return camera;
    const auto index = std::size_t(worst - finding.trace.inputs.begin());
    const Vec3 apart = unitOrZero(finding.trace.b[index] - finding.trace.a[index]);
    if (std::abs(glm::dot(apart, camera.axes()[2])) > 0.7)
        camera.yaw -= pi / 2;
    return camera;
}

void showOnly(const Scene& scene, Pose& pose, const QList<NodeId>& nodes) {
    std::vector<bool> visible(pose.visible.size());
    for (const NodeId node : nodes)
        visible[scene.nodes.indexOf(node)] = pose.visible[scene.nodes.indexOf(node)];
    pose.visible = visible;
}

std::vector<Highlight> highlightsOf(const Scene& scene, const QList<NodeId>& nodes, const Vec3& colour) {
    const QSet<NodeId> wanted(nodes.begin(), nodes.end());
    std::vector<Highlight> highlights;
    for (int part = 0; part < scene.parts.size(); ++part) {
        if (wanted.contains(scene.parts[part].node))
            highlights.push_back({part, Vec4(colour, scene.isFlat ? 0.25 : 0.55)});
    }
    return highlights;
}

HeatMap heatOf(const Comparison& comparison, const PosePair& poses, double fullScale) {
    const Scene& a = comparison.a;
    const Scene& b = comparison.b;
    QSet<NodeId> affected;
    for (const Finding& finding : comparison.findings) {
        if (finding.kind <= FindingKind::Visibility)
            affected.unite({finding.affectedB.begin(), finding.affectedB.end()});
    }
    std::vector<std::optional<PosedPart>> theirs(a.parts.size());
    HeatMap heat;
    for (int index = 0; index < int(comparison.partnersOfB->size()); ++index) {
        const Part& part = b.parts[index];
        if (!affected.contains(part.node))
            continue;
        const std::vector<Partner>& partners = (*comparison.partnersOfB)[index];
        std::vector<float> values(part.mesh->positions.size());
        const PosedPart own(b, part, poses.b);
        for (std::size_t vertex = 0; vertex < partners.size(); ++vertex) {
            const auto [other, twin] = partners[vertex];
            values[vertex] = 1;
            if (other < 0 || !poses.a.visible[a.nodes.indexOf(a.parts[other].node)])
                continue;
            if (!theirs[other])
                theirs[other].emplace(a, a.parts[other], poses.a);
            values[vertex] = float(
                std::min(1.0, glm::distance(own.position(vertex), theirs[other]->position(twin)) / fullScale));
        }
        heat.insert(index, std::move(values));
    }
    return heat;
}

} // namespace keyloom
