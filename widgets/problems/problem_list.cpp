#include "widgets/problems/problem_list.h"

#include "widgets/style/labels.h"
#include "widgets/style/message_list.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>

namespace keyloom {
namespace {

enum Column : std::uint8_t { SeverityColumn, MessageColumn, LineColumn, IdColumn };
/// More rows than anyone reads would only hold up the window.
constexpr qsizetype mostRows = 5000;

class Row final : public QTreeWidgetItem {
public:
    Row(qsizetype position, const Problem& problem) : index(position), m_severity(problem.severity) {
        setIcon(SeverityColumn, severityIcon(problem.severity));
        setText(SeverityColumn, QStringList{ProblemList::tr("Hint"), ProblemList::tr("Warning"),
                                            ProblemList::tr("Error")}[int(problem.severity)]);
        setText(MessageColumn, asSentence(problem.message));
        setToolTip(MessageColumn, plainToolTip(asSentence(problem.message) + ' ' + problem.why));
        setData(LineColumn, Qt::DisplayRole, problem.line > 0 ? problem.line : QVariant());
        setText(IdColumn, problem.id);
        for (const int column : {LineColumn, IdColumn})
            setForeground(column, theme::dimText);
    }

    bool operator<(const QTreeWidgetItem& other) const override {
        const auto& row = static_cast<const Row&>(other);
        if (treeWidget()->sortColumn() != SeverityColumn)
            return QTreeWidgetItem::operator<(other);
        return std::pair(row.m_severity, index) < std::pair(m_severity, row.index);
    }

    const qsizetype index;

private:
    Severity m_severity;
};

} // namespace

ProblemList::ProblemList(QWidget* parent) : QTreeWidget(parent), m_emptyText(addCentredText(this)) {
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Severity"), tr("Problem"), tr("Line"), tr("Check")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSortingEnabled(true);
    sortByColumn(SeverityColumn, Qt::AscendingOrder);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair{SeverityColumn, 90}, {LineColumn, 58}, {IdColumn, 160}})
        header()->resizeSection(column, width);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    keyloom::addAction(this, {"", tr("Copy"), nullptr, {QKeySequence::Copy}}, [this] {
        if (const Problem* problem = currentProblem())
            QApplication::clipboard()->setText(
                QString("%1 %2 [%3]").arg(asSentence(problem->message), problem->why, problem->id));
    });
}

void ProblemList::setProblems(const QList<Problem>& problems, const QString& whenEmpty) {
    const int current = currentIndex().row();
    clear();
    m_problems = problems;
    QList<QTreeWidgetItem*> rows;
    for (qsizetype index = 0; index < std::min(problems.size(), mostRows); ++index)
        rows.append(new Row(index, problems[index]));
    addTopLevelItems(rows);
    if (problems.size() > mostRows)
        setHeaderLabels({tr("Severity"), tr("Problem (the worst %1 of %2)").arg(mostRows).arg(problems.size())});
    else
        setHeaderLabels({tr("Severity"), tr("Problem")});
    setColumnHidden(LineColumn, std::ranges::none_of(problems, &Problem::line));
    setCurrentItem(topLevelItem(std::min(current, topLevelItemCount() - 1)));
    m_emptyText->setText(problems.isEmpty() ? whenEmpty : QString());
}

const Problem* ProblemList::currentProblem() const {
    return currentItem() ? &m_problems[static_cast<const Row*>(currentItem())->index] : nullptr;
}

QIcon severityIcon(Severity severity) {
    static const std::array<const char*, 3> names{"note", "warning", "loss"};
    return theme::icon(names.at(std::size_t(severity)));
}

QLabel* addCentredText(QAbstractScrollArea* view) {
    QLabel* label = plainLabel({}, "dim");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view->viewport()))->addWidget(label);
    return label;
}

} // namespace keyloom
