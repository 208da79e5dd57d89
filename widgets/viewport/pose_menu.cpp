#include "widgets/viewport/pose_menu.h"

#include "core/edit/keys/track_locks.h"
#include "core/edit/posing/pose_clipboard.h"
#include "core/pose/pose_mirror.h"
#include "widgets/common/long_edit.h"
#include "widgets/style/panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace keyloom {
namespace {

Result<EditState> keyed(const QList<TrackId>& tracks, NodeEdit& edit) {
    if (edit.posing.mode == Posing::Mode::Rest)
        return fail(PoseMenu::tr("the rest pose is on show; turn it off under View, Overlays to set keys"));
    if (tracks.isEmpty())
        return fail(PoseMenu::tr("nothing that is selected has this property"));
    edit.notice = lockNotice(edit.state, tracks);
    return keyTracks(edit.state, tracks, edit.posing);
}

/// Of the selected nodes or, with none, of all.
PoseValues presentPose(const EditState& state, const Posing& posing) {
    QList<NodeId> nodes = state.nodes;
    for (int node = 0; node < state.scene.nodes.size() && state.nodes.isEmpty(); ++node)
        nodes.append(state.scene.nodes.at(node).id);
    return poseOf(posing.rigOf(state.scene), posing.moment, nodes);
}

EditState posed(const PoseValues& pose, NodeEdit& edit) {
    if (const QString locks = lockNoticeOfNodes(edit.state, pose.keys());
        !locks.isEmpty() && edit.posing.mode != Posing::Mode::Rest)
        edit.notice = locks;
    return setChannels(edit.state, channelValues(edit.state.scene.nodes, pose), edit.posing);
}

Result<EditState> pasted(NodeEdit& edit, const QByteArray& text, bool isMirrored) {
    const Scene& scene = edit.state.scene;
    const Result<PastedPose> pose = pastedPose(edit.posing.rigOf(scene), edit.posing.moment, text);
    if (!pose)
        return failure(pose);
    if (!pose->unmatched.isEmpty())
        edit.notice = PoseMenu::tr("Pasted all but %1, which this scene lacks.").arg(quotedList(pose->unmatched));
    return posed(isMirrored ? mirroredPose(scene, pose->values, scene.isFlat) : pose->values, edit);
}

} // namespace

PoseMenu::PoseMenu(Stage& stage, QWidget* owner) : NodeMenu(tr("P&ose"), stage, owner) {
    addKeying();
    addSeparator();
    add(this, {"copyPose", tr("&Copy Pose"), nullptr, {QKeySequence::Copy}}, Nothing, [this] {
        const auto copied = workOut(this->stage().document, tr("&Copy Pose").remove('&'),
                                    [posing = this->stage().beginPosing()](const EditState& state) {
                                        const PoseValues pose = presentPose(state, posing);
                                        return std::pair(poseText(state.scene, pose),
                                                         quotedList(state.scene.nodes.namesOf(pose.keys())));
                                    });
        if (!copied)
            return;
        auto* contents = new QMimeData;
        contents->setData(poseMimeType, copied->first);
        QGuiApplication::clipboard()->setMimeData(contents);
        this->stage().announce(tr("Copied the pose of %1.").arg(copied->second));
    });
    addPaste({"pastePose", tr("&Paste Pose"), nullptr, {QKeySequence::Paste}}, false);
    addPaste({"pasteMirroredPose",
              tr("Paste Pose Mi&rrored"),
              nullptr,
              {Qt::ControlModifier | Qt::ShiftModifier | Qt::Key_V}},
             true);
    addEdit(this, {"mirrorPose", tr("&Mirror Pose"), nullptr, {Qt::ShiftModifier | Qt::Key_M}}, Nothing,
            [](NodeEdit& edit) {
                return posed(
                    mirroredPose(edit.state.scene, presentPose(edit.state, edit.posing), edit.state.scene.isFlat),
                    edit);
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
    m_barActions = {autoKey, addEdit(this, {"keyPose", tr("&Insert Key"), "key-insert", {Qt::Key_I}}, Selection,
                                     [](NodeEdit& edit) { return keyed(tracksOfPose(edit.state), edit); })};

    QMenu* only = addMenu(tr("&Key Only"));
    const auto addKey = [&](const ActionSpec& spec, int needs, Property property, int component = -1) {
        addEdit(only, spec, Selection | needs, [property, component](NodeEdit& edit) {
            QList<TrackId> tracks = tracksOfProperty(edit.state, property);
            tracks.removeIf([&](TrackId id) { return component >= 0 && componentOf(id.channel) != component; });
            return keyed(tracks, edit);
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
            Selection, [](NodeEdit& edit) -> Result<EditState> {
                QList<TrackId> tracks;
                for (int property = 0; property < namedPropertyCount; ++property)
                    tracks += tracksOfProperty(edit.state, Property(property));
                const EditState after = unkeyTracks(edit.state, tracks, edit.posing);
                if (edit.posing.mode == Posing::Mode::Rest || after.scene == edit.state.scene)
                    return fail(tr("the selection has no unlocked keys here"));
                return after;
            });
}

void PoseMenu::addResets() {
    const auto addReset = [this](const ActionSpec& spec, std::optional<Property> only) {
        addEdit(this, spec, Nothing, [only](NodeEdit& edit) {
            PoseValues pose = presentPose(edit.state, edit.posing);
            for (auto entry = pose.begin(); entry != pose.end(); ++entry) {
                const Node& node = edit.state.scene.nodes[entry.key()];
                for (const Channel channel : channelsOf(node.rotationForm)) {
                    if (!only || propertyOf(channel) == only)
                        entry.value()[channel] = node.rest[channel];
                }
            }
            const EditState after = posed(pose, edit);
            if (after.scene == edit.state.scene && after.unkeyed == edit.state.unkeyed)
                edit.notice = tr("This is the rest pose already.");
            return after;
        });
    };
    addReset({"resetPose", tr("R&eset to the Rest Pose"), nullptr, {Qt::Key_Backspace}}, std::nullopt);
    addReset({"resetLocation", tr("Reset Location"), nullptr, {Qt::AltModifier | Qt::Key_G}}, Property::Location);
    addReset({"resetRotation", tr("Reset Rotation"), nullptr, {Qt::AltModifier | Qt::Key_R}}, Property::Rotation);
    addReset({"resetScale", tr("Reset Scale"), nullptr, {Qt::AltModifier | Qt::Key_S}}, Property::Scale);
}

void PoseMenu::addPaste(const ActionSpec& spec, bool isMirrored) {
    add(this, spec, Nothing, [this, isMirrored, label = QString(spec.text).remove('&')] {
        const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
        const QByteArray text = contents ? contents->data(poseMimeType) : QByteArray();
        runEdit(label, [text, isMirrored](NodeEdit& edit) { return pasted(edit, text, isMirrored); });
    });
}

} // namespace keyloom
