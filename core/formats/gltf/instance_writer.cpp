// EXT_mesh_gpu_instancing, from the nodes that instance_reader.cpp made.
#include "core/formats/gltf/writing.h"

#include <QRegularExpression>

namespace keyloom::gltf {
namespace {

class InstanceFinder {
public:
    explicit InstanceFinder(const Scene& scene) : m_scene(scene) {
        for (const Part& part : scene.parts) {
            m_parts[part.node].append(part);
            m_parts[part.node].back().node = NodeId::None;
            for (const Joint& joint : part.skin->joints)
                m_busy.insert(joint.node);
        }
        for (const Node& node : scene.nodes)
            m_busy.insert(node.parent);
        for (const Light& light : scene.lights)
            m_busy.insert(light.node);
        for (const SceneCamera& camera : scene.cameras)
            m_busy.insert(camera.node);
    }

    /// An instance has only a transform. One that was given anything more goes out as an ordinary node.
    bool isBare(const Node& node) {
        static const QRegularExpression madeUp(R"( instance \d+\z)");
        const QList<Part>& parts = m_parts[node.id];
        const auto isAlone = [&](const Part& part) {
            return !part.skin->isEmpty() || part.mesh->morphs.size() != parts.front().mesh->morphs.size();
        };
        return !m_busy.contains(node.id) && !m_parts.contains(node.parent) && node.isVisible &&
               node.offset == Mat4(1) && madeUp.match(node.name).hasMatch() && !parts.isEmpty() &&
               std::ranges::none_of(parts, isAlone) && std::ranges::all_of(curvesOf(node), [](const auto& each) {
                   return propertyOf(std::get<Channel>(each)) == Property::Weight;
               });
    }

    bool showAlike(const Node& a, const Node& b) {
        return m_parts[a.id] == m_parts[b.id] && a.weights == b.weights && curvesOf(a) == curvesOf(b);
    }

private:
    std::vector<std::tuple<const Clip*, Channel, Shared<Curve>>> curvesOf(const Node& node) const {
        std::vector<std::tuple<const Clip*, Channel, Shared<Curve>>> curves;
        for (const Clip& clip : m_scene.clips) {
            for (const Track& track : clip.tracksOf(node.id))
                curves.emplace_back(&clip, track.id.channel, track.curve);
        }
        return curves;
    }

    const Scene& m_scene;
    std::map<NodeId, QList<Part>> m_parts;
    std::set<NodeId> m_busy; ///< Something else hangs on these.
};

/// The numbers of one attribute, for all instances.
std::vector<float> columnOf(const QString& name, int width, const QList<NodeId>& instances, const Scene& scene) {
    const std::optional<Property> property =
        name == "TRANSLATION"
            ? Property::Location
            : (name == "ROTATION" ? Property::Rotation
                                  : (name == "SCALE" ? std::optional(Property::Scale) : std::nullopt));
    std::vector<float> numbers;
    for (const NodeId id : instances) {
        const Transform rest = plainRestOf(scene.nodes[id]);
        const QCborArray own =
            property ? QCborArray()
                     : objectAt(keptIn(scene.nodes[id].formatData), u"$instance").value(name).toArray();
        for (int part = 0; part < width; ++part)
            numbers.push_back(float(property ? rest[channelOf(*property, part)] : own.at(part).toDouble()));
    }
    return numbers;
}

} // namespace

void findInstances(Writing& writing) {
    const NodeTree& nodes = writing.scene.nodes;
    std::optional<InstanceFinder> finder;
    for (const Node& node : nodes) {
        if (node.parent == NodeId::None || !has(keptIn(node.formatData), u"$instance") ||
            !has(keptIn(nodes[node.parent].formatData), u"$instancing"))
            continue;
        if (!(finder ? *finder : finder.emplace(writing.scene)).isBare(node))
            continue;
        if (QList<NodeId>& others = writing.instances[node.parent];
            others.isEmpty() || finder->showAlike(node, nodes[others.front()]))
            others.append(node.id);
    }
}

void writeInstances(Writing& writing) {
    const Scene& scene = writing.scene;
    for (const auto& [holder, instances] : writing.instances) {
        QCborMap extension = objectAt(keptIn(scene.nodes[holder].formatData), u"$instancing");
        QCborMap headers = objectAt(extension, u"attributes");
        for (const NodeId id : instances) {
            const Transform rest = plainRestOf(scene.nodes[id]);
            for (const auto& [name, isSet] : {std::pair(u"TRANSLATION", rest.location != Vec3(0)),
                                              {u"ROTATION", rest.rotation != Transform().rotation},
                                              {u"SCALE", rest.scale != Vec3(1)}}) {
                if (isSet && !has(headers, name))
                    put(headers, name, QCborMap());
            }
        }
        QCborMap attributes;
        for (const auto& [key, header] : std::as_const(headers)) {
            const QString name = key.toString();
            const int typed = shapeOf(memberAt(header.toMap(), u"type").toString()).first;
            const int width =
                name == "ROTATION" ? 4 : (name == "TRANSLATION" || name == "SCALE" ? 3 : std::max(typed, 1));
            attributes.insert(name, writing.output.addFloats(columnOf(name, width, instances, scene), width,
                                                             Output::Use::Other, header.toMap()));
        }
        put(extension, u"attributes", attributes);
        put(writing.nodes[writing.indexOf(holder)].json, u"extensions/EXT_mesh_gpu_instancing", extension);
    }
}

} // namespace keyloom::gltf
