#pragma once

#include "core/document/compare_session.h"

#include <QSplitter>

class QComboBox;
class QLabel;

namespace keyloom {

class ComparePlot;
class SourceView;

/// The chosen finding's curves, one over the other, and its passage in each file.
class FindingDetails final : public QSplitter {
    Q_OBJECT

public:
    explicit FindingDetails(CompareSession& session, QWidget* parent = nullptr);

private:
    void addSource(int side);
    void showFinding();
    void showCurve();

    CompareSession& m_session;
    QComboBox* m_channels;
    ComparePlot* m_plot;
    std::array<SourceView*, 2> m_sources{};
    std::array<QLabel*, 2> m_titles{};
    std::vector<CurvePair> m_curves;
};

} // namespace keyloom
