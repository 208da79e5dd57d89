#include "core/io/warnings.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QCryptographicHash>

#include <algorithm>
#include <utility>

namespace keyloom {

void Warnings::lose(Topic topic, const QString& message, QByteArrayView unread, int line) {
    add({Severity::Warning,
         {},
         line,
         message,
         topic,
         unread.isEmpty() ? QByteArray() : QCryptographicHash::hash(unread, QCryptographicHash::Sha1)});
}

void Warnings::add(const Diagnostic& diagnostic) {
    // What concerns the whole file is never crowded out by faults on its lines.
    if (m_kept.size() < limits::warnings || diagnostic.line == 0)
        return m_kept.append(diagnostic);
    ++m_dropped;
    if (isLoss(diagnostic.topic))
        m_overflow.topic = std::max(m_overflow.topic, diagnostic.topic);
}

Diagnostics Warnings::take(const QString& file) {
    if (m_dropped > 0) {
        m_overflow.message = Tr::tr("%1 more warnings are not listed").arg(std::exchange(m_dropped, 0));
        add(std::exchange(m_overflow, {Severity::Warning}));
    }
    for (Diagnostic& diagnostic : m_kept) {
        if (diagnostic.file.isEmpty())
            diagnostic.file = file;
    }
    return std::exchange(m_kept, {});
}

} // namespace keyloom
