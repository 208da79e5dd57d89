#pragma once

#include "core/document/document.h"

#include <QToolBar>

class QTreeWidget;
class QTreeWidgetItem;

namespace keyloom {

/// The files that the document comes from, and the exports that it keeps.
class ProjectPanel final : public QWidget {
    Q_OBJECT

public:
    /// `sources` gives the imports, whose baselines may be left out.
    ProjectPanel(Document& document, QWidget* parent = nullptr);

    void addCommands(const QList<QAction*>& commands);
    /// What is known of a file beyond the document: that it has changed, or how its last export went.
    void setRemark(const QString& path, bool isExport, const QString& icon, const QString& text);
    /// Ticks the attached files that are on show.
    void setHiddenNodes(const QList<NodeId>& nodes);

Q_SIGNALS:
    void updateRequested(int import);
    void locateRequested(int import);
    void exportRequested(int target);
    void editRequested(int target);
    void shownChanged(keyloom::NodeId holder, bool isShown);

private:
    void rebuild();
    QTreeWidgetItem* addFile(QTreeWidgetItem* group, const QString& path, const QString& details);
    void showMenu(const QPoint& place);

    Document& m_document;
    QTreeWidget* m_tree;
    QToolBar* m_bar;
    QMap<std::pair<QString, bool>, std::pair<QString, QString>> m_remarks;
    QList<NodeId> m_hidden;
};

} // namespace keyloom
