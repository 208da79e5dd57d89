#pragma once

#include "core/base/diagnostic.h"

namespace keyloom {

/// Collects what a reader has to say. A broken file can have a fault on every line, so past a limit they are only
/// counted.
class Warnings {
public:
    void warn(const QString& message, int line = 0) { add({Severity::Warning, {}, line, message}); }
    void note(const QString& message, int line = 0) { add({Severity::Note, {}, line, message}); }
    void add(const Diagnostic& diagnostic);

    /// All of them, with `file` named in those that name no other.
    Diagnostics take(const QString& file);

private:
    Diagnostics m_kept;
    int m_dropped = 0;
};

} // namespace keyloom
