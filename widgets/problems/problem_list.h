#pragma once

#include "core/scene/problem.h"

#include <QLabel>
#include <QTreeWidget>

namespace keyloom {

/// Problems as a table that sorts by any column, with a sentence in the middle while it is empty.
class ProblemList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// The current row stays where it was.
    void setProblems(const QList<Problem>& problems, const QString& whenEmpty);
    /// Null if no row is current.
    const Problem* currentProblem() const;

private:
    QList<Problem> m_problems;
    QLabel* m_emptyText;
};

QIcon severityIcon(Severity severity);
/// Stands in the middle of a view.
QLabel* addCentredText(QAbstractScrollArea* view);

} // namespace keyloom
