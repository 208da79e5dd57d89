#include "core/scene/controls.h"

#include <algorithm>

namespace keyloom {
namespace {

Range between(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

} // namespace

QList<Control> controlsOf(const Scene& scene) {
    QMap<QString, Range> ranges;
    const auto include = [&](const QString& name, Range range) {
        ranges[name] = range.united(ranges.value(name, range));
    };
    for (const Clip& clip : scene.clips) {
        if (!clip.isTimed())
            include(clip.control,
                    clip.frameMap ? between(clip.frameMap->from, clip.frameMap->to) : clip.fullRange());
    }
    for (const Binding& binding : scene.bindings)
        include(binding.control, between(binding.from, binding.to));
    for (const Node& node : scene.nodes) {
        for (const VisibilityRule& rule : node.visibility) {
            if (!rule.control.isEmpty())
                include(rule.control, between(rule.from, rule.to));
        }
    }

    QList<Control> controls;
    for (auto [name, range] : ranges.asKeyValueRange()) {
        // A control that only hides and shows needs room outside its rules, or it would seem to do nothing.
        const bool onlySwitches =
            scene.clipOfControl(name) < 0 &&
            std::none_of(scene.bindings.begin(), scene.bindings.end(),
                         [&name = name](const Binding& binding) { return binding.control == name; });
        if (onlySwitches || range.length() == 0)
            range = {std::min(range.first, 0.0), std::floor(range.last) + 1};
        controls.append({name, range});
    }
    return controls;
}

QStringList controlsAffecting(const Scene& scene, NodeId node) {
    QStringList names;
    for (; node != NodeId::None; node = scene.nodes[node].parent) {
        for (const Clip& clip : scene.clips) {
            if (clip.tracksOf(node).empty())
                continue;
            names.append(clip.control);
            for (const Binding& binding : scene.bindings) {
                if (binding.clip == clip.name && scene.nodes.isWithin(node, binding.node))
                    names.append(binding.control);
            }
        }
        for (const VisibilityRule& rule : scene.nodes[node].visibility)
            names.append(rule.control);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace keyloom
