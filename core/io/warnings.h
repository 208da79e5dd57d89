#pragma once

#include "core/base/diagnostic.h"

namespace keyloom {

/// Collects what a reader has to say. A broken file can have a fault on every line, so past a limit they are only
/// counted.
class Warnings {
public:
    void warn(const QString& message, int line = 0) { add({Severity::Warning, {}, line, message}); }
    void note(const QString& message, int line = 0) { add({Severity::Note, {}, line, message}); }
    /// For what the file has and the scene will not. It reaches every export report and every comparison. `unread`
    /// is what was left out, in any form that is equal where two files agree in it; without it, the whole file
    /// counts.
    void lose(Topic topic, const QString& message, QByteArrayView unread = {}, int line = 0);
    void add(const Diagnostic& diagnostic);

    /// All of them, with `file` named in those that name no other.
    Diagnostics take(const QString& file);

private:
    Diagnostics m_kept;
    int m_dropped = 0;
    Diagnostic m_overflow{Severity::Warning}; ///< Stands for those that were only counted, and for their losses.
};

} // namespace keyloom
