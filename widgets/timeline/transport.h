#pragma once

#include "core/document/models/track_model.h"
#include "core/document/playback.h"
#include "widgets/style/panel.h"
#include "widgets/timeaxis/time_marks.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace keyloom {

class NumberField;

/// The clip chooser, playback buttons, frame field and time slider, and the commands for markers and ranges.
class Transport final : public QToolBar {
    Q_OBJECT

public:
    /// The keys to step between are those of the visible `tracks`.
    Transport(Document& document, Playback& playback, const TrackModel& tracks, QWidget* parent);

    QMenu* menu() const { return m_menu; }

private:
    /// Its keys work anywhere in the window. One with an icon gets a button.
    QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run);
    void addPlaybackActions();
    void addOptionActions();
    void addRangeAndMarkerActions();
    void addRangeControls();
    void follow(Changes changes);
    void showClips();
    InputUnits units() const { return {m_document.state().activeClip(), m_playback.showsSeconds()}; }

    Document& m_document;
    Playback& m_playback;
    const TrackModel& m_tracks;
    QMenu* m_menu;
    QComboBox* m_clips;
    NumberField* m_frame;
    NumberField* m_first;
    NumberField* m_last;
    QToolButton* m_rate;
    QList<QAction*> m_needClip;
};

} // namespace keyloom
