#include "core/document/tool_session.h"

#include "core/commands/registry.h"

namespace keyloom {

ToolSession::ToolSession(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::formRequested, this, &ToolSession::start);
    connect(&document, &Document::gestureEnded, this, [this] {
        if (std::exchange(m_tool, nullptr))
            Q_EMIT ended();
    });
    connect(&document, &Document::previewed, this, [this] {
        m_clock.start();
        if (m_tool)
            Q_EMIT previewed();
        if (m_appliesWhenReady)
            apply();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File)
            m_lastValues.clear();
    });
}

void ToolSession::start(const QString& command, const Arguments& given) {
    cancel();
    m_document.whenIdle([this, command, given] {
        m_document.beginGesture();
        m_tool = findCommand(command);
        m_appliesWhenReady = false;
        m_arguments = given;
        m_fields = m_tool->parameters({m_document.context(), given});
        m_fields.removeIf([&](const Parameter& field) { return !field.isInForms() || given.contains(field.name); });
        for (Parameter& field : m_fields) {
            if (field.isRemembered && m_lastValues.contains(keyOf(field)))
                take(field, m_lastValues[keyOf(field)]);
        }
        Q_EMIT started();
        m_clock.start();
        m_document.preview(command, m_arguments);
    });
}

void ToolSession::take(Parameter& field, Argument value) {
    if (const double* number = std::get_if<double>(&value))
        value = std::clamp(*number, field.limits.first, field.limits.last);
    m_arguments[field.name] = m_lastValues[keyOf(field)] = field.value = value;
}

void ToolSession::setValue(qsizetype field, const Argument& value) {
    if (!m_tool || m_document.isBusy())
        return;
    take(m_fields[field], value);
    // Work that has only just begun is left to finish, or a steady drag would never see a preview.
    if (!task().isRunning() || m_clock.hasExpired(200)) {
        task().cancel();
        m_clock.start();
    }
    m_document.preview(m_tool->id, m_arguments);
}

void ToolSession::apply() {
    m_appliesWhenReady = m_tool && task().isRunning();
    if (!m_tool || m_appliesWhenReady || !outcome())
        return;
    const bool changesNothing = m_document.scene() == m_document.committedScene();
    m_document.commitGesture();
    if (changesNothing)
        Q_EMIT m_document.announced(tr("These settings change nothing."));
}

void ToolSession::cancel() {
    if (m_tool)
        m_document.isBusy() ? m_document.cancel() : m_document.cancelGesture();
}

} // namespace keyloom
