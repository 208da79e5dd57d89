#pragma once

#include "core/check/check_files.h"
#include "widgets/problems/problem_panel.h"

#include <QTreeWidget>

namespace keyloom {

/// The result of checking every file in a folder: a table of files, and the problems of the chosen one.
class FolderPanel final : public QWidget {
    Q_OBJECT

public:
    /// `rules` is asked at the start of each check.
    FolderPanel(const FormatRegistry& formats, std::function<RulesSource()> rules, QWidget* parent = nullptr);

    QList<QAction*> commands() const { return m_commands; }
    void check(const QString& folder);
    Task& task() { return m_task; }

Q_SIGNALS:
    void attentionWanted();
    void openRequested(const QString& path);

private:
    struct Outcome {
        QList<CheckedFile> files;
        Severity failOn = Severity::Warning;
    };

    void setUpTable();
    void showFiles(const Result<Outcome>& outcome);
    const CheckedFile* currentFile() const;
    void showProblems();
    void saveReport();

    const FormatRegistry& m_formats;
    std::function<RulesSource()> m_rules;
    QTreeWidget* m_table;
    ProblemList* m_problems;
    QLabel* m_summary;
    QLabel* m_emptyText;
    QList<QAction*> m_commands;
    QAction* m_again;
    QAction* m_save;
    QString m_folder;
    Outcome m_outcome;
    Task m_task;
};

} // namespace keyloom
