#pragma once

#include "core/diff/report/source_lines.h"
#include "core/document/document.h"
#include "core/document/task.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace keyloom {

class SourceView;

/// The text of the open file. Selecting a node marks its lines, and clicking a line selects its node.
class SourcePanel final : public QWidget {
    Q_OBJECT

public:
    explicit SourcePanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* /*event*/) override { load(); }

private:
    void load();
    void markSelection(bool scrolls);
    void selectAt(int line);
    void find(bool backwards);
    void showStatus();

    Document& m_document;
    SourceView* m_view;
    QLineEdit* m_search;
    QLabel* m_status;
    SourceMap m_map;
    /// As it was opened. Its lines stay those of that file, whatever is edited or saved since.
    Origin m_origin;
    Scene m_scene;
    std::optional<QString> m_file; ///< The attached file that is shown, or empty for the main one.
    QString m_name;

    bool m_isSelecting = false;
    Task m_reading;
};

} // namespace keyloom
