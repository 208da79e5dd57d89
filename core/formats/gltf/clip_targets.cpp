#include "core/formats/gltf/clip_targets.h"

namespace keyloom::gltf {
namespace {

QCborMap pointerTo(const QString& pointer) {
    QCborMap place{{"path", "pointer"}};
    put(place, u"extensions/KHR_animation_pointer/pointer", pointer);
    return place;
}

Target targetOn(const Clip& clip, TrackId first, int width, const QString& path) {
    Target target{first, width, path.section('/', -1)};
    for (const Track& track : clip.tracksOf(first.object)) {
        if (unsigned(track.id.channel) - unsigned(first.channel) >= unsigned(width))
            continue;
        target.kept = target.curves.empty() ? keptIn(track.formatData) : target.kept;
        target.curves.push_back(track.curve.get());
    }
    return target;
}

void addNodeTargets(const Node& node, const Clip& clip, const Writing& writing, std::vector<Target>& targets) {
    const auto add = [&](Channel first, int width, const QString& path, const QCborMap& place) {
        Target target = targetOn(clip, {node.id, first}, width, path);
        target.places = {place};
        if (!target.curves.empty())
            targets.push_back(std::move(target));
    };
    const int index = writing.indexOf(node.id);
    for (const TargetPath& path : std::span(targetPaths).first(3))
        add(channelOf(path.property, 0), path.property == Property::Rotation ? 4 : 3, path.name,
            {{"node", index}, {"path", path.name}});
    if (const auto carriers = writing.morphing.find(node.id); carriers != writing.morphing.end()) {
        for (const auto& [carrier, morphs] : carriers->second)
            add(Channel::FirstWeight, morphs, "weights", {{"node", carrier}, {"path", "weights"}});
    }
    if (clip.find({node.id, Channel::Visible}))
        add(Channel::Visible, 1, "visible",
            pointerTo(QString("/nodes/%1/extensions/KHR_node_visibility/visible").arg(index)));
}

/// Weights that came as those of a mesh go out so, while all its nodes still agree in them.
void joinMeshWeights(std::vector<Target>& targets, const Writing& writing) {
    const auto meshOf = [&](const OutputNode& node) {
        return has(node.json, u"weights") ? -1 : memberAt(node.json, u"mesh").toInteger(-1);
    };
    const auto meshDrivenBy = [&](const Target& target) {
        const qint64 node =
            has(target.kept, u"$of_mesh") ? memberAt(target.places.value(0), u"node").toInteger(-1) : -1;
        return node < 0 ? -1 : meshOf(writing.nodes[node]);
    };
    for (Target& target : targets) {
        const qint64 mesh = meshDrivenBy(target);
        const auto agrees = [&](const Target& other) {
            return meshDrivenBy(other) == mesh &&
                   std::ranges::equal(other.curves, target.curves,
                                      [](const Curve* a, const Curve* b) { return *a == *b; });
        };
        if (mesh < 0 || std::ranges::count_if(targets, agrees) != std::ranges::count(writing.nodes, mesh, meshOf))
            continue;
        for (Target& other : targets) {
            if (agrees(other))
                other.places.clear();
        }
        target.places = {pointerTo(QString("/meshes/%1/weights").arg(mesh))};
    }
}

/// glTF keys a vertical angle, and an orthographic view's width. A camera may key other numbers, which change
/// those.
void deriveLens(const SceneCamera& camera, const Pointer& pointer, const Clip& clip, Target& target) {
    const bool isAngle = pointer.path == "perspective/yfov";
    if ((!isAngle && pointer.path != "orthographic/xmag") || hasChannel(camera, pointer.first))
        return;
    for (const Track& track : clip.tracksOf(camera.id)) {
        if (const std::string_view name = specOf(track.id.channel).name; name != "near" && name != "far")
            target.curves.push_back(track.curve.get());
    }
    target.derive =
        isAngle ? +[](const SceneCamera& posed) { return posed.height; }
                : +[](const SceneCamera& posed) { return posed.height * (posed.aspect > 0 ? posed.aspect : 1); };
}

template <typename Object>
void addObjectTargets(const QList<Object>& objects, const QString& list, const Clip& clip, const Writing& writing,
                      std::vector<Target>& targets) {
    for (const Object& object : objects) {
        if (clip.tracksOf(object.id).empty())
            continue;
        for (const Pointer& pointer : pointersOf(object)) {
            Target target = targetOn(clip, {object.id, pointer.first}, pointer.width, pointer.path);
            target.factor = pointer.factor;
            if (!hasChannel(object, pointer.first))
                target.curves.clear();
            if constexpr (std::same_as<Object, SceneCamera>)
                deriveLens(object, pointer, clip, target);
            for (auto [entry, end] = writing.indices.equal_range(object.id); entry != end; ++entry)
                target.places.append(pointerTo(list + '/' + QString::number(entry->second) + '/' + pointer.path));
            if (!target.curves.empty())
                targets.push_back(std::move(target));
        }
    }
}

} // namespace

std::vector<Target> findTargets(const Clip& clip, const Writing& writing) {
    const Scene& scene = writing.scene;
    std::vector<Target> targets;
    for (const Node& node : scene.nodes) {
        if (!clip.tracksOf(node.id).empty())
            addNodeTargets(node, clip, writing, targets);
    }
    joinMeshWeights(targets, writing);
    addObjectTargets(scene.cameras, "/cameras", clip, writing, targets);
    addObjectTargets(scene.lights, "/extensions/KHR_lights_punctual/lights", clip, writing, targets);
    addObjectTargets(scene.materials, "/materials", clip, writing, targets);
    std::erase_if(targets, [](const Target& target) { return target.places.isEmpty(); });
    return targets;
}

} // namespace keyloom::gltf
