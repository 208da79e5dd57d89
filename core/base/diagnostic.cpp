#include "core/base/diagnostic.h"

#include "core/base/tr.h"

namespace keyloom {

QString Diagnostic::toString() const {
    QString place = file;
    if (line > 0)
        place += ':' + QString::number(line);
    return (place.isEmpty() ? QString() : place + ": ") + severityName(severity) + ": " + message;
}

Failure fail(const QString& message, const QString& file, int line) {
    return Failure(Diagnostic{Severity::Error, file, line, message});
}

QString severityName(Severity severity) {
    switch (severity) {
    case Severity::Note: return "note";
    case Severity::Warning: return "warning";
    case Severity::Error: break;
    }
    return "error";
}

QString quotedList(const QStringList& names) {
    constexpr int shown = 4;
    const QString list = '\'' + names.mid(0, shown).join("', '") + '\'';
    return names.size() <= shown ? list : Tr::tr("%1 and %2 more").arg(list, QString::number(names.size() - shown));
}

} // namespace keyloom
