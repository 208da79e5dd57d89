#include "widgets/curves/curve_editor.h"

#include "core/document/key_commands.h"
#include "widgets/common/labels.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"
#include "widgets/curves/channel_list.h"
#include "widgets/curves/curve_canvas.h"

#include <QSplitter>
#include <QToolButton>

namespace keyloom {
namespace {

/// The choices for what a curve does beyond its keys, in the menu's order.
constexpr std::array<std::pair<Extrapolation, CycleMode>, 5> endChoices{{{Extrapolation::Hold, CycleMode::None},
                                                                         {Extrapolation::Extend, CycleMode::None},
                                                                         {Extrapolation::Hold, CycleMode::Repeat},
                                                                         {Extrapolation::Hold, CycleMode::Offset},
                                                                         {Extrapolation::Hold, CycleMode::Mirror}}};

std::optional<Key> leadingKey(const EditState& state) {
    const std::optional<KeyRef> key = firstSelectedKey(state.keys);
    return key ? std::optional(state.curve(key->track)->key(key->index)) : std::nullopt;
}

} // namespace

CurveEditor::CurveEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_channels(new ChannelList(document)),
      m_canvas(new CurveCanvas(document)),
      m_menu(new QMenu(tr("&Keys"), this)) {
    auto* splitter = new QSplitter;
    splitter->addWidget(m_channels);
    splitter->addWidget(m_canvas);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    QToolBar* bar = layOutPanel(this, splitter);
    addKeyActions(bar);
    addShapeActions(bar);
    addCurveActions(bar);
    addViewActions(bar);

    connect(m_channels, &ChannelList::shownTracksChanged, this, &CurveEditor::showChannels);
    connect(m_canvas, &CurveCanvas::menuRequested, m_menu,
            [this](const QPoint& position) { m_menu->popup(position); });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes == Change::Playhead)
            return;
        // Undo can bring back selected keys on a hidden channel, and no key may be edited unseen.
        const QList<TrackId> selected = m_document.state().keys.keys();
        if (std::any_of(selected.begin(), selected.end(),
                        [&](TrackId id) { return !m_canvas->tracks().contains(id); }))
            m_channels->clearSelection();
        updateActions();
    });
    updateActions();
}

void CurveEditor::showChannels() {
    m_canvas->setTracks(m_channels->shownTracks());
    KeySelection keys = m_document.state().keys;
    if (keys.removeIf(
            [&](const KeySelection::iterator& entry) { return !m_canvas->tracks().contains(entry.key()); }) > 0)
        m_document.selectKeys(keys);
    updateActions();
}

void CurveEditor::addKeyActions(QToolBar* bar) {
    QAction* insert = keyloom::addAction(
        this, {"insertKeys", tr("&Insert Keys at Playhead"), "key-insert", {Qt::Key_I}},
        [this] { insertKeysAtPlayhead(); }, Qt::WindowShortcut);
    QAction* remove = keyloom::addAction(
        this, {"deleteKeys", tr("&Delete Keys"), "key-delete", {Qt::Key_Delete, Qt::Key_X, Qt::Key_Backspace}},
        [this] { m_document.edit(tr("Delete Keys"), deleteSelectedKeys(m_document.state())); });
    QAction* all = keyloom::addAction(
        this, {"selectAllKeys", tr("Select &All Keys"), nullptr, {Qt::Key_A, QKeySequence::SelectAll}},
        [this] { m_document.selectKeys(allKeysOf(m_document.state(), m_canvas->tracks())); });
    QAction* none =
        keyloom::addAction(this, {"selectNoKeys", tr("Select &No Keys"), nullptr, {Qt::AltModifier | Qt::Key_A}},
                           [this] { m_document.selectKeys({}); });
    m_menu->addActions({insert, remove});
    m_menu->addSeparator();
    m_menu->addActions({all, none});
    m_menu->addSeparator();
    bar->addActions({insert, remove});
    bar->addSeparator();
    m_needKeys += {remove, none};
    m_needCurves += all;
    m_tickUpdaters.emplace_back([this, insert] {
        insert->setEnabled(!m_document.state().nodes.isEmpty() || !m_canvas->tracks().isEmpty());
    });
}

QMenu* CurveEditor::addChoices(const char* name, const QString& title, const QKeySequence& shortcut,
                               const QStringList& labels, const std::function<void(int)>& choose,
                               const std::function<int()>& current) {
    QMenu* choices = m_menu->addMenu(title);
    choices->setObjectName(name);
    for (int index = 0; index < labels.size(); ++index)
        choices
            ->addAction(labels[index], this,
                        [choose, index, this] {
                            choose(index);
                            updateActions();
                        })
            ->setCheckable(true);
    m_tickUpdaters.emplace_back([choices, current] {
        const int ticked = current();
        for (int index = 0; index < choices->actions().size(); ++index)
            choices->actions().at(index)->setChecked(index == ticked);
    });
    if (!shortcut.isEmpty()) {
        keyloom::addAction(this, {name, title, nullptr, {shortcut}}, [choices] { choices->popup(QCursor::pos()); });
        choices->menuAction()->setText(title + '\t' + shortcut.toString(QKeySequence::NativeText));
        choices->menuAction()->setIconText(QString(title).remove('&'));
    }
    return choices;
}

