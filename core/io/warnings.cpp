#include "core/io/warnings.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <utility>

namespace keyloom {

void Warnings::add(const Diagnostic& diagnostic) {
    // What concerns the whole file is never crowded out by faults on its lines.
    if (m_kept.size() < limits::warnings || diagnostic.line == 0)
        m_kept.append(diagnostic);
    else
        ++m_dropped;
}

Diagnostics Warnings::take(const QString& file) {
    if (m_dropped > 0)
        warn(Tr::tr("%1 more warnings are not listed").arg(std::exchange(m_dropped, 0)));
    for (Diagnostic& diagnostic : m_kept) {
        if (diagnostic.file.isEmpty())
            diagnostic.file = file;
    }
    return std::exchange(m_kept, {});
}

} // namespace keyloom
