#pragma once

#include "core/document/playback.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace keyloom {

class NumberField;

/// The clip chooser, playback buttons, frame field and time slider.
class Transport final : public QToolBar {
    Q_OBJECT

public:
    Transport(Document& document, Playback& playback, QWidget* parent = nullptr);

    QMenu* menu() const { return m_menu; }

private:
    void addPlaybackActions();
    void addRangeControls();
    void follow(Changes changes);
    void showClips();

    Document& m_document;
    Playback& m_playback;
    QMenu* m_menu;
    QComboBox* m_clips;
    NumberField* m_frame;
    NumberField* m_first;
    NumberField* m_last;
    QLabel* m_rate;
};

} // namespace keyloom
