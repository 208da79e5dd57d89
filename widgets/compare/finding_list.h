#pragma once

#include "core/document/compare_session.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace keyloom {

/// The verdict, then each finding, what was not compared, and the notes.
class FindingList final : public QWidget {
    Q_OBJECT

public:
    explicit FindingList(CompareSession& session, QWidget* parent = nullptr);

private:
    void fill();

    CompareSession& m_session;
    QLabel* m_verdict;
    QListWidget* m_list;
};

} // namespace keyloom
