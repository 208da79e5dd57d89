#include "widgets/compare/compare_timeline.h"

#include "widgets/compare/compare_plot.h"
#include "widgets/fields/number_field.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QComboBox>

#include <algorithm>

namespace keyloom {
namespace {

constexpr double secondsForControl = 4;

double worstOf(const std::vector<Point>& errors) {
    return errors.empty() ? 0 : std::ranges::max(errors, {}, &Point::value).value;
}

} // namespace

CompareTimeline::CompareTimeline(CompareSession& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_inputs(new QComboBox),
      m_value(new NumberField(tr("Frame or value"))),
      m_plot(new ComparePlot(session, tr("Distance along the clip or control"))),
      m_play(keyloom::addAction(this, {"comparePlay", tr("Play or Pause"), "play"}, [this] { togglePlaying(); })) {
    m_inputs->setObjectName("compareInput");
    m_inputs->setAccessibleName(tr("Clip or control"));
    m_inputs->setToolTip(tr("The clip or control that the playhead moves; the others keep their values"));
    m_inputs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_inputs->setMinimumContentsLength(42);
    m_inputs->setMaxVisibleItems(24);
    m_value->setObjectName("compareValue");
    m_value->setFixedWidth(74);
    m_plot->setObjectName("errorPlot");
    QToolBar* bar = layOutPanel(this, m_plot);
    bar->addAction(m_play);
    bar->addWidget(m_inputs);
    bar->addWidget(m_value);
    bar->addAction(keyloom::addAction(this, {"compareResetControls", tr("Reset All Controls"), "undo"},
                                      [this] { m_session.resetControls(); }));
    addStretch(bar);
    bar->addWidget(plainLabel(tr("The largest distance over all parts; the dashes are the tolerance"), "dim"));

    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this, &CompareTimeline::advance);
    connect(m_inputs, &QComboBox::activated, this,
            [this] { m_session.chooseInput(m_inputs->currentData().toInt()); });
    connect(m_value, &NumberField::committed, &session, &CompareSession::setPlayhead);
    connect(&session, &CompareSession::changed, this, [this](CompareSession::Change change) {
        if (change != CompareSession::Change::Playhead)
            setPlaying(false);
        if (change <= CompareSession::Change::Result)
            listInputs();
        m_inputs->setCurrentIndex(m_inputs->findData(m_session.inputIndex()));
        m_value->setValue(m_session.playhead());
        plotErrors();
    });
}

/// Those that differ come first.
void CompareTimeline::listInputs() {
    m_inputs->clear();
    const Comparison* comparison = m_session.comparison();
    std::vector<std::pair<double, int>> order;
    for (int input = 0; comparison && input < comparison->inputs.size(); ++input) {
        const double worst = worstOf(comparison->errors[input]);
        order.emplace_back(worst > comparison->tolerance ? -worst : 0, input);
    }
    std::ranges::sort(order);
    for (const auto& [worst, index] : order) {
        const ComparedInput& input = comparison->inputs[index];
        const QString name = input.isControl ? input.name : tr("Clip '%1'").arg(input.name);
        m_inputs->addItem(worst < 0 ? tr("%1: up to %2").arg(name, lengthText(comparison->a, -worst)) : name,
                          index);
    }
    setEnabled(!order.empty());
}

void CompareTimeline::plotErrors() {
    const ComparedInput* input = m_session.input();
    if (!input)
        return m_plot->setContents({.whenEmpty = tr("Neither file has anything that moves.")});
    const Comparison& comparison = *m_session.comparison();
    const Range range = input->range.united({m_session.playhead(), m_session.playhead()});
    std::vector<Point> errors = comparison.errors[m_session.inputIndex()];
    if (errors.empty())
        errors = {{range.first, 0}, {range.last, 0}};
    m_plot->setContents(
        {range,
         {{errors, theme::invalid, true},
          {{{range.first, comparison.tolerance}, {range.last, comparison.tolerance}}, theme::dimText, false, true}},
         [scene = comparison.a](double metres) { return lengthText(scene, metres); }});
}

void CompareTimeline::togglePlaying() {
    setPlaying(!m_timer.isActive() && m_session.input());
}

void CompareTimeline::setPlaying(bool plays) {
    m_play->setIcon(theme::icon(plays ? "pause" : "play"));
    m_timer.stop();
    if (!plays)
        return;
    m_startedAt = m_session.playhead();
    m_clock.start();
    m_timer.start();
}

void CompareTimeline::advance() {
    const ComparedInput& input = *m_session.input();
    const Comparison& comparison = *m_session.comparison();
    const double speed = input.isControl    ? input.range.length() / secondsForControl
                         : input.clipA >= 0 ? comparison.a.clips[input.clipA].fps
                                            : comparison.b.clips[input.clipB].fps;
    const double travelled =
        std::max(0.0, m_startedAt - input.range.first) + speed * double(m_clock.elapsed()) / 1000;
    m_session.setPlayhead(input.range.first +
                          (input.range.length() > 0 ? std::fmod(travelled, input.range.length()) : 0));
}

void CompareTimeline::step(int steps) {
    setPlaying(false);
    if (const ComparedInput* input = m_session.input())
        m_session.setPlayhead(std::clamp(input->isControl
                                             ? m_session.playhead() + steps * input->range.length() / 100
                                             : std::round(m_session.playhead()) + steps,
                                         input->range.first, input->range.last));
}

} // namespace keyloom
