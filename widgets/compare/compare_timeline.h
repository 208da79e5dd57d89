#pragma once

#include "core/document/compare_session.h"

#include <QElapsedTimer>
#include <QWidget>

class QComboBox;

namespace keyloom {

class ComparePlot;
class NumberField;

/// The one playhead of a comparison, over a graph of the distance along its input.
class CompareTimeline final : public QWidget {
    Q_OBJECT

public:
    explicit CompareTimeline(CompareSession& session, QWidget* parent = nullptr);

    void togglePlaying();
    /// By frames, or by hundredths of a control's range.
    void step(int steps);

protected:
    void hideEvent(QHideEvent* /*event*/) override { setPlaying(false); }

private:
    void setPlaying(bool plays);
    void advance();
    void listInputs();
    void plotErrors();

    CompareSession& m_session;
    QComboBox* m_inputs;
    NumberField* m_value;
    ComparePlot* m_plot;
    QAction* m_play;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_startedAt = 0;
};

} // namespace keyloom
