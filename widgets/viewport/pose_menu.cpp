#include "widgets/viewport/pose_menu.h"

#include "core/document/pose_clipboard.h"
#include "core/document/track_locks.h"
#include "core/pose/pose_mirror.h"
#include "widgets/common/panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace keyloom {

PoseMenu::PoseMenu(Stage& stage, QWidget* owner) : NodeMenu(tr("P&ose"), stage, owner) {
    addKeying();
    addSeparator();
    add(this, {"copyPose", tr("&Copy Pose"), nullptr, {QKeySequence::Copy}}, Nothing, [this] {
        const PoseValues pose = presentPose(this->stage().beginPosing());
        auto* contents = new QMimeData;
        contents->setData(poseMimeType, poseText(state().scene, pose));
        QGuiApplication::clipboard()->setMimeData(contents);
        this->stage().announce(
            tr("Copied the pose of %1.").arg(quotedList(state().scene.nodes.namesOf(pose.keys()))));
    });
    addEdit(this, {"pastePose", tr("&Paste Pose"), nullptr, {QKeySequence::Paste}}, Nothing,
            [this](const Posing& posing) { return pasted(posing, false); });
    addEdit(this,
            {"pasteMirroredPose",
             tr("Paste Pose Mi&rrored"),
             nullptr,
             {Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_V}},
            Nothing, [this](const Posing& posing) { return pasted(posing, true); });
    addEdit(this, {"mirrorPose", tr("&Mirror Pose"), nullptr, {Qt::ShiftModifier | Qt::Key_M}}, Nothing,
            [this](const Posing& posing) {
                return posed(mirroredPose(state().scene, presentPose(posing), state().scene.isFlat), posing);
            });
    addSeparator();
    addResets();
}

void PoseMenu::addKeying() {
    QAction* autoKey = add(this, {"autoKey", tr("&Auto Key"), "auto-key", {Qt::ShiftModifier | Qt::Key_I}}, Nothing,
                           [this] { stage().document.setAutoKeys(!stage().document.autoKeys()); });
    autoKey->setCheckable(true);
    autoKey->setIconVisibleInMenu(false);
    connect(&stage().document, &Document::changed, autoKey,
            [this, autoKey] { autoKey->setChecked(stage().document.autoKeys()); });
    m_barActions = {autoKey,
                    addEdit(this, {"keyPose", tr("&Insert Key"), "key-insert", {Qt::Key_I}}, Selection,
                            [this](const Posing& posing) { return keyed(tracksOfPose(state()), posing); })};

    QMenu* only = addMenu(tr("&Key Only"));
    const auto addKey = [&](const ActionSpec& spec, int needs, Property property, int component = -1) {
        addEdit(only, spec, Selection | needs, [this, property, component](const Posing& posing) {
            QList<TrackId> tracks = tracksOfProperty(state(), property);
            tracks.removeIf([&](TrackId id) { return component >= 0 && componentOf(id.channel) != component; });
            return keyed(tracks, posing);
        });
    };
    addKey({"keyLocation", tr("Key &Location"), nullptr, {Qt::ShiftModifier | Qt::Key_W}}, Nothing,
           Property::Location);
    addKey({"keyLocationX", tr("Key Location X")}, Flat, Property::Location, 0);
    addKey({"keyLocationY", tr("Key Location Y")}, Flat, Property::Location, 1);
    addKey({"keyRotation", tr("Key &Rotation"), nullptr, {Qt::ShiftModifier | Qt::Key_E}}, Nothing,
           Property::Rotation);
    addKey({"keyScale", tr("Key &Scale"), nullptr, {Qt::ShiftModifier | Qt::Key_R}}, Nothing, Property::Scale);
    addKey({"keyScaleX", tr("Key Scale X")}, Flat, Property::Scale, 0);
    addKey({"keyScaleY", tr("Key Scale Y")}, Flat, Property::Scale, 1);
    addKey({"keyVisibility", tr("Key &Visibility")}, Flat, Property::Visibility);
    addKey({"keySort", tr("Key S&ort")}, Flat, Property::Sort);
    addKey({"keyTint", tr("Key &Tint")}, Flat, Property::Tint);
    addKey({"keyWeights", tr("Key &Morph Weights")}, Deep, Property::Weight);

    addEdit(this, {"unkeyPose", tr("&Delete Keys at the Playhead"), "key-delete", {Qt::AltModifier | Qt::Key_I}},
            Selection, [this](const Posing& posing) -> Result<EditState> {
                QList<TrackId> tracks;
                for (int property = 0; property < propertyCount; ++property)
                    tracks += tracksOfProperty(state(), Property(property));
                const EditState after = unkeyTracks(state(), tracks, posing);
                if (posing.mode == Posing::Mode::Rest || after.scene == state().scene)
                    return fail(tr("the selection has no unlocked keys here"));
                return after;
            });
}

