#include "core/diff/findings/findings.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

/// Metres. Less is what rounding leaves of a table that stands still.
constexpr double shortestTravel = 1e-5;

/// The controls that have keys of their own above a body, each with the values of those keys.
std::map<int, std::set<double>> keyedControls(const Stage& stage, Which side, int body) {
    const Model& model = stage.models[side];
    std::map<int, std::set<double>> controls;
    for (const int each : model.chain(body)) {
        for (const int input : model.bodies[each].inputs) {
            for (const Track* track :
                 stage.inputs.at(input).isControl ? model.tracks(each, input) : std::vector<const Track*>()) {
                if (track->curve->rules().input == InputKind::Control && !track->curve->isConstant())
                    controls[input].insert(track->curve->inputs().begin(), track->curve->inputs().end());
            }
        }
    }
    return controls;
}

bool travels(const Evidence& evidence, const Link& link, Which side, int input, const std::set<double>& keys) {
    Poser& poser = evidence.sweeper.pose(evidence.stage.opening)[side];
    std::vector<Vec3> start;
    for (const Pair& pair : link.probes)
        start.push_back(poser.position(pair.points[side]));
    double last = *keys.begin();
    for (const double key : keys) {
        for (const double at : {std::lerp(std::exchange(last, key), key, 0.47), key}) {
            poser.change(input, evidence.stage.inputs.at(input), at);
            for (std::size_t probe = 0; probe < start.size(); ++probe) {
                if (glm::distance(start[probe], poser.position(link.probes[probe].points[side])) > shortestTravel)
                    return true;
            }
        }
    }
    return false;
}

bool hasInputAbove(const Model& model, int body, int input) {
    return std::ranges::any_of(model.chain(body), [&](int each) {
        return std::ranges::any_of(model.tracks(each, input),
                                   [](const Track* track) { return !track->curve->isConstant(); });
    });
}

} // namespace

void reportControls(const Evidence& evidence) {
    const Stage& stage = evidence.stage;
    if (std::ranges::none_of(stage.inputs, &ComparedInput::isControl))
        return;
    FindingGroups groups(evidence);
    for (std::size_t index = 0; index < evidence.links.list.size() && !stage.progress.isCancelled(); ++index) {
        const Link& link = evidence.links.list[index];
        if (!evidence.measures[index].isAlike(stage.tolerance) || !evidence.stage.canShow(A, link.bodies[A]))
            continue;
        std::array<QStringList, 2> own;
        for (const Which side : bothSides) {
            for (const auto& [input, keys] : keyedControls(stage, side, link.bodies[side])) {
                if (!hasInputAbove(stage.models[other(side)], link.bodies[other(side)], input) &&
                    travels(evidence, link, side, input, keys))
                    own[side].append(stage.inputs.at(input).name);
            }
        }
        if (own[A].isEmpty() && own[B].isEmpty())
            continue;
        const auto listed = [&](Which side) { return own[side].isEmpty() ? Tr::tr("none") : own[side].join(", "); };
        const auto [a, b] = link.pairs.front().points;
        groups.add(FindingKind::Control,
                   Tr::tr("the control is %1 in A and %2 in B, though it moves less than the tolerance")
                       .arg(listed(A), listed(B)),
                   &stage.models[A].elementAt(a), &stage.models[B].elementAt(b));
    }
    groups.finish();
}

} // namespace keyloom::diff
