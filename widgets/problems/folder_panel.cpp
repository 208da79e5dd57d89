#include "widgets/problems/folder_panel.h"

#include "core/check/check_report.h"
#include "widgets/problems/problem_list.h"
#include "widgets/style/labels.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QSplitter>

namespace keyloom {
namespace {

enum FolderColumn { FileColumn, ResultColumn, FirstCount };

} // namespace

FolderPanel::FolderPanel(const FormatRegistry& formats, std::function<RulesSource()> rules, QWidget* parent)
    : QWidget(parent),
      m_formats(formats),
      m_rules(std::move(rules)),
      m_table(new QTreeWidget),
      m_problems(new ProblemList),
      m_summary(plainLabel()),
      m_emptyText(addCentredText(m_table)) {
    setUpTable();
    m_problems->setObjectName("fileProblems");
    m_problems->hide();
    m_emptyText->setText(
        tr("Choose Check Folder to check every file in it, with the rules of the Problems panel."));
    m_summary->setObjectName("folderSummary");
    m_summary->setContentsMargins(8, 0, 0, 0);
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_summary->setMinimumWidth(60);

    QAction* choose = keyloom::addAction(this, {"checkFolder", tr("Check &Folder..."), "open"}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Check Folder"), m_folder);
            !folder.isEmpty())
            check(folder);
    });
    m_again = keyloom::addAction(this, {"checkFolderAgain", tr("Check Folder Again"), "reload"},
                                 [this] { check(m_folder); });
    m_again->setIconText(tr("Again"));
    m_save = keyloom::addAction(this, {"saveCheckReport", tr("Save Folder Report..."), "save"},
                                [this] { saveReport(); });
    m_save->setIconText(tr("Save Report"));
    m_commands = {choose, m_again, m_save};
    m_again->setEnabled(false);
    m_save->setEnabled(false);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_problems);
    splitter->setSizes({600, 400});
    QToolBar* bar = layOutPanel(this, splitter);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(m_commands);
    bar->addWidget(m_summary);
    connect(&m_task, &Task::runningChanged, this,
            [this](bool isRunning) { m_summary->setText(isRunning ? tr("Checking...") : tr("Stopped.")); });
}

void FolderPanel::setUpTable() {
    m_table->setObjectName("checkedFiles");
    m_table->setAccessibleName(tr("Checked files"));
    m_table->setHeaderLabels({tr("File"), tr("Result"), tr("Errors"), tr("Warnings"), tr("Hints"), tr("Bones"),
                              tr("Triangles"), tr("Keys")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(ResultColumn, Qt::AscendingOrder);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setDefaultSectionSize(78);
    m_table->header()->setSectionResizeMode(FileColumn, QHeaderView::Stretch);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &FolderPanel::showProblems);
    for (QTreeWidget* view : std::initializer_list<QTreeWidget*>{m_table, m_problems}) {
        connect(view, &QTreeWidget::itemActivated, this, [this] {
            if (const CheckedFile* file = currentFile())
                Q_EMIT openRequested(file->path);
        });
    }
}

void FolderPanel::check(const QString& folder) {
    m_folder = folder;
    m_again->setEnabled(true);
    showFiles(Outcome());
    Q_EMIT attentionWanted();
    m_task.start<Outcome>(
        tr("Checking %1").arg(QDir(folder).dirName()),
        [&formats = m_formats, source = m_rules(), folder](const Progress& progress) {
            return source().and_then([&](const CheckRules& rules) {
                return filesToCheck(formats, {folder}, rules)
                    .and_then([&](const QStringList& paths) { return checkFiles(formats, paths, rules, progress); })
                    .map([&](const QList<CheckedFile>& files) {
                        return Outcome{files, rules.failOn};
                    });
            });
        },
        [this](const Result<Outcome>& outcome) { showFiles(outcome); });
}

void FolderPanel::showFiles(const Result<Outcome>& outcome) {
    m_table->clear();
    m_outcome = outcome.value_or(Outcome());
    m_emptyText->setText(outcome ? QString() : outcome.error().toString());
    m_summary->setText(outcome ? checkSummary(m_outcome.files, m_outcome.failOn) : tr("Not checked."));
    m_save->setEnabled(!m_outcome.files.isEmpty());
    QList<QTreeWidgetItem*> rows;
    for (const CheckedFile& file : std::as_const(m_outcome.files)) {
        const bool fails = file.fails(m_outcome.failOn);
        auto* row =
            new QTreeWidgetItem({QDir(m_folder).relativeFilePath(file.path), fails ? tr("Failed") : tr("Passed")});
        row->setData(FileColumn, Qt::UserRole, rows.size());
        row->setToolTip(FileColumn, plainToolTip(tr("Double-click to open %1").arg(file.path)));
        row->setIcon(ResultColumn,
                     fails ? severityIcon(file.problems.front().problem.severity) : theme::icon("exact"));
        int column = FirstCount;
        for (const qint64 count : std::initializer_list<qint64>{
                 file.count(Severity::Error), file.count(Severity::Warning), file.count(Severity::Note),
                 file.counts.bones, file.counts.triangles, file.counts.keys}) {
            if (count == 0)
                row->setForeground(column, theme::dimText);
            row->setData(column++, Qt::DisplayRole, count);
        }
        rows.append(row);
    }
    // Sorted as a whole, so that rows that tie stay in order of path.
    m_table->setSortingEnabled(false);
    m_table->addTopLevelItems(rows);
    m_table->setSortingEnabled(true);
    m_table->setCurrentItem(m_table->topLevelItem(0));
}

const CheckedFile* FolderPanel::currentFile() const {
    const QTreeWidgetItem* row = m_table->currentItem();
    return row ? &m_outcome.files[row->data(FileColumn, Qt::UserRole).toInt()] : nullptr;
}

void FolderPanel::showProblems() {
    const CheckedFile* file = currentFile();
    QList<Problem> problems;
    for (const ReportedProblem& each : file ? file->problems : QList<ReportedProblem>())
        problems.append(each.problem);
    m_problems->setProblems(problems, tr("No problems were found in this file."));
    m_problems->setVisible(file != nullptr);
}

void FolderPanel::saveReport() {
    QFileDialog dialog(this, tr("Save Folder Report"), QDir(m_folder).filePath("report"),
                       tr("Web page (*.html);;Table (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("csv") ? "csv" : "html"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    const Status saved = saveCheckReport(path, m_outcome.files, m_outcome.failOn);
    m_summary->setText(saved ? tr("Saved %1.").arg(QFileInfo(path).fileName()) : saved.error().toString());
}

} // namespace keyloom
