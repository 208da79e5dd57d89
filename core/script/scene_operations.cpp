// Nodes, clips and curves, as a script reads and builds them.
#include "core/base/large_pages.h"
#include "core/base/limits.h"
#include "core/curve/handles.h"
#include "core/pose/bulk_sampling.h"
#include "core/pose/world_table.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/sprites.h"
#include "core/script/operations.h"

namespace keyloom {
namespace {

QStringList rotationFormNames() {
    return QString("xyz xzy yxz yzx zxy zyx axis_angle quaternion spherical").split(' ');
}

QVariant numberList(std::span<const double> numbers) {
    return QVariantList(numbers.begin(), numbers.end());
}

Result<QVariant> newScene(Request& request) {
    return plainScene(ScriptScene::opening(request["flat"].toBool() ? newFlatScene() : Scene()));
}

Result<QVariant> describeNodes(Request& request) {
    const NodeTree& nodes = request.state.scene.nodes;
    const QStringList forms = rotationFormNames();
    QVariantList all;
    for (int index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes.at(index);
        const int parent = nodes.parentIndex(index);
        all.append(
            QVariantMap{{"id", int(node.id)},
                        {"index", index},
                        {"name", node.name},
                        {"parent", parent < 0 ? QVariant() : parent},
                        {"is_bone", node.isBone},
                        {"location", numberList({&node.rest.location.x, 3})},
                        {"rotation", numberList({&node.rest.rotation.x, isEuler(node.rotationForm) ? 3U : 4U})},
                        {"scale", numberList({&node.rest.scale.x, 3})},
                        {"rotation_form", forms[int(node.rotationForm)]}});
    }
    return all;
}

Result<QVariant> describeClips(Request& request) {
    QVariantList all;
    for (const Clip& clip : std::as_const(request.state.scene.clips)) {
        QStringList layers;
        for (const Layer& layer : clip.layers)
            layers.append(layer.name);
        all.append(QVariantMap{{"index", all.size()},
                               {"name", clip.name},
                               {"fps", clip.fps},
                               {"first", clip.range.first},
                               {"last", clip.range.last},
                               {"control", clip.isTimed() ? QVariant() : clip.control},
                               {"loops", clip.wraps},
                               {"keys", countKeys(clip)},
                               {"layers", layers}});
    }
    return all;
}

Result<QVariant> describeCounts(Request& request) {
    const SceneCounts counts = countContents(request.state.scene);
    return QVariantMap{{"nodes", counts.nodes},
                       {"bones", counts.bones},
                       {"meshes", request.state.scene.parts.size()},
                       {"vertices", counts.vertices},
                       {"triangles", counts.triangles},
                       {"curves", counts.tracks},
                       {"keys", counts.keys}};
}

Result<QVariant> findNode(Request& request) {
    return request.state.scene.nodes.indexOf(request.read.node(request["node"]));
}

Result<QVariant> findClip(Request& request) {
    return request.read.clip(request["clip"]);
}

Result<QVariant> listChannels(Request& request) {
    const NodeId node = request.read.node(request["node"]);
    QStringList names;
    for (const Channel channel :
         node == NodeId::None ? QList<Channel>() : keyableChannels(request.state.scene, node))
        names.append(channelName(request.state.scene, {node, channel}));
    return names;
}

Result<QVariant> readCurves(Request& request) {
    const int index = request.read.clip(request["clip"]);
    const Clip clip = request.state.scene.clips.value(index);
    if (request.has("channel")) {
        const Track* track = clip.find(request.read.track(request["channel"], index));
        return track ? QVariant(plainCurve(*track->curve)) : QVariant();
    }
    const PlainNames names(request.state.scene);
    QVariantList all;
    for (const Track& track : clip.tracks)
        all.append(QVariant(QVariantList{names.track(track.id, index), plainCurve(*track.curve)}));
    return all;
}

Result<QVariant> writeCurves(Request& request) {
    PlainReader& read = request.read;
    const int index = read.clip(request["clip"]);
    if (index < 0)
        return fail(Tr::tr("this scene has no clip"));
    QMap<TrackId, Curve> curves;
    for (const auto& [channel, given] : read.pairs(request["curves"]))
        curves.insert(read.track(channel, index), given.isValid() ? read.curve(given) : Curve());
    Scene& scene = request.state.scene;
    for (auto each = curves.cbegin(); read.status() && each != curves.cend(); ++each) {
        if (const Track* old = scene.clips.at(index).find(each.key()); old && old->isLocked)
            return fail(Tr::tr("the curve %1 of '%2' is locked")
                            .arg(channelName(scene, each.key()), nameOf(scene, each.key().object)));
        if (isPivot(each.key().channel) && !scene.nodes[each.key().object].pivots)
            editObject(scene, each.key().object, []<typename Object>(Object& object) {
                if constexpr (std::is_same_v<Object, Node>)
                    object.pivots.emplace();
            });
        CurveRules rules = each->rules();
        rules.input = scene.clips.at(index).isTimed() ? InputKind::Time : InputKind::Control;
        scene.clips[index].setCurve(each.key(), each->underRules(rules));
    }
    return request.finish();
}

Result<QVariant> sampleCurve(Request& request) {
    const Curve curve = request.read.curve(request["curve"]);
    const std::vector<double> frames = PlainReader::array<double>(request["frames"]);
    return plainArray(curve.empty() ? std::vector<double>(frames.size()) : valuesAt(curve, frames));
}

Result<QVariant> placeCurveHandles(Request& request) {
    const Curve curve = request.read.curve(request["curve"]);
    std::vector<Key> keys = curve.keys();
    if (!keys.empty())
        placeHandles(keys, curve.rules());
    return plainCurve(Curve(keys, curve.rules()));
}

Result<QVariant> sampleWorld(Request& request) {
    const Scene& scene = request.state.scene;
    Moment moment{request.has("clip") ? request.read.clip(request["clip"]) : request.self.moment.clip, 0,
                  request.self.moment.controls};
    const Clip clip = scene.clips.value(moment.clip);
    if (!clip.isTimed())
        return fail(Tr::tr("this is for a clip that plays over time"));
    if (request["rest"].toBool())
        moment.clip = -1;
    std::vector<double> frames = PlainReader::array<double>(request["frames"]);
    if (!request.has("frames") && clip.range.length() > limits::frames)
        return fail(Tr::tr("the clip is too long to sample whole; give the frames"));
    for (double frame = std::ceil(clip.range.first - frameSnap);
         !request.has("frames") && frame <= clip.range.last + frameSnap; ++frame)
        frames.push_back(frame);

    const std::size_t numbers = frames.size() * std::size_t(scene.nodes.size()) * 16;
    QByteArray table(qsizetype(numbers * sizeof(double)), Qt::Uninitialized);
    preferLargePages(table.data(), std::size_t(table.size()));
    sampleWorldTable(request.self.rig, moment, frames, {reinterpret_cast<double*>(table.data()), numbers});
    return QVariantList{qint64(frames.size()), scene.nodes.size(), table};
}

Result<QVariant> addNode(Request& request) {
    PlainReader& read = request.read;
    Scene& scene = request.state.scene;
    Node node = newNode(scene, read.text(request["name"]), read.node(request["parent"]));
    if (request.has("rotation_form"))
        node.rotationForm = RotationForm(read.oneOf(request["rotation_form"], rotationFormNames()));
    else if (request["transform"].toMap()["rotation"].toList().size() == 4 && !scene.isFlat)
        node.rotationForm = RotationForm::Spherical;
    node.rest = read.transform(request["transform"], node.rest);
    node.isBone = read.flag(request["bone"]);
    // A bone ends at its first child.
    if (node.isBone && node.parent != NodeId::None && scene.nodes[node.parent].isBone &&
        scene.nodes[node.parent].boneTail == Vec3(0)) {
        Node parent = scene.nodes[node.parent];
        parent.boneTail = node.rest.location;
        scene.nodes.update(parent);
    }
    scene.nodes.add(node);
    return request.finish();
}

Result<QVariant> addEmptyClip(Request& request) {
    PlainReader& read = request.read;
    const Clip clip{.name = read.text(request["name"]),
                    .fps = read.number(request["fps"]),
                    .range = {read.number(request["first"]), read.number(request["last"])}};
    if (request.state.scene.findClip(clip.name) >= 0)
        return fail(Tr::tr("more than one clip is named '%1'").arg(clip.name));
    request.state.scene.clips.append(clip);
    request.state = {request.state.scene, int(request.state.scene.clips.size()) - 1, request.state.nodes};
    return request.finish();
}

Result<QVariant> compareValues(Request& request) {
    return request.state.scene == request.sceneIn("other").state.scene;
}

Result<QVariant> packScene(Request& request) {
    return request.self.pack(request["with_scene"].toBool());
}

Result<QVariant> unpackScene(Request& request) {
    return ScriptScene::unpack(request["bytes"].toByteArray(), &request.state.scene).map(plainScene);
}

} // namespace

std::span<const Operation> sceneOperations() {
    static constexpr std::array all{Operation{"new", newScene},
                                    Operation{"nodes", describeNodes},
                                    Operation{"clips", describeClips},
                                    Operation{"counts", describeCounts},
                                    Operation{"node", findNode},
                                    Operation{"clip", findClip},
                                    Operation{"channels", listChannels},
                                    Operation{"curves", readCurves},
                                    Operation{"with_curves", writeCurves},
                                    Operation{"sample_curve", sampleCurve},
                                    Operation{"place_handles", placeCurveHandles},
                                    Operation{"world", sampleWorld, true},
                                    Operation{"with_node", addNode},
                                    Operation{"with_clip", addEmptyClip},
                                    Operation{"equals", compareValues},
                                    Operation{"pack", packScene, true},
                                    Operation{"unpack", unpackScene, true}};
    return all;
}

} // namespace keyloom
