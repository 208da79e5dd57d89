#include "widgets/compare/finding_details.h"

#include "core/base/number_text.h"
#include "widgets/compare/compare_plot.h"
#include "widgets/compare/compare_stage.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"
#include "widgets/views/source_view.h"

#include <QBoxLayout>
#include <QComboBox>

namespace keyloom {
namespace {

QLabel* sideChip(int side) {
    QLabel* chip = plainLabel(side == 0 ? "A" : "B");
    chip->setStyleSheet(
        QString("color: %1; font-weight: 600; padding: 3px 4px;").arg(theme::shade(sideColour(side)).name()));
    return chip;
}

} // namespace

FindingDetails::FindingDetails(CompareSession& session, QWidget* parent)
    : QSplitter(parent),
      m_session(session),
      m_channels(new QComboBox),
      m_plot(new ComparePlot(session, tr("Both curves"))) {
    setChildrenCollapsible(false);
    m_channels->setObjectName("compareChannel");
    m_channels->setAccessibleName(tr("Curve"));
    m_channels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_channels->setMinimumContentsLength(24);
    m_plot->setObjectName("curvePlot");
    auto* curves = new QWidget;
    QToolBar* bar = layOutPanel(curves, m_plot);
    bar->addWidget(m_channels);
    addStretch(bar);
    addWidget(curves);
    for (const int side : {0, 1}) {
        bar->addWidget(sideChip(side));
        addSource(side);
    }
    setSizes({1000, 1000, 1000});

    connect(m_channels, &QComboBox::activated, this, &FindingDetails::showCurve);
    connect(&session, &CompareSession::changed, this, [this](CompareSession::Change change) {
        if (change != CompareSession::Change::Playhead)
            showFinding();
        showCurve();
    });
}

void FindingDetails::addSource(int side) {
    m_sources[side] = new SourceView(side == 0 ? tr("Source of A") : tr("Source of B"));
    m_sources[side]->setObjectName(side == 0 ? "sourceA" : "sourceB");
    m_titles[side] = plainLabel({}, "dim");
    m_titles[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(sideChip(side));
    row->addWidget(m_titles[side], 1);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* panel = new QWidget;
    layOutPanel(panel, m_sources[side])->addWidget(header);
    addWidget(panel);
}

void FindingDetails::showFinding() {
    const Finding* finding = m_session.finding();
    m_curves = finding ? curvesOf(*m_session.comparison(), *finding) : std::vector<CurvePair>();
    m_channels->clear();
    for (const CurvePair& pair : m_curves)
        m_channels->addItem(pair.label);
    m_channels->setEnabled(!m_curves.empty());
    for (int side = 0; side < 2 && m_session.pair(); ++side) {
        const int line = !finding ? 0 : (side == 0 ? finding->lineA : finding->lineB);
        const CompareSession::Source source = m_session.source(side);
        // A file that is not text has no passage to show.
        widget(1 + side)->setVisible(source.lines.count() > 0);
        m_titles[side]->setText(line > 0 ? tr("%1, line %2").arg(source.name, QString::number(line)) : source.name);
        m_sources[side]->setLines(source.lines);
        m_sources[side]->setMarks({{source.map.passageAt(line), sideColour(side)}});
        m_sources[side]->showLine(line);
    }
}

void FindingDetails::showCurve() {
    const Finding* finding = m_session.finding();
    if (!finding || m_curves.empty())
        return m_plot->setContents(
            {.whenEmpty = finding ? tr("This difference does not depend on time or on a control.")
                                  : tr("Choose a difference to see both curves.")});
    if (finding->input != m_session.inputIndex())
        return m_plot->setContents(
            {.whenEmpty = tr("The playhead is on another input. Click the difference to go back to its own.")});
    const CurvePair& pair = m_curves[std::size_t(m_channels->currentIndex())];
    m_plot->setContents({{pair.lines[0].front().input, pair.lines[0].back().input},
                         {{.points = pair.lines[0], .colour = theme::shade(sideColour(0)), .keys = pair.keys[0]},
                          {.points = pair.lines[1], .colour = theme::shade(sideColour(1)), .keys = pair.keys[1]}},
                         [](double value) { return shortText(value); }});
}

} // namespace keyloom
