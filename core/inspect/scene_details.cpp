#include "core/inspect/scene_details.h"

#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/image/image_codec.h"
#include "core/inspect/detail_values.h"
#include "core/inspect/rig_details.h"
#include "core/inspect/scene_report.h"
#include "core/pose/skinning.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

#include <algorithm>
#include <numeric>

namespace keyloom {
namespace {

using namespace detail;

/// Of each kind in `json()`, which a file of millions of nodes would make too large to hold.
constexpr int mostListed = 100'000;

std::vector<int> upTo(qsizetype count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

template <typename List, typename Predicate>
std::vector<int> indicesWhere(const List& list, Predicate predicate) {
    std::vector<int> indices = upTo(list.size());
    std::erase_if(indices, [&](int index) { return !predicate(list[index]); });
    return indices;
}

Detail localDetail(const char* key, const QString& label, const Node& node, const Transform& transform) {
    const bool isAxisAngle = node.rotationForm == RotationForm::AxisAngle;
    Details values{{"location", Tr::tr("Location"), array(transform.location)}};
    if (isEuler(node.rotationForm))
        values.push_back(
            {"rotation_degrees", Tr::tr("Rotation"), array(glm::degrees(Vec3(transform.rotation))), "°"});
    else if (isAxisAngle)
        values.insert(values.end(), {{"axis", Tr::tr("Axis"), array(Vec3(transform.rotation))},
                                     {"angle_degrees", Tr::tr("Angle"), glm::degrees(transform.rotation.w), "°"}});
    else
        values.push_back({"quaternion", Tr::tr("Quaternion, XYZW"), array(transform.rotation)});
    values.push_back({"scale", Tr::tr("Scale"), array(transform.scale)});
    return group(key, label, values);
}

} // namespace

QString subjectName(const Scene& scene, Subject subject) {
    const int index = subject.index;
    QString name;
    switch (subject.kind) {
    case Subject::Kind::File: return scene.source.description;
    case Subject::Kind::Node: name = scene.nodes.at(index).name; break;
    case Subject::Kind::Mesh:
        name =
            scene.parts[index].name.isEmpty() ? scene.nodes[scene.parts[index].node].name : scene.parts[index].name;
        break;
    case Subject::Kind::Material: name = scene.materials[index].name; break;
    case Subject::Kind::Image: name = scene.images[index].path; break;
    case Subject::Kind::Clip: name = scene.clips[index].name; break;
    }
    return name.isEmpty() ? Tr::tr("Number %1").arg(index) : name;
}

SceneDetails::SceneDetails(const Rig& rig, Moment moment, const Pose& pose)
    : m_rig(rig), m_scene(rig.scene()), m_moment(std::move(moment)), m_pose(pose), m_owned(m_scene.nodes.size()) {
    const auto owned = [&](NodeId node) -> Owned& { return m_owned[m_scene.nodes.indexOf(node)]; };
    for (int part = 0; part < m_scene.parts.size(); ++part) {
        owned(m_scene.parts[part].node).parts.push_back(part);
        for (const Joint& joint : m_scene.parts[part].skin->joints)
            owned(joint.node).joint = owned(joint.node).joint ? owned(joint.node).joint : &joint;
    }
    for (int light = 0; light < m_scene.lights.size(); ++light)
        owned(m_scene.lights[light].node).lights.push_back(light);
    for (int node = 0; node < m_scene.nodes.size(); ++node) {
        if (const int parent = m_scene.nodes.parentIndex(node); parent >= 0)
            m_owned[parent].children.push_back(node);
    }
    for (int clip = 0; clip < m_scene.clips.size(); ++clip) {
        for (const Track& track : m_scene.clips[clip].nodeTracks()) {
            if (std::vector<int>& clips = owned(track.id.object).clips; clips.empty() || clips.back() != clip)
                clips.push_back(clip);
        }
    }
}

Details SceneDetails::of(Subject subject) const {
    Details details;
    switch (subject.kind) {
    case Subject::Kind::File: details = ofFile(); break;
    case Subject::Kind::Node: details = ofNode(subject.index); break;
    case Subject::Kind::Mesh: details = ofMesh(subject.index); break;
    case Subject::Kind::Material: details = ofMaterial(subject.index); break;
    case Subject::Kind::Image: details = ofImage(subject.index); break;
    case Subject::Kind::Clip: details = ofClip(subject.index); break;
    }
    dropEmpty(details);
    return details;
}

QJsonObject SceneDetails::json() const {
    QJsonObject all{{"metadata", jsonOf(metadata(m_scene.formatData))}};
    bool isComplete = true;
    for (const auto& [key, kind, count] :
         {std::tuple("nodes", Subject::Kind::Node, qsizetype(m_scene.nodes.size())),
          {"meshes", Subject::Kind::Mesh, m_scene.parts.size()},
          {"materials", Subject::Kind::Material, m_scene.materials.size()},
          {"images", Subject::Kind::Image, m_scene.images.size()},
          {"clips", Subject::Kind::Clip, m_scene.clips.size()}}) {
        QJsonArray list;
        for (int index = 0; index < count && index < mostListed; ++index)
            list.append(jsonOf(group("", {}, of({kind, index}))));
        all.insert(key, list);
        isComplete = isComplete && count <= mostListed;
    }
    all.insert("complete", isComplete);
    return all;
}

Detail SceneDetails::linkTo(const char* key, const QString& label, Subject subject) const {
    if (subject.index < 0)
        return {};
    const QString name = subjectName(m_scene, subject);
    return {key, label.isEmpty() ? name : label, label.isEmpty() ? QString("") : name, {}, {}, subject};
}

Detail SceneDetails::linksTo(const char* key, const QString& label, Subject::Kind kind,
                             const std::vector<int>& indices) const {
    Details links;
    for (const int index : indices)
        links.push_back(linkTo("", {}, {kind, index}));
    return list(key, label, links);
}

Details SceneDetails::ofFile() const {
    Details details;
    for (const auto& [label, text] : sceneSummary(m_scene))
        details.push_back({"", label, text});
    const auto isTimed = [](const Clip& clip) { return clip.isTimed(); };
    details.insert(details.end(),
                   {linksTo("", Tr::tr("All clips"), Subject::Kind::Clip, indicesWhere(m_scene.clips, isTimed)),
                    linksTo("", Tr::tr("All controls with keys"), Subject::Kind::Clip,
                            indicesWhere(m_scene.clips, std::not_fn(isTimed))),
                    linksTo("", Tr::tr("All meshes"), Subject::Kind::Mesh, upTo(m_scene.parts.size())),
                    linksTo("", Tr::tr("All materials"), Subject::Kind::Material, upTo(m_scene.materials.size())),
                    linksTo("", Tr::tr("All images"), Subject::Kind::Image, upTo(m_scene.images.size())),
                    metadata(m_scene.formatData)});
    return details;
}

Detail SceneDetails::trackDetail(const Clip& clip, const Track& track, bool namesNode) const {
    const Curve& curve = *track.curve;
    const NodeId node = nodeOf(m_scene, track.id.object);
    const double factor = displayFactor(m_scene, track.id);
    const auto [lowest, highest] = valueRange(curve);
    const QString label = channelLabel(m_scene, track.id);
    Detail detail = group(
        "", namesNode ? Tr::tr("%1: %2").arg(nameOf(m_scene, track.id.object), label) : label,
        {{"channel", Tr::tr("Channel"), channelName(m_scene, track.id)},
         namesNode && node != NodeId::None
             ? linkTo("node", Tr::tr("Node"), {Subject::Kind::Node, m_scene.nodes.indexOf(node)})
             : Detail(),
         {"keys", Tr::tr("Keys"), qint64(curve.size())},
         {"key_range", clip.isTimed() ? Tr::tr("First and last frame") : Tr::tr("First and last key"),
          array(keyRangeOf(curve))},
         {"value_range", Tr::tr("Lowest and highest"), array(Range{lowest * factor, highest * factor}),
          factor == 1 ? "" : "°"},
         when(curve.rules().loopPeriod != 0, {"loop_period", Tr::tr("Loops every"), curve.rules().loopPeriod}),
         when(track.isMuted, {"muted", Tr::tr("Muted"), true}),
         lineDetail(track.sourceLine)});
    detail.value = Tr::tr("Keys: %1").arg(curve.size());
    return detail;
}

void SceneDetails::addRoles(const Node& node, int index, Details& details) const {
    const Owned& owned = m_owned[index];
    if (node.isBone)
        details.push_back(
            {"bone_length", Tr::tr("Bone length"), glm::length(Mat3(m_pose.world[index]) * node.boneTail), "m"});
    if (owned.joint && isInvertible(owned.joint->inverseBind))
        details.push_back(matrixDetail("bind_pose", Tr::tr("Bind pose, in the mesh"),
                                       glm::inverse(owned.joint->inverseBind), ""));
    if (const std::optional<Sprite>& sprite = node.sprite)
        details.push_back(group("sprite", Tr::tr("Sprite"),
                                {linkTo("image", Tr::tr("Image"), {Subject::Kind::Image, sprite->image}),
                                 {"size", Tr::tr("Size"), array(sprite->size), "px"},
                                 {"pivot", Tr::tr("Pivot"), array(sprite->pivot)},
                                 {"tint", Tr::tr("Tint"), array(sprite->tint)},
                                 {"sort", Tr::tr("Sort"), sprite->sort}}));
    Details lights;
    for (const int light : owned.lights)
        lights.push_back(lightDetail(m_scene.lights[light]));
    Details rules;
    for (const VisibilityRule& rule : node.visibility)
        rules.push_back(group("", rule.shows ? Tr::tr("Show") : Tr::tr("Hide"),
                              {{"shows", Tr::tr("Shows"), rule.shows},
                               {"control", Tr::tr("Control"), rule.control},
                               {"range", Tr::tr("From and to"), array(Range{rule.from, rule.to})}}));
    Details animation;
    for (const int clip : owned.clips) {
        Details tracks;
        for (const Track& track : m_scene.clips[clip].tracksOf(node.id))
            tracks.push_back(trackDetail(m_scene.clips[clip], track, false));
        animation.push_back(
            group("", subjectName(m_scene, {Subject::Kind::Clip, clip}),
                  {linkTo("clip", m_scene.clips[clip].isTimed() ? Tr::tr("Clip") : Tr::tr("Control"),
                          {Subject::Kind::Clip, clip}),
                   list("tracks", Tr::tr("Tracks"), tracks)}));
    }
    details.insert(details.end(), {linksTo("meshes", Tr::tr("Meshes"), Subject::Kind::Mesh, owned.parts),
                                   list("lights", Tr::tr("Lights"), lights),
                                   list("visibility", Tr::tr("Hide and show rules"), rules),
                                   list("animation", Tr::tr("Animation"), animation),
                                   linksTo("children", Tr::tr("Children"), Subject::Kind::Node, owned.children)});
}

Details SceneDetails::ofNode(int index) const {
    const Node& node = m_scene.nodes.at(index);
    const Transform posed = m_rig.channels(index, m_moment);
    const std::array forms{"euler_xyz", "euler_xzy",  "euler_yxz",  "euler_yzx",           "euler_zxy",
                           "euler_zyx", "axis_angle", "quaternion", "spherical_quaternion"};
    Details details{{"name", Tr::tr("Name"), node.name},
                    when(!node.guid.isEmpty(), {"guid", Tr::tr("Guid"), node.guid}),
                    linkTo("parent", Tr::tr("Parent"), {Subject::Kind::Node, m_scene.nodes.parentIndex(index)}),
                    lineDetail(node.sourceLine),
                    when(node.isBone, {"bone", Tr::tr("Bone"), true}),
                    {"visible", Tr::tr("Shows"), bool(m_pose.visible[index])},
                    {.key = "rotation_form",
                     .label = Tr::tr("Rotation form"),
                     .value = forms.at(std::size_t(node.rotationForm)),
                     .wording = rotationFormLabel(node.rotationForm)},
                    localDetail("local", Tr::tr("Local, in the file's units"), node, posed),
                    matrixDetail("world", Tr::tr("World"), m_pose.world[index], "m")};
    if (!m_owned[index].clips.empty())
        details.push_back(localDetail("rest", Tr::tr("Rest"), node, node.rest));
    if (node.offset != Mat4(1))
        details.push_back(matrixDetail("offset", Tr::tr("Fixed offset"), node.offset, ""));
    details.insert(details.end(),
                   {pivotDetail(node), inheritDetail(node.inheritMode),
                    when(node.geometric != Transform(),
                         localDetail("geometric", Tr::tr("Geometric transform"), Node(), node.geometric)),
                    customPropertyDetail(m_rig, index, m_moment)});
    addRoles(node, index, details);
    details.push_back(metadata(node.formatData));
    return details;
}

Details SceneDetails::ofMesh(int index) const {
    const Part& part = m_scene.parts[index];
    const Mesh& mesh = *part.mesh;
    Box world;
    for (const Vec3& position : PosedPart(m_scene, part, m_pose).positions())
        world.add(position);
    std::vector<int> joints;
    for (const Joint& joint : part.skin->joints)
        joints.push_back(m_scene.nodes.indexOf(joint.node));
    std::size_t mostInfluences = 0;
    for (std::size_t vertex = 0; vertex < mesh.positions.size() && !joints.empty(); ++vertex)
        mostInfluences = std::max(mostInfluences, part.skin->influencesOn(vertex).size());
    Details morphs;
    for (const Morph& morph : mesh.morphs)
        morphs.push_back({"", QString::number(morphs.size()), morph.name});
    const std::array primitives{std::pair("triangles", Tr::tr("Triangles")), std::pair("lines", Tr::tr("Lines")),
                                std::pair("points", Tr::tr("Points"))};
    const auto& [primitive, primitiveLabel] = primitives.at(std::size_t(mesh.primitive));
    return {{"name", Tr::tr("Name"), subjectName(m_scene, {Subject::Kind::Mesh, index})},
            linkTo("node", Tr::tr("Node"), {Subject::Kind::Node, m_scene.nodes.indexOf(part.node)}),
            lineDetail(part.sourceLine),
            {"vertices", Tr::tr("Vertices"), qint64(mesh.positions.size())},
            {primitive, primitiveLabel, qint64(mesh.indices.size() / cornerCount(mesh.primitive))},
            {"normals", Tr::tr("Normals"), !mesh.normals.empty()},
            {"uvs", Tr::tr("UVs"), !mesh.uvs.empty()},
            {"colours", Tr::tr("Vertex colours"), !mesh.colours.empty()},
            when(!m_scene.levels.isEmpty(), {"level", Tr::tr("Level of detail"), part.level}),
            linkTo("material", Tr::tr("Material"), {Subject::Kind::Material, part.material}),
            boxDetail("bounds", Tr::tr("Bounds, in the file's units"), boundsOf(mesh), ""),
            boxDetail("world_bounds", Tr::tr("World bounds"), world, "m"),
            when(!joints.empty(), {"most_influences", Tr::tr("Most joints on a vertex"), qint64(mostInfluences)}),
            linksTo("joints", Tr::tr("Joints"), Subject::Kind::Node, joints),
            list("morph_targets", Tr::tr("Morph targets"), morphs),
            inBetweenDetail(mesh),
            attributeDetail(mesh),
            skinningDetail(*part.skin),
            stateDetail(part.state),
            manipulatorDetail(part.manipulator),
            metadata(part.formatData)};
}

Details SceneDetails::ofMaterial(int index) const {
    const Material& material = m_scene.materials[index];
    return {{"name", Tr::tr("Name"), material.name},
            {"colour", Tr::tr("Colour, linear"), array(material.colour)},
            {"emission", Tr::tr("Glow"), array(material.emission)},
            {"emission_strength", Tr::tr("Emission Strength"), material.emissionStrength},
            {"metallic", Tr::tr("Metallic"), material.metallic},
            {"roughness", Tr::tr("Roughness"), material.roughness},
            {"unlit", Tr::tr("Unlit"), material.isUnlit},
            linkTo("image", Tr::tr("Image"), {Subject::Kind::Image, material.image}),
            linkTo("emission_image", Tr::tr("Glow image"), {Subject::Kind::Image, material.emissionImage}),
            linkTo("normal_image", Tr::tr("Normal map"), {Subject::Kind::Image, material.normalImage}),
            linkTo("metal_roughness_image", Tr::tr("Metal and roughness map"),
                   {Subject::Kind::Image, material.metalRoughnessImage}),
            linkTo("occlusion_image", Tr::tr("Occlusion map"), {Subject::Kind::Image, material.occlusionImage}),
            linksTo("meshes", Tr::tr("Used by"), Subject::Kind::Mesh,
                    indicesWhere(m_scene.parts, [&](const Part& part) { return part.material == index; })),
            metadata(material.formatData)};
}

Details SceneDetails::ofImage(int index) const {
    const Image& image = m_scene.images[index];
    const QSize size = imageSize(image.bytes);
    const auto uses = [&](const Material& each) { return hasInSlot(each, index); };
    return {
        {"path", Tr::tr("Path"), image.path},
        {"found", Tr::tr("Found"), !image.bytes.isEmpty()},
        {"embedded", Tr::tr("Embedded"), image.isEmbedded},
        when(size.isValid(), {"size", Tr::tr("Width and height"), array(Vec2(size.width(), size.height())), "px"}),
        when(!image.bytes.isEmpty(), {"bytes", Tr::tr("Bytes"), image.bytes.size()}),
        linksTo("materials", Tr::tr("Used by"), Subject::Kind::Material, indicesWhere(m_scene.materials, uses)),
        metadata(image.formatData)};
}

Details SceneDetails::ofClip(int index) const {
    const Clip& clip = m_scene.clips[index];
    Details tracks;
    for (const Track& track : clip.tracks)
        tracks.push_back(trackDetail(clip, track, true));
    Details markers;
    for (const Marker& marker : clip.markers)
        markers.push_back(
            group("", marker.name, {{"name", Tr::tr("Name"), marker.name}, {"at", Tr::tr("At"), marker.input}}));
    return {{"name", Tr::tr("Name"), clip.name},
            when(!clip.isTimed(), {"control", Tr::tr("Control"), clip.control}),
            when(clip.isTimed(), {"fps", Tr::tr("Rate"), clip.fps, Tr::tr("fps")}),
            {"range", clip.isTimed() ? Tr::tr("First and last frame") : Tr::tr("Range"), array(clip.range)},
            when(clip.isTimed(), {"seconds", Tr::tr("Length"), clip.range.length() / clip.fps, "s"}),
            when(clip.isTimed(), {"wraps", Tr::tr("Wraps"), clip.wraps}),
            {"keys", Tr::tr("Keys"), countKeys(clip)},
            when(!clip.tracks.isEmpty(),
                 {"key_range", Tr::tr("First and last key"), array(clip.keyRange().value_or(Range()))}),
            list("tracks", Tr::tr("Tracks"), tracks),
            layerDetail(clip),
            list("markers", Tr::tr("Markers"), markers),
            metadata(clip.formatData)};
}

} // namespace keyloom
