// Commands that add, remove and rearrange nodes. Places are in the world.
#include "core/edit/command.h"
#include "core/edit/posing/pivots.h"
#include "core/edit/posing/rigging.h"
#include "core/pose/geometry.h"

namespace keyloom {
namespace {

Mat4 activeWorld(const Call& call) {
    return call.posing.rigOf(call.state.scene)
        .world(call.state.scene.nodes.indexOf(call.state.activeNode()), call.posing.moment);
}

/// By default, where the active node is.
Parameters placeParameter(const Call& call) {
    const bool isKnown = call.has("place") || call.state.nodes.isEmpty();
    return {hidden({"place", Tr::tr("Location"), isKnown ? Vec3(0) : originOf(activeWorld(call)), Tr::tr("m")})};
}

/// On the end of the selected bone, and like it.
EditState extendChain(const Call& call, const Vec3& place) {
    const Scene& scene = call.state.scene;
    const NodeId parent = call.state.activeNode();
    const Vec3 span = parent == NodeId::None ? Vec3(0) : Mat3(activeWorld(call)) * scene.nodes[parent].boneTail;
    const Vec3 own = span == Vec3(0) ? Vec3(0, scene.isFlat ? 50 * scene.metresPerUnit() : 0.5, 0) : span;
    return addBone(call.state, parent, place + span, place + span + own, call.posing);
}

NewState drawBone(Call& call) {
    const EditState added =
        addBone(call.state, call.node("parent"), call.get<Vec3>("head"), call.get<Vec3>("tail"), call.posing);
    if (call.node("child") == NodeId::None)
        return added;
    call.report.message = Tr::tr("The new bone carries '%1'.").arg(added.scene.nodes[call.node("child")].name);
    return reparentNodes(added, {call.node("child")}, added.activeNode(), call.posing);
}

/// On a node of its own below the active one, shining down.
EditState addLight(Call& call, LightKind kind, const Vec3& place) {
    const Mat4 fromWorld = addNode(call.state, Tr::tr("Light"), call.state.activeNode(), place, call.posing);
    call.state.scene.lights.append({.node = call.state.activeNode(),
                                    .kind = kind,
                                    .direction = unitOrZero(Mat3(fromWorld) * Vec3(0, -1, 0)),
                                    .intensity = kind == LightKind::Directional ? 1.0 : 25.0,
                                    .coneAngle = pi / 6});
    return call.state;
}

const RegisterCommands nodeAdditions([](CommandList& all) {
    const auto add = [&](const char* id, const QString& text, MenuEntry entry, int need,
                         const std::function<EditState(Call&, const Vec3&)>& make) {
        entry.text = text;
        all.add({id, Tr::tr("Add %1").arg(text), Tr::tr("Adds a node at a place, and selects it."), need, {entry}},
                placeParameter, [make](Call& call) { return make(call, call.get<Vec3>("place")); });
    };
    const QStringList shapes{Tr::tr("&Cube"), Tr::tr("&Sphere"), Tr::tr("C&ylinder"), Tr::tr("&Plane")};
    for (int index = 0; const char* id : {"addCube", "addSphere", "addCylinder", "addPlane"}) {
        const auto shape = Shape(index++);
        add(id, shapes[int(shape)], {"add/shapes", "mesh"}, needs::scene3d,
            [shape](Call& call, const Vec3& place) { return addShape(call.state, shape, place); });
    }
    const auto empty = [](Call& call, const Vec3& place) { return addEmpty(call.state, place); };
    add("addEmpty", Tr::tr("&Empty"), {"add/joints", "empty"}, needs::scene3d, empty);
    add("addJoint", Tr::tr("&Joint"), {"add/joints", "empty"}, needs::scene2d, empty);
    add("addBone", Tr::tr("&Bone"), {"add/joints", "bone"}, needs::nothing, extendChain);
    const QStringList lights{Tr::tr("Point &Light"), Tr::tr("Sp&ot Light"), Tr::tr("S&un")};
    for (int index = 0; const char* id : {"addPointLight", "addSpotLight", "addSun"}) {
        const auto kind = LightKind(index++);
        add(id, lights[int(kind)], {"add/lights", "light"}, needs::scene3d,
            [kind](Call& call, const Vec3& place) { return addLight(call, kind, place); });
    }
    all.add({"drawBone", Tr::tr("Add Bone"), Tr::tr("Adds a bone from a head to a tail.")},
            {{"head", Tr::tr("Head"), Vec3(0), Tr::tr("m")},
             {"tail", Tr::tr("Tail"), Vec3(0, 1, 0), Tr::tr("m")},
             {"parent", Tr::tr("Parent"), NodeId::None},
             {"child", Tr::tr("Child"), NodeId::None}},
            drawBone);
});

NewState deleteSelection(Call& call) {
    const NodeTree& nodes = call.state.scene.nodes;
    const EditState after = deleteNodes(call.state);
    call.report.message = Tr::tr("Deleted %1, with all below. Nodes removed: %2.")
                              .arg(quotedList(nodes.namesOf(call.state.nodes)))
                              .arg(nodes.size() - after.scene.nodes.size());
    return after;
}

NewState parentSelection(Call& call) {
    const QList<NodeId>& nodes = call.state.nodes;
    if (nodes.size() < 2)
        return fail(Tr::tr("select the children, and then with Shift their new parent"));
    return reparentNodes(call.state, nodes.first(nodes.size() - 1), nodes.back(), call.posing);
}

NewState groupSelection(Call& call) {
    const QList<NodeId> members = topmostNodes(call.state.scene.nodes, call.state.nodes);
    const EditState grown = addEmpty(call.state, originOf(activeWorld(call)));
    const NewState placed =
        reparentNodes(grown, grown.nodes, grown.scene.nodes[members.back()].parent, call.posing, members.back());
    return placed ? reparentNodes(*placed, members, placed->activeNode(), call.posing) : placed;
}

NewState centrePivot(const Call& call, bool isAtBase) {
    const EditState& state = call.state;
    const Box box =
        worldBounds(state.scene, call.posing.rigOf(state.scene).pose(call.posing.moment), {state.activeNode()});
    const Vec3 centre = box.centre();
    return movePivot(state, state.activeNode(), {centre.x, isAtBase ? box.min.y : centre.y, centre.z}, call.posing);
}

const RegisterCommands nodeArrangement([](CommandList& all) {
    const auto add = [&](const char* id, const QString& label, const QString& help, const char* group,
                         const char* shortcuts, NewState (*body)(Call&)) {
        all.add({id, label, help, needs::nodes, inMenu(group, nullptr, shortcuts)}, body);
    };
    add("duplicateNodes", Tr::tr("D&uplicate"), Tr::tr("Copies the selected nodes with their meshes and curves."),
        "rig/nodes", "Shift+D", [](Call& call) -> NewState { return duplicateNodes(call.state); });
    add("mirrorNodes", Tr::tr("&Mirror Left to Right"), Tr::tr("Flips the selected nodes and their motion in X."),
        "rig/nodes", "Ctrl+M", [](Call& call) -> NewState { return mirrorNodes(call.state); });
    add("deleteNodes", Tr::tr("&Delete"), Tr::tr("Deletes the selected nodes and all below them."), "rig/nodes",
        "Del; X", deleteSelection);
    add("parentNodes", Tr::tr("&Parent to the Last Selected"),
        Tr::tr("Makes the active node the parent of the other selected ones."), "rig/parents", "Ctrl+P",
        parentSelection);
    add("unparentNodes", Tr::tr("&Clear Parent"), Tr::tr("Makes the selected nodes roots."), "rig/parents", "Alt+P",
        [](Call& call) { return reparentNodes(call.state, call.state.nodes, NodeId::None, call.posing); });
    add("groupNodes", Tr::tr("&Group under a New Parent"),
        Tr::tr("Puts the selected nodes below a new empty node."), "rig/parents", "Ctrl+G", groupSelection);
    const QString reorders = Tr::tr("Moves the selected nodes one place among their siblings.");
    add("moveNodesUp", Tr::tr("Move Up in the Outliner"), reorders, "rig/parents", "Alt+PgUp",
        [](Call& call) -> NewState { return reorderNodes(call.state, Side::Left); });
    add("moveNodesDown", Tr::tr("Move Down in the Outliner"), reorders, "rig/parents", "Alt+PgDown",
        [](Call& call) -> NewState { return reorderNodes(call.state, Side::Right); });
    const QString pivots = Tr::tr("Moves the active node's pivot. What it carries stays in place.");
    add("pivotToCentre", Tr::tr("Pivot to the C&entre"), pivots, "rig/pivots", "",
        [](Call& call) { return centrePivot(call, false); });
    add("pivotToBase", Tr::tr("Pivot to the Ba&se"), pivots, "rig/pivots", "",
        [](Call& call) { return centrePivot(call, true); });

    all.add({"movePivot", Tr::tr("Move Pivot"), pivots, needs::nodes}, placeParameter, [](Call& call) {
        return movePivot(call.state, call.state.activeNode(), call.get<Vec3>("place"), call.posing);
    });
    all.add({"turnPivot", Tr::tr("Turn Pivot"),
             Tr::tr("Turns the active node's axes. What it carries stays in place."), needs::nodes},
            {{"axis", Tr::tr("Axis"), Vec3(0, 0, 1)}, {"angle", Tr::tr("Angle"), 0.0, "°"}}, [](Call& call) {
                return turnPivot(call.state, call.state.activeNode(), call.get<Vec3>("axis"),
                                 glm::radians(call.number("angle")), call.posing);
            });
    all.add({"reparentNodes", Tr::tr("Reparent"),
             Tr::tr("Gives nodes another parent. They keep their place and motion.")},
            {required({"nodes", Tr::tr("Nodes"), QList<NodeId>()}),
             {"parent", Tr::tr("Parent"), NodeId::None},
             {"before", Tr::tr("Next sibling"), NodeId::None}},
            [](Call& call) {
                return reparentNodes(call.state, call.get<QList<NodeId>>("nodes"), call.node("parent"), call.posing,
                                     call.node("before"));
            });
    all.add(
        {"renameNode", Tr::tr("Rename"), Tr::tr("Renames a node.")},
        [](const Call& call) {
            return Parameters{nodeParameter(call.state), required({"name", Tr::tr("Name"), QString()})};
        },
        [](Call& call) {
            Node node = call.state.scene.nodes[call.node()];
            node.name = call.text("name");
            call.state.scene.nodes.update(node);
            return call.state;
        });
});

Parameters lightParameters(const Call& call) {
    return {required(position("light", Tr::tr("Light"), call.state.scene.lights.size(), 0)),
            choice("kind", Tr::tr("Kind"), "point spot sun", {Tr::tr("Point"), Tr::tr("Spot"), Tr::tr("Sun")}),
            {"colour", Tr::tr("Colour"), Vec3(1)},
            {"intensity", Tr::tr("Intensity"), 1.0, {}, {0, 1e12}},
            {"cone", Tr::tr("Cone in degrees"), 60.0, "°", {1, 180}},
            {"plain", Tr::tr("Make It a Plain Light"), false}};
}

NewState changeLight(Call& call) {
    Light& light = call.state.scene.lights[call.index("light")];
    call.assign<int>(light.kind, "kind");
    call.assign<Vec3>(light.colour, "colour");
    call.assign<double>(light.intensity, "intensity");
    light.coneAngle = call.has("cone") ? glm::radians(call.number("cone")) / 2 : light.coneAngle;
    light.direction = call.has("kind") && light.direction == Vec3(0) ? Vec3(0, -1, 0) : light.direction;
    if (call.flag("plain"))
        light.formatData.clear();
    return call.state;
}

NewState aimLights(Call& call) {
    const NodeId node = call.state.activeNode();
    const Vec3 own = transformPoint(fromWorldTo(call.state.scene, node, call.posing), call.get<Vec3>("target"));
    for (Light& light : call.state.scene.lights) {
        if (light.node == node && light.kind != LightKind::Point && own != light.position)
            light.direction = glm::normalize(own - light.position);
    }
    return call.state;
}

const RegisterCommands lightCommands([](CommandList& all) {
    all.add(
        {"changeLight", Tr::tr("Change Light"), Tr::tr("Changes the properties that it is given, and no others.")},
        lightParameters, changeLight);
    all.add({"aimLights", Tr::tr("Aim Light"), Tr::tr("Points the active node's spot lights and suns at a place."),
             needs::nodes},
            {{"target", Tr::tr("Location"), Vec3(0), Tr::tr("m")}}, aimLights);
});

} // namespace
} // namespace keyloom
