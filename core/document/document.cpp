#include "core/document/document.h"

#include "core/edit/keys/key_commands.h"
#include "core/pose/bindings.h"
#include "core/pose/rig.h"
#include "core/xplane/motion_stamp.h"

#include <algorithm>

namespace keyloom {
namespace {

template <typename List, typename Equal>
bool allEqual(const List& a, const List& b, Equal equal) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), equal);
}

Changes changesBetween(const EditState& a, const EditState& b) {
    const auto samePlace = [](const Node& x, const Node& y) {
        return x.id == y.id && x.parent == y.parent && x.isBone == y.isBone;
    };
    const auto sameTiming = [](const Clip& x, const Clip& y) {
        return x.name == y.name && x.control == y.control && x.fps == y.fps && x.range == y.range &&
               x.wraps == y.wraps && x.markers == y.markers && x.previewRange == y.previewRange;
    };
    const auto sameTarget = [](const Track& x, const Track& y) { return x.id == y.id; };

    Changes changes;
    if (!(a.scene.nodes == b.scene.nodes))
        changes |= allEqual(a.scene.nodes, b.scene.nodes, samePlace) ? Changes(Change::Nodes)
                                                                     : Change::Nodes | Change::Structure;
    changes.setFlag(Change::Clips, a.clip != b.clip || !allEqual(a.scene.clips, b.scene.clips, sameTiming));
    changes.setFlag(Change::Tracks,
                    a.clip != b.clip || !allEqual(a.activeClip().tracks, b.activeClip().tracks, sameTarget));
    changes.setFlag(Change::Curves, a.clip != b.clip || a.scene.clips != b.scene.clips);
    changes.setFlag(Change::Bindings, a.scene.bindings != b.scene.bindings);
    const auto appearanceOf = [](const Scene& scene) {
        return std::tie(scene.parts, scene.lights, scene.cameras, scene.materials, scene.images, scene.atlases,
                        scene.levels);
    };
    changes.setFlag(Change::Appearance, appearanceOf(a.scene) != appearanceOf(b.scene));
    changes.setFlag(Change::Project, a.scene.imports != b.scene.imports || a.scene.exports != b.scene.exports);
    changes.setFlag(Change::Playhead, a.unkeyed != b.unkeyed);
    // QList's own comparison of two empty lists of ids can hand memcmp a null pointer.
    changes.setFlag(Change::Selection, !allEqual(a.nodes, b.nodes, std::equal_to()));
    return changes;
}

/// The node that turns furthest, or else one that moves, so that a file opens with lively curves on show.
QList<NodeId> openingSelection(const Clip& clip) {
    QList<NodeId> liveliest;
    double most = 0;
    for (const Track& track : clip.nodeTracks()) {
        const auto [low, high] = std::ranges::minmax(track.curve->values());
        const double sweep =
            propertyOf(track.id.channel) == Property::Rotation ? high - low : std::min(high - low, 1e-3);
        if (sweep > most) {
            most = sweep;
            liveliest = {track.id.object};
        }
    }
    return liveliest;
}

/// The clip of the nearest control that moves a node, or the active clip if none does.
int nearestControlClip(const EditState& state, NodeId node) {
    for (; node != NodeId::None; node = state.scene.nodes[node].parent) {
        if (!state.activeClip().tracksOf(node).empty())
            break;
        for (int clip = 0; clip < state.scene.clips.size(); ++clip) {
            if (!state.scene.clips[clip].isTimed() && !state.scene.clips[clip].tracksOf(node).empty())
                return clip;
        }
    }
    return state.clip;
}

} // namespace

/// Every edit is this one command. The two states share all that the edit left alone.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& label, CheckedState before, CheckedState after,
            std::function<void()> swapFile = {})
        : QUndoCommand(label),
          m_document(document),
          m_before(std::move(before)),
          m_after(std::move(after)),
          m_swapFile(std::move(swapFile)) {}

    // Whatever the count of nodes: a few curves can hold hundreds of megabytes.
    ~Command() override { m_document.m_disposal.take(std::pair(std::move(m_before), std::move(m_after))); }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

