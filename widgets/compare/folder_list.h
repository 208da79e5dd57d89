#pragma once

#include "core/document/compare_session.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace keyloom {

/// The files of two folders, as their results come in. Choosing one opens its comparison.
class FolderList final : public QWidget {
    Q_OBJECT

public:
    explicit FolderList(CompareSession& session, QWidget* parent = nullptr);

private:
    void fill();
    void addRow(qsizetype index);
    void showVerdict();

    CompareSession& m_session;
    QLabel* m_verdict;
    QTreeWidget* m_files;
    QString m_chosen; ///< The entry's name, which outlasts its row.
};

} // namespace keyloom
