// Commands for the parts of a node's transform that cannot be keyed.
#include "core/edit/command.h"
#include "core/scene/structure.h"

namespace keyloom {
namespace {

Parameters inheritParameters(const Call& call) {
    QStringList labels;
    for (const InheritMode mode : {InheritMode::Full, InheritMode::WithoutShear, InheritMode::CompensateScale})
        labels.append(inheritModeLabel(mode));
    return {nodeParameter(call.state),
            choice("mode", Tr::tr("Inherit Mode"), "full withoutShear compensateScale", labels)};
}

NewState changeInheritMode(Call& call) {
    Node node = call.state.scene.nodes[call.node()];
    node.inheritMode = InheritMode(call.index("mode"));
    call.state.scene.nodes.update(node);
    return call.state;
}

Parameters geometricParameters(const Call& call) {
    return {nodeParameter(call.state),
            {"location", Tr::tr("Location"), Vec3(0)},
            {"rotation", Tr::tr("Rotation"), Vec3(0), "°"},
            {"scale", Tr::tr("Scale"), Vec3(1)}};
}

NewState changeGeometricTransform(Call& call) {
    const Node node = call.state.scene.nodes[call.node()];
    Transform geometric = node.geometric;
    call.assign<Vec3>(geometric.location, "location");
    call.assign<Vec3>(geometric.scale, "scale");
    if (call.has("rotation"))
        geometric.rotation = {glm::radians(call.get<Vec3>("rotation")), 1};
    if (geometric == node.geometric)
        return call.state;
    if (!isInvertible(geometric.matrix(RotationForm::EulerXYZ)) ||
        !isInvertible(node.geometric.matrix(RotationForm::EulerXYZ)))
        return fail(Tr::tr("a geometric scale of 0 flattens the meshes of '%1' for good").arg(node.name));
    setGeometricTransform(call.state.scene, node.id, geometric);
    return call.state;
}

const RegisterCommands transformSetup([](CommandList& all) {
    all.add({"setInheritMode", Tr::tr("Set Inherit Mode"), Tr::tr("Sets how a node takes its parent's scale."),
             needs::scene3d},
            inheritParameters, changeInheritMode);
    all.add({"setGeometricTransform", Tr::tr("Set Geometric Transform"),
             Tr::tr("Moves, turns or scales a node's meshes within it. Its children stay."), needs::scene3d},
            geometricParameters, changeGeometricTransform);
});

} // namespace
} // namespace keyloom