private:
    void show(const CheckedState& state) {
        m_document.endGesture();
        if (m_swapFile)
            m_swapFile();
        m_document.apply(state, m_swapFile ? ~Changes() : Changes());
    }

    Document& m_document;
    CheckedState m_before;
    CheckedState m_after;
    std::function<void()> m_swapFile; ///< Of a reload.
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_history, &QUndoStack::cleanChanged, this, [this] { Q_EMIT changed(Change::Saved); });
    connect(&m_posing, &Task::runningChanged, &m_backlog, &Backlog::setHeld);
}

Document::~Document() {
    // The history clears itself as it goes, which is nobody's news.
    m_history.disconnect(this);
}

void Document::open(const Scene& scene, const Origin& origin) {
    endGesture();
    m_hasDiscardedEdits = false;
    m_history.clear();
    m_origin = origin;
    m_previewsBindings = false;
    m_moment = openingMoment(scene);
    EditState opened{.scene = scene, .clip = m_moment.clip >= 0 || scene.clips.isEmpty() ? m_moment.clip : 0};
    if (m_moment.clip >= 0)
        opened.nodes = openingSelection(opened.activeClip());
    m_disposal.take(std::exchange(m_state, checked(opened)));
    forgetRig();
    poseInWorker();
    Q_EMIT changed(~Changes());
}

void Document::reload(const QString& label, const Scene& scene, const Origin& origin,
                      const std::function<void()>& swapSource) {
    commitGesture();
    m_hasDiscardedEdits = m_hasDiscardedEdits || isModified();
    const auto swapFile = [this, swapSource, other = std::make_shared<Origin>(origin)] {
        std::swap(m_origin.diagnostics, other->diagnostics);
        std::swap(m_origin.files, other->files);
        swapSource();
    };
    const EditState reloaded{.scene = scene,
                             .clip = scene.clips.isEmpty() ? -1 : std::max(scene.firstTimedClip(), 0)};
    m_history.push(new Command(*this, label, m_state, checked(reloaded), swapFile));
    m_history.setClean();
}

bool Document::isLarge() const {
    constexpr qsizetype mostThings = 3000;
    return scene().nodes.size() + scene().parts.size() + scene().clips.size() +
               m_state->activeClip().tracks.size() >
           mostThings;
}

bool Document::isSettled() const {
    return m_backlog.isEmpty() && !m_posing.isRunning() && !m_steps.isBehind();
}

void Document::followInTurn(QObject* view, const Backlog::Refresh& refresh) {
    const auto follower = std::make_shared<Backlog::Follower>(view, refresh);
    connect(this, &Document::changed, view, [this, follower](Changes changes) {
        // Playing must show every frame.
        if (isLarge() && (changes != Change::Playhead || follower->missed))
            m_backlog.tellLater(follower, changes);
        else
            m_backlog.tellNow(follower, changes);
    });
}

void Document::forgetRig() {
    m_posing.cancel();
    if (m_rig)
        m_earlierRig = std::exchange(m_rig, nullptr);
    m_boundRig.reset();
    m_pose = nullptr;
}

void Document::poseInWorker() {
    m_hasBeenLarge = m_hasBeenLarge || isLarge();
    if (!isLarge() || m_gesture)
        return;
    struct Posed {
        std::shared_ptr<const Rig> rig;
        std::shared_ptr<Pose> pose;
    };
    m_posing.start<Posed>(
        {},
        [scene = scene(), moment = m_moment](const Progress& progress) -> Result<Posed> {
            if (progress.isCancelled())
                return cancelled();
            const auto rig = std::make_shared<const Rig>(scene);
            return Posed{rig, std::make_shared<Pose>(rig->pose(moment))};
        },
        [this, moment = m_moment](const Result<Posed>& posed) {
            if (!posed)
                return;
            m_rig = posed->rig;
            if (moment == m_moment && !previewsBindings())
                m_pose = &(m_ownPose = std::move(*posed->pose));
        });
}

