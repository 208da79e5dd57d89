#include "widgets/timeline/transport.h"

#include "core/base/number_text.h"
#include "core/document/node_commands.h"
#include "widgets/common/labels.h"
#include "widgets/common/number_field.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/time_slider.h"

namespace keyloom {

Transport::Transport(Document& document, Playback& playback, QWidget* parent)
    : QToolBar(tr("Transport"), parent),
      m_document(document),
      m_playback(playback),
      m_menu(new QMenu(tr("&Playback"), this)),
      m_clips(new QComboBox),
      m_frame(new NumberField(tr("Current frame"))),
      m_first(new NumberField(tr("First frame of playback"))),
      m_last(new NumberField(tr("Last frame of playback"))),
      m_rate(plainLabel({}, "dim")) {
    setObjectName("transport");
    setIconSize({16, 16});
    setMovable(false);
    toggleViewAction()->setVisible(false);

    m_clips->setObjectName("clips");
    m_clips->setAccessibleName(tr("Clip"));
    m_clips->setToolTip(tr("The clip to play and edit"));
    m_clips->setPlaceholderText(tr("No clip"));
    m_clips->setFocusPolicy(Qt::TabFocus);
    m_clips->setFixedWidth(195);
    addWidget(m_clips);
    connect(m_clips, &QComboBox::activated, &document, &Document::activateClip);
    addSeparator();
    addPlaybackActions();
    addRangeControls();

    connect(&document, &Document::changed, this, &Transport::follow);
    follow(~Changes());
}

void Transport::addPlaybackActions() {
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& run) {
        auto* action = keyloom::addAction(spec.icon ? this : window(), spec, run, Qt::WindowShortcut);
        m_menu->addAction(action);
        return action;
    };
    add({"toStart", tr("Go to &Start"), "to-start", {Qt::ShiftModifier | Qt::Key_Left}},
        [this] { m_playback.jumpToEnd(Side::Left); });
    add({"previousKey", tr("Previous &Key"), "previous-key", {Qt::Key_Down}},
        [this] { m_playback.jumpToKey(Side::Left); });
    QAction* play = add({"play", tr("&Play or Pause"), "play", {Qt::Key_Space, Qt::AltModifier | Qt::Key_V}},
                        [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    add({"nextKey", tr("&Next Key"), "next-key", {Qt::Key_Up}}, [this] { m_playback.jumpToKey(Side::Right); });
    add({"toEnd", tr("Go to &End"), "to-end", {Qt::ShiftModifier | Qt::Key_Right}},
        [this] { m_playback.jumpToEnd(Side::Right); });
    m_menu->addSeparator();
    add({"previousFrame", tr("P&revious Frame"), nullptr, {Qt::Key_Left}}, [this] { m_playback.step(-1); });
    add({"nextFrame", tr("Next &Frame"), nullptr, {Qt::Key_Right}}, [this] { m_playback.step(1); });
    connect(&m_playback, &Playback::playingChanged, play,
            [play](bool playing) { play->setIcon(theme::icon(playing ? "pause" : "play")); });
}

void Transport::addRangeControls() {
    auto* slider = new TimeSlider(m_document);
    m_frame->setObjectName("frame");
    addWidget(m_frame);
    addSeparator();
    addWidget(slider);
    addSeparator();
    addWidget(plainLabel(tr("Range"), "dim"));
    addWidget(m_first);
    addWidget(m_last);
    addWidget(m_rate);
    m_rate->setContentsMargins(6, 0, 4, 0);
    for (NumberField* field : {m_frame, m_first, m_last})
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    const auto setRange = [this](Range range) {
        m_document.edit(tr("Set Playback Range"), setClipRange(m_document.state(), range));
    };
    connect(m_first, &NumberField::committed, this, [this, setRange](double first) {
        setRange({first, m_document.state().activeClip().range.last});
    });
    connect(m_last, &NumberField::committed, this, [this, setRange](double last) {
        setRange({m_document.state().activeClip().range.first, last});
    });
    connect(slider, &TimeSlider::scrubbed, this, [this] { m_playback.setPlaying(false); });
    connect(m_frame, &NumberField::committed, this, [this](double input) {
        m_playback.setPlaying(false);
        m_document.setPlayhead(input);
    });
}

void Transport::follow(Changes changes) {
    if (changes & Change::Clips)
        showClips();
    m_frame->setValue(m_document.keyingInput());
}

void Transport::showClips() {
    const EditState& state = m_document.state();
    const Clip& clip = state.activeClip();
    m_clips->clear();
    for (const Clip& each : state.scene.clips)
        m_clips->addItem(each.isTimed() ? each.name : each.name.section('/', -1));
    m_clips->setCurrentIndex(state.clip);
    m_first->setValue(clip.range.first);
    m_last->setValue(clip.range.last);
    m_rate->setText(state.clip >= 0 && clip.isTimed() ? tr("%1 fps").arg(shortText(clip.fps, 2)) : QString());
    for (QWidget* control : std::initializer_list<QWidget*>{m_clips, m_frame, m_first, m_last})
        control->setEnabled(state.clip >= 0);
    for (QAction* action : m_menu->actions())
        action->setEnabled(state.clip >= 0);
}

} // namespace keyloom
