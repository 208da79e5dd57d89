#pragma once

#include "core/document/models/part_model.h"

#include <QToolBar>

class QTableView;

namespace keyloom {

/// Sets up many switches at once: a row for each part, with fill-down.
class CockpitTable final : public QWidget {
    Q_OBJECT

public:
    explicit CockpitTable(Document& document, QWidget* parent = nullptr);

    /// For a menu.
    const QList<QAction*>& commands() const { return m_commands; }
    void addToolActions(const QList<QAction*>& actions);

private:
    void setUpTable();
    void fill(Fill how);
    void clearCells();
    void selectRowsOfNodes();
    void selectNodesOfRows();

    Document& m_document;
    PartModel* m_model;
    QTableView* m_table;
    QToolBar* m_bar;
    QList<QAction*> m_commands;
    bool m_isSelecting = false;
};

} // namespace keyloom