void Document::markSaved(const Scene& saved, const QString& path) {
    m_origin.path = path;
    m_origin.isProject = true;
    m_hasDiscardedEdits = false;
    if (saved == (m_gesture ? m_gesture->start->scene : scene()))
        m_history.setClean();
    else
        m_history.resetClean();
    Q_EMIT changed(Change::Saved);
}

const std::shared_ptr<const Rig>& Document::sharedRig() const {
    m_posing.await(std::chrono::hours(1));
    if (!m_rig)
        m_rig = std::make_shared<const Rig>(m_earlierRig ? std::exchange(m_earlierRig, nullptr)->edited(scene())
                                                         : Rig(scene()));
    return m_rig;
}

const Pose& Document::pose() const {
    m_posing.await(std::chrono::hours(1));
    if (!m_pose && previewsBindings())
        m_ownPose = boundPose();
    else if (!m_pose)
        rig().pose(m_moment, m_ownPose);
    return *(m_pose = &m_ownPose);
}

Pose Document::boundPose() const {
    const QString clock = "(clock)";
    const Rig& bound =
        m_boundRig ? *m_boundRig : m_boundRig.emplace(applyBindings(scene(), clock, m_moment.clip).scene);
    const Clip playing = scene().clips.value(m_moment.clip);
    Moment moment{.controls = m_moment.controls};
    moment.controls.insert(clock, (m_moment.frame - playing.range.first) / playing.fps);
    const Pose all = bound.pose(moment);
    Pose own;
    for (const Node& node : scene().nodes) {
        const int index = bound.scene().nodes.indexOf(node.id);
        own.world.push_back(all.world[index]);
        own.visible.push_back(all.visible[index]);
        if (!all.tints.empty())
            own.tints.push_back(all.tints[index]);
        if (!all.weights.empty())
            own.weights.push_back(all.weights[index]);
    }
    return own;
}

Diagnostics Document::editWarnings() const {
    const auto isStamped = [](const Part& part) { return !part.manipulatorStamp.isEmpty(); };
    if (std::ranges::none_of(scene().parts, isStamped))
        return {};
    const QStringList stale = scene().nodes.namesOf(staleManipulators(rig()));
    if (stale.isEmpty())
        return {};
    return {
        {Severity::Warning, m_origin.path, 0,
         tr("the drag manipulators of %1 are now stale: they still describe the motion from before it was edited")
             .arg(quotedList(stale))}};
}

void Document::edit(const QString& label, const CheckedState& after) {
    commitGesture();
    if (after->scene == scene() && after->unkeyed == m_state->unkeyed)
        apply(after);
    else
        m_history.push(new Command(*this, label, m_state, after));
}

void Document::beginGesture(const QString& label) {
    commitGesture();
    m_gesture = {label, m_state};
}

void Document::previewGesture(const EditState& state, Range reach) {
    if (!m_gesture)
        return;
    m_gesture->reach = reach;
    apply(checked(state));
}

std::optional<Document::Gesture> Document::endGesture() {
    m_steps.drop();
    return std::exchange(m_gesture, std::nullopt);
}

void Document::commitGesture() {
    m_steps.catchUp();
    const std::optional<Gesture> gesture = endGesture();
    if (gesture && !(gesture->start->scene == scene() && gesture->start->unkeyed == m_state->unkeyed))
        m_history.push(new Command(*this, gesture->label, gesture->start, m_state));
}

void Document::cancelGesture() {
    if (const std::optional<Gesture> gesture = endGesture())
        apply(gesture->start);
}

