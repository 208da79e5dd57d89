#pragma once

#include "core/document/document.h"
#include "core/document/task.h"
#include "core/edit/tools/tool.h"

#include <QElapsedTimer>

namespace keyloom {

/// One tool at a time, previewed in the document as a gesture. Each preview is computed in the background from the
/// state in which the tool started. Whatever else ends the gesture, such as another edit, ends the session.
class ToolSession final : public QObject {
    Q_OBJECT

public:
    explicit ToolSession(Document& document, QObject* parent = nullptr);

    /// A tool that is open already is cancelled.
    void start(const Tool& tool);
    /// Null while no tool is open.
    const Tool* tool() const { return m_tool ? &*m_tool : nullptr; }
    /// With their present values.
    const QList<ToolField>& fields() const { return m_fields; }
    /// A number is brought within its field's limits.
    void setValue(qsizetype field, double value);

    /// What the preview shows, or why it shows nothing.
    const Result<QString>& outcome() const { return m_outcome; }
    Task& task() { return m_task; }

    /// Makes the preview one undo step, as soon as it is up to date.
    void apply();
    void cancel();

Q_SIGNALS:
    void started();
    void previewed();
    void ended();

private:
    void compute();
    void show(const Result<Edited>& result);
    void end();

    Document& m_document;
    Task m_task;
    QElapsedTimer m_clock; ///< Since the task began.
    std::optional<Tool> m_tool;
    EditState m_start;
    QList<ToolField> m_fields;
    Result<QString> m_outcome;
    QHash<QString, double> m_lastValues; ///< By tool and field.
    bool m_isPreviewing = false;
    bool m_isOutOfDate = false;
    bool m_appliesWhenReady = false;
};

} // namespace keyloom