void CurveEditor::addShapeActions(QToolBar* bar) {
    QMenu* interpolation = addChoices(
        "interpolation", tr("In&terpolation"), Qt::Key_T, interpolationLabels(),
        [this](int choice) {
            m_document.edit(tr("Set Interpolation"),
                            setSelectedInterpolation(m_document.state(), Interpolation(choice)));
        },
        [this] {
            const std::optional<Key> key = leadingKey(m_document.state());
            return key ? int(key->toNext) : -1;
        });
    const std::array icons{"constant", "linear", "bezier"};
    for (std::size_t index = 0; index < icons.size(); ++index) {
        QAction* action = interpolation->actions().at(qsizetype(index));
        action->setObjectName(icons[index]);
        action->setIcon(theme::icon(icons[index]));
        action->setIconVisibleInMenu(false);
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->addSeparator();

    QMenu* handles = addChoices(
        "handleType", tr("&Handles"), Qt::Key_V, handleTypeLabels(),
        [this](int choice) {
            m_document.edit(tr("Set Handle Type"), setSelectedHandleType(m_document.state(), HandleType(choice)));
        },
        [this] {
            const std::optional<Key> key = leadingKey(m_document.state());
            return key && key->left.type == key->right.type ? int(key->left.type) : -1;
        });
    handles->setIcon(theme::icon("handles"));
    addMenuButton(bar, handles);
    m_needKeys += interpolation->actions() + handles->actions();
}

void CurveEditor::addCurveActions(QToolBar* bar) {
    const auto leadingRules = [this] {
        const Curve* curve = m_document.state().curve(targetCurves().value(0));
        return curve ? curve->rules() : CurveRules();
    };
    QMenu* ends = addChoices(
        "extrapolation", tr("&Beyond the Keys"), Qt::ShiftModifier | Qt::Key_E,
        {tr("Hold"), tr("Extend in a Line"), tr("Repeat"), tr("Repeat with Offset"), tr("Repeat Mirrored")},
        [this](int choice) {
            const auto [extrapolation, cycles] = endChoices[choice];
            m_document.edit(tr("Set Extrapolation"),
                            setExtrapolation(m_document.state(), targetCurves(), extrapolation, cycles));
        },
        [leadingRules] {
            const CurveRules rules = leadingRules();
            return rules.after.mode == CycleMode::None ? int(rules.extrapolation) : int(rules.after.mode) + 1;
        });
    ends->setIcon(theme::icon("cycle"));
    addMenuButton(bar, ends);
    QMenu* smoothing = addChoices(
        "smoothing", tr("Automatic Handle S&moothing"), {}, {tr("None"), tr("Continuous Acceleration")},
        [this](int choice) {
            m_document.edit(tr("Set Smoothing"),
                            setSmoothing(m_document.state(), targetCurves(), Smoothing(choice)));
        },
        [leadingRules] { return int(leadingRules().smoothing); });
    m_needCurves += ends->actions() + smoothing->actions();
}

void CurveEditor::addViewActions(QToolBar* bar) {
    QAction* snap = keyloom::addAction(this, {"snapToFrames", tr("&Snap to Frames"), "snap"}, [] {});
    snap->setCheckable(true);
    snap->setChecked(true);
    snap->setIconVisibleInMenu(false);
    connect(snap, &QAction::toggled, m_canvas, &CurveCanvas::setSnapping);
    const QList<QAction*> actions{
        snap,
        keyloom::addAction(this, {"frameCurves", tr("&Frame All Curves"), "frame-all", {Qt::Key_Home}},
                           [this] { m_canvas->frameAll(); }),
        keyloom::addAction(this,
                           {"frameKeys", tr("Frame Se&lected Keys"), "frame-selected", {Qt::Key_F, Qt::Key_Period}},
                           [this] { m_canvas->frameSelected(); })};
    m_menu->addSeparator();
    m_menu->addActions(actions);
    addStretch(bar);
    bar->addActions(actions);
}

void CurveEditor::insertKeysAtPlayhead() {
    const double input = m_document.keyingInput();
    EditState state = insertKeys(m_document.state(), m_canvas->tracks(), input);
    // A node with no curves yet gets all of them.
    for (const NodeId node : m_document.state().nodes) {
        if (state.activeClip().tracksOf(node).empty() &&
            (state.activeClip().isTimed() || m_canvas->tracks().isEmpty())) {
            const std::span<const Channel> channels = channelsOf(state.scene.nodes[node].rotationForm);
            const Transform values =
                m_document.rig().channels(state.scene.nodes.indexOf(node), m_document.moment());
            state = keyChannels(state, node, {channels.begin(), channels.end()}, values, input);
        }
    }
    m_document.edit(tr("Insert Keys"), state);
}

QList<TrackId> CurveEditor::targetCurves() const {
    return m_document.state().keys.isEmpty() ? m_canvas->tracks() : m_document.state().keys.keys();
}

void CurveEditor::updateActions() {
    for (QAction* action : std::as_const(m_needKeys))
        action->setEnabled(!m_document.state().keys.isEmpty());
    for (QAction* action : std::as_const(m_needCurves))
        action->setEnabled(!m_canvas->tracks().isEmpty());
    for (const std::function<void()>& updateTicks : m_tickUpdaters)
        updateTicks();
}

} // namespace keyloom
