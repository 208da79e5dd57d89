#include "core/document/tool_session.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace keyloom {
namespace {

QString keyOf(const Tool& tool, const ToolField& field) {
    return QString("%1/%2").arg(tool.name, field.name);
}

/// A new clip becomes the active one, and keys stay selected only where they are still the same keys.
EditState withScene(const EditState& start, const Scene& scene) {
    EditState state{scene, scene.clips.size() > start.scene.clips.size() ? int(scene.clips.size()) - 1 : start.clip,
                    start.nodes};
    for (const auto& [id, mask] : start.keys.asKeyValueRange()) {
        if (const Curve* curve = state.curve(id);
            state.clip == start.clip && curve && std::ranges::equal(curve->inputs(), start.curve(id)->inputs()))
            state.keys.insert(id, mask);
    }
    return state;
}

} // namespace

ToolSession::ToolSession(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document.history(), &QUndoStack::indexChanged, this, &ToolSession::end);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File)
            m_lastValues.clear();
        if (!m_isPreviewing && (!m_document.gestureStart() || changes & (Change::Curves | Change::Nodes)))
            end();
    });
}

void ToolSession::start(const Tool& tool) {
    cancel();
    m_document.beginGesture(tool.title);
    m_tool = tool;
    m_start = m_document.state();
    m_fields = tool.fields(m_start, m_document.playhead());
    for (ToolField& field : m_fields) {
        if (field.isRemembered)
            field.value = m_lastValues.value(keyOf(tool, field), field.value);
    }
    m_outcome = QString();
    compute();
    Q_EMIT started();
}

void ToolSession::setValue(qsizetype field, double value) {
    if (!m_tool)
        return;
    ToolField& changed = m_fields[field];
    value = std::clamp(value, changed.limits.first, changed.limits.last);
    if (std::exchange(changed.value, value) == value)
        return;
    m_lastValues.insert(keyOf(*m_tool, changed), value);
    // Work that has only just begun is left to finish, or a steady drag would never see a preview.
    if (m_task.isRunning() && m_clock.elapsed() < 200)
        m_isOutOfDate = true;
    else
        compute();
}

void ToolSession::compute() {
    ToolValues values;
    for (const ToolField& field : std::as_const(m_fields))
        values.insert(field.name, field.value);
    m_isOutOfDate = false;
    m_clock.start();
    m_task.start<Edited>(
        m_tool->title,
        [run = m_tool->run, state = m_start, values](const Progress& progress) {
            return run(state, values, progress);
        },
        [this](const Result<Edited>& result) { show(result); });
}

void ToolSession::show(const Result<Edited>& result) {
    if (!m_document.gestureStart())
        return end();
    {
        const QScopedValueRollback isPreviewing(m_isPreviewing, true);
        m_document.previewGesture(result ? withScene(m_start, result->scene) : m_start);
    }
    m_outcome = result.map([](const Edited& edited) { return edited.summary; });
    if (m_isOutOfDate)
        compute();
    Q_EMIT previewed();
    if (std::exchange(m_appliesWhenReady, false))
        apply();
}

void ToolSession::apply() {
    m_appliesWhenReady = m_tool && m_task.isRunning();
    if (!m_tool || m_appliesWhenReady || !m_outcome)
        return;
    const QString summary = m_outcome->section('\n', 0, 0);
    const bool changesAnything = !(m_document.scene() == m_start.scene);
    end();
    m_document.commitGesture();
    Q_EMIT m_document.announced(changesAnything ? summary : tr("These settings change nothing."));
}

void ToolSession::cancel() {
    if (!m_tool)
        return;
    end();
    m_document.cancelGesture();
}

void ToolSession::end() {
    if (!m_tool)
        return;
    m_task.cancel();
    m_tool.reset();
    m_start = {};
    m_appliesWhenReady = false;
    Q_EMIT ended();
}

} // namespace keyloom