void Document::selectNodes(const QList<NodeId>& nodes) {
    commitGesture();
    EditState state = *m_state;
    state.nodes = nodes;
    if (!state.activeClip().isTimed() && !nodes.isEmpty())
        state.clip = nearestControlClip(state, nodes.back());
    // Keys that are no longer on show must not be edited unseen.
    QList<NodeId> shown =
        state.clip == m_state->clip && !state.keys.isEmpty() ? editedObjects(state) : QList<NodeId>();
    std::sort(shown.begin(), shown.end());
    for (const TrackId id : m_state->keys.keys()) {
        if (!std::binary_search(shown.cbegin(), shown.cend(), id.object))
            state.keys.remove(id);
    }
    apply(checked(state));
}

void Document::selectKeys(const KeySelection& keys) {
    EditState state = *m_state;
    state.keys = keys;
    apply(checked(state));
}

void Document::activateClip(int clip) {
    commitGesture();
    if (clip != m_state->clip && clip >= 0 && clip < scene().clips.size())
        apply(checked({scene(), clip, m_state->nodes, {}}));
}

double Document::playhead() const {
    const Clip& clip = m_state->activeClip();
    return clip.isTimed() ? m_moment.frame : m_moment.controls.value(clip.control);
}

void Document::setPlayhead(double input) {
    if (const Clip& clip = m_state->activeClip(); clip.isTimed())
        setFrame(input);
    else
        setControl(clip.control, input);
}

void Document::setFrame(double frame) {
    if (m_moment.frame == frame && !m_previewsBindings)
        return;
    m_moment.frame = frame;
    m_previewsBindings = false;
    movedPlayhead();
}

void Document::setControl(const QString& name, double value) {
    const auto isBound = [&](const Binding& binding) { return binding.control == name; };
    m_previewsBindings =
        m_previewsBindings || std::any_of(scene().bindings.begin(), scene().bindings.end(), isBound);
    m_moment.controls.insert(name, value);
    movedPlayhead();
}

void Document::movedPlayhead() {

    m_moment.unkeyed = {};
    m_state.dropUnkeyed();
    m_pose = nullptr;
    Q_EMIT changed(Change::Playhead);
}

void Document::setAutoKeys(bool enabled) {
    if (std::exchange(m_autoKeys, enabled) != enabled)
        Q_EMIT changed(Change::Modes);
}

void Document::apply(const CheckedState& next, Changes further) {
    Changes changes = changesBetween(*m_state, *next);
    changes.setFlag(Change::SelectedKeys, !next.keepsSelection(m_state->keys));
    changes |= further;
    // Comparing long curves is slow, and has just been done.
    const bool isEdited = (changes & (Change::Nodes | Change::Appearance)) ||
                          ((changes & Change::Curves) && next->clip == m_state->clip) ||
                          !(m_state->scene == next->scene);
    if (isEdited)
        forgetRig();
    discard(std::exchange(m_state, next));
    if (std::exchange(m_moment.unkeyed, m_state->unkeyed) != m_state->unkeyed)
        m_pose = nullptr;

    // The time clip that plays is the active one, or stays what it was while a control's clip is edited.
    const bool stillPlays =
        m_moment.clip >= 0 && m_moment.clip < scene().clips.size() && scene().clips[m_moment.clip].isTimed();
    const int playing =
        m_state->activeClip().isTimed() ? m_state->clip : (stillPlays ? m_moment.clip : scene().firstTimedClip());
    if (std::exchange(m_moment.clip, playing) != playing) {

        if (playing >= 0)
            m_moment.frame =
                std::clamp(m_moment.frame, scene().clips[playing].range.first, scene().clips[playing].range.last);
        m_pose = nullptr;
        changes |= Change::Playhead;
    }
    if (isEdited)
        poseInWorker();
    if (changes)
        Q_EMIT changed(changes);
}

Posing posingOf(const Document& document, bool isAtRest) {
    if (isAtRest)
        return {.moment = {.controls = document.moment().controls}, .mode = Posing::Mode::Rest};
    const bool isWhole = document.scene().isFlat && document.state().activeClip().isTimed();
    return {document.moment(), isWhole ? std::round(document.keyingInput()) : document.keyingInput(),
            document.autoKeys() ? Posing::Mode::AutoKey : Posing::Mode::Manual};
}

} // namespace keyloom
