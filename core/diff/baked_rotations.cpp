#include "core/diff/baked_rotations.h"

#include "core/pose/rig.h"

#include <set>

namespace keyloom::diff {
namespace {

bool isTurn(const Track& track) {
    return propertyOf(track.id.channel) == Property::Rotation;
}

bool hasKeyOnEveryFrame(const Curve& curve) {
    for (std::size_t key = 0; key + 1 < curve.size(); ++key) {
        const bool isHeld = curve.values()[key] == curve.values()[key + 1];
        if (curve.interpolation(key) != Interpolation::Linear ||
            (!isHeld && curve.inputs()[key + 1] - curve.inputs()[key] > 1.001))
            return false;
    }
    return true;
}

bool hasBakedEulers(const Scene& scene, const Node& node) {
    bool turns = false;
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.tracksOf(node.id)) {
            if (isTurn(track) && (!clip.isTimed() || track.id.layer != ObjectId::None || track.isMuted ||
                                  !hasKeyOnEveryFrame(*track.curve)))
                return false;
            turns = turns || (isTurn(track) && !track.curve->isConstant());
        }
    }
    return turns && isEuler(node.rotationForm);
}

Vec4 quaternionOf(RotationForm form, const Vec4& angles) {
    return channelsOf(glm::quat_cast(rotationMatrix(form, angles)));
}

void slerpBetweenKeys(const Rig& rig, int node, int index, Clip& clip) {
    const Node& own = rig.scene().nodes.at(node);
    std::set<double> frames;
    for (const Track& track : clip.tracksOf(own.id)) {
        if (isTurn(track))
            frames.insert(track.curve->inputs().begin(), track.curve->inputs().end());
    }
    std::array<std::vector<double>, 4> values;
    Vec4 last(0);
    for (const double frame : frames) {
        const Vec4 turn = quaternionOf(own.rotationForm, rig.channels(node, {index, frame}).rotation);
        last = glm::dot(turn, last) < 0 ? -turn : turn;
        for (int component = 0; component < 4; ++component)
            values.at(component).push_back(last[component]);
    }
    for (int component = 0; component < 4 && !frames.empty(); ++component)
        clip.setCurve({own.id, channelOf(Property::Rotation, component)},
                      Curve::linear({frames.begin(), frames.end()}, values.at(component)));
}

} // namespace

std::optional<Scene> withBakedEulersSlerped(Scene scene) {
    const Rig rig(scene);
    bool isChanged = false;
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        if (!hasBakedEulers(rig.scene(), node))
            continue;
        for (int clip = 0; clip < scene.clips.size(); ++clip)
            slerpBetweenKeys(rig, index, clip, scene.clips[clip]);
        node.rest.rotation = quaternionOf(node.rotationForm, node.rest.rotation);
        node.rotationForm = RotationForm::Spherical;
        scene.nodes.update(node);
        isChanged = true;
    }
    return isChanged ? std::optional(scene) : std::nullopt;
}

} // namespace keyloom::diff