void PoseMenu::addResets() {
    const auto addReset = [this](const ActionSpec& spec, std::optional<Property> only) {
        addEdit(this, spec, Nothing, [this, only](const Posing& posing) {
            PoseValues pose = presentPose(posing);
            for (auto entry = pose.begin(); entry != pose.end(); ++entry) {
                const Node& node = state().scene.nodes[entry.key()];
                for (const Channel channel : channelsOf(node.rotationForm)) {
                    if (!only || propertyOf(channel) == only)
                        entry.value()[channel] = node.rest[channel];
                }
            }
            const EditState after = posed(pose, posing);
            if (after.scene == state().scene && after.unkeyed == state().unkeyed)
                stage().announce(tr("This is the rest pose already."));
            return after;
        });
    };
    addReset({"resetPose", tr("R&eset to the Rest Pose"), nullptr, {Qt::Key_Backspace}}, std::nullopt);
    addReset({"resetLocation", tr("Reset Location"), nullptr, {Qt::AltModifier | Qt::Key_G}}, Property::Location);
    addReset({"resetRotation", tr("Reset Rotation"), nullptr, {Qt::AltModifier | Qt::Key_R}}, Property::Rotation);
    addReset({"resetScale", tr("Reset Scale"), nullptr, {Qt::AltModifier | Qt::Key_S}}, Property::Scale);
}

Result<EditState> PoseMenu::keyed(const QList<TrackId>& tracks, const Posing& posing) const {
    if (posing.mode == Posing::Mode::Rest)
        return fail(tr("the rest pose is on show; turn it off under View, Aids to set keys"));
    if (tracks.isEmpty())
        return fail(tr("nothing that is selected has this property"));
    if (const QString locks = lockNotice(state(), tracks); !locks.isEmpty())
        stage().announce(locks);
    return keyTracks(state(), tracks, posing);
}

PoseValues PoseMenu::presentPose(const Posing& posing) const {
    QList<NodeId> nodes = state().nodes;
    for (int node = 0; node < state().scene.nodes.size() && state().nodes.isEmpty(); ++node)
        nodes.append(state().scene.nodes.at(node).id);
    return poseOf(posing.rigOf(state().scene), posing.moment, nodes);
}

EditState PoseMenu::posed(const PoseValues& pose, const Posing& posing) const {
    if (const QString locks = stage().lockNoticeFor(pose.keys()); !locks.isEmpty())
        stage().announce(locks);
    return setChannels(state(), channelValues(state().scene.nodes, pose), posing);
}

Result<EditState> PoseMenu::pasted(const Posing& posing, bool isMirrored) const {
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    const Scene& scene = state().scene;
    const Result<PastedPose> pose =
        pastedPose(posing.rigOf(scene), posing.moment, contents ? contents->data(poseMimeType) : QByteArray());
    if (!pose)
        return failure(pose);
    if (!pose->unmatched.isEmpty())
        stage().announce(tr("Pasted all but %1, which this scene lacks.").arg(quotedList(pose->unmatched)));
    return posed(isMirrored ? mirroredPose(scene, pose->values, scene.isFlat) : pose->values, posing);
}

} // namespace keyloom
